/**
 * @typedef {{url: string, size: number}} SiteFile
 * @import { Text } from "../language/say.js"
 */
import { XzReadableStream } from "xz-decompress";
import { altered, unreachable, wrongAnswer } from "../base/host.js";
import { isOutOfMemory } from "./memory.js";

// Start-up replaces the global.
const fetchFile = fetch;

export class DownloadError extends Error {
  /**
   * @param {Text} text
   * @param {string | null} suspect the address whose wrong answer the browser may have cached
   */
  constructor(text, suspect) {
    super();
    this.text = text;
    this.suspect = suspect;
  }
}

/**
 * The file's bytes as they arrive. The stream ends in a DownloadError unless they are all there.
 *
 * @param {SiteFile} file
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} [cache]
 */
async function streamOf({ url, size }, onBytes, cache) {
  /** @returns {never} */
  const dropped = () => {
    throw new DownloadError(unreachable(url), null);
  };
  const response = await fetchFile(url, { cache }).catch(dropped);
  const wrong = wrongAnswer(url, response);
  if (wrong || !response.body) throw new DownloadError(wrong ?? altered(url), url);
  const reader = response.body.getReader();
  let received = 0;
  return new ReadableStream({
    async pull(stream) {
      const { value } = await reader.read().catch(dropped);
      if (!value && received !== size) throw new DownloadError(altered(url), url);
      if (!value) return stream.close();
      received += value.length;
      onBytes(value.length);
      stream.enqueue(value);
    },
  });
}

/** @param {Response} response */
export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/**
 * A Response hides why its stream broke, so the stream is piped, which tells.
 *
 * @param {ReadableStream<Uint8Array>} stream
 * @param {ResponseInit} [options]
 */
function responseOf(stream, options) {
  const { readable, writable } = new TransformStream();
  return { response: new Response(readable, options), whole: stream.pipeTo(writable) };
}

/**
 * @param {SiteFile} file
 * @param {RequestCache} [cache]
 */
export async function download(file, cache) {
  const { response, whole } = responseOf(await streamOf(file, () => {}, cache));
  const bytes = bytesOf(response);
  await Promise.allSettled([bytes, whole]);
  await whole;
  return bytes;
}

/**
 * Read a file that travels as xz, which is a quarter smaller than a host's gzip. It is unpacked as
 * it arrives.
 *
 * @template Value
 * @param {SiteFile} file
 * @param {(bytes: number) => void} onBytes
 * @param {(unpacked: Response) => Promise<Value>} read
 */
export async function readPacked(file, onBytes, read) {
  const unpacked = new XzReadableStream(await streamOf(file, onBytes));
  // WebAssembly compiles as it arrives only under this type. Nothing else looks at the type.
  const { response, whole } = responseOf(unpacked, {
    headers: { "Content-Type": "application/wasm" },
  });
  const value = read(response);
  // When one of them fails so does the other, and the host is not to blame for a lack of memory.
  for (const end of await Promise.allSettled([value, whole])) {
    if (end.status === "rejected" && isOutOfMemory(end.reason)) throw end.reason;
  }
  await whole.catch((error) => {
    throw error instanceof DownloadError ? error : new DownloadError(altered(file.url), file.url);
  });
  return value;
}
