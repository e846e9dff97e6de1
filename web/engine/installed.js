/**
 * What micropip installed from a wheel, kept in Cache Storage. Importing micropip and running it
 * is a quarter of the start-up, so it is done once for each wheel. Without the cache, as in the
 * single file, it is done on every start.
 *
 * @typedef {[path: string, content: Uint8Array<ArrayBuffer>][]} Files
 */

const CACHE = "faceup-installed";
const NEWLINE = 10;

/**
 * @param {string} wheelUrl
 * @returns {Promise<Files | null>}
 */
export async function recallInstalled(wheelUrl) {
  try {
    const kept = await (await caches.open(CACHE)).match(`${wheelUrl}?installed`);
    if (!kept) return null;
    const bytes = new Uint8Array(await kept.arrayBuffer());
    let end = bytes.indexOf(NEWLINE) + 1;
    /** @type {[string, number][]} */
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return sizes.map(([path, size]) => {
      end += size;
      return [path, bytes.subarray(end - size, end)];
    });
  } catch {
    return null;
  }
}

/**
 * @param {string} wheelUrl
 * @param {Files} files
 */
export async function keepInstalled(wheelUrl, files) {
  // A line of sizes, then the files end to end. A form would be read back a file at a time.
  const sizes = JSON.stringify(files.map(([path, content]) => [path, content.length]));
  const packed = new Blob([`${sizes}\n`, ...files.map(([, content]) => content)]);
  try {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(`${wheelUrl}?installed`, new Response(packed));
  } catch {
    // The next start installs the wheel again.
  }
}
