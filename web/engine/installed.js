/**
 * What micropip installed from a wheel, kept in Cache Storage. Importing micropip and running it
 * is a quarter of the start-up, so it is done once for each wheel. Without the cache, as in the
 * single file, it is done on every start.
 *
 * @typedef {[path: string, content: Uint8Array<ArrayBuffer>][]} Files
 */

const CACHE = "faceup-installed";

/**
 * @param {string} wheelUrl
 * @returns {Promise<Files | null>}
 */
export async function recallInstalled(wheelUrl) {
  try {
    const kept = await (await caches.open(CACHE)).match(`${wheelUrl}?installed`);
    if (!kept) return null;
    const entries = /** @type {[string, File][]} */ ([...(await kept.formData())]);
    return await Promise.all(
      entries.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]),
    );
  } catch {
    return null;
  }
}

/**
 * @param {string} wheelUrl
 * @param {Files} files
 */
export async function keepInstalled(wheelUrl, files) {
  const form = new FormData();
  for (const [path, content] of files) form.append(path, new Blob([content]));
  try {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(`${wheelUrl}?installed`, new Response(form));
  } catch {
    // The next start installs the wheel again.
  }
}
