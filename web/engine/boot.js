/** @import { SiteFile } from "./download.js" */
import { bytesOf, DownloadError, download, readPacked } from "./download.js";
import { installData, installWheel, startEngine, writeFiles } from "./python.js";
import {
  fetchCached,
  joinFiles,
  readCached,
  splitFiles,
  uncacheAllBut,
  writeCached,
} from "./runtime-cache.js";
import { avoidGcOnWebKit } from "./webkit.js";

const DOWNLOADED = ["wasm", "stdlib", "micropip", "wheel"];
const DOWNLOAD_SHARE = 0.85;

/**
 * A failed import gives no cause, so a plain download is asked for one.
 *
 * @param {SiteFile} file
 */
const importScript = (file) =>
  import(file.url).catch(async (error) => {
    await download(file);
    throw new DownloadError(String(error), file.url);
  });

/**
 * Start Python and the engine.
 *
 * @param {{files: Record<string, SiteFile>, wheelName: string, hasServiceWorker: boolean, folder: string}} site
 * @param {(done: number) => void} onProgress from 0 to 1
 */
export async function boot({ files, wheelName, hasServiceWorker, folder }, onProgress) {
  avoidGcOnWebKit();
  const total = DOWNLOADED.reduce((sum, name) => sum + files[name].size, 0);
  let received = 0;
  /** @param {number} bytes */
  function onBytes(bytes) {
    received += bytes;
    onProgress((DOWNLOAD_SHARE * received) / total);
  }
  /**
   * Only the first start unpacks it.
   *
   * @template Value
   * @param {SiteFile} file
   * @param {typeof readCached} find
   * @param {(unpacked: Response) => Promise<Value>} read
   */
  async function readOnce(file, find, read) {
    const kept = await find(file.url);
    if (kept) {
      onBytes(file.size);
      return read(kept);
    }
    return readPacked(file, onBytes, (unpacked) => {
      writeCached(file.url, unpacked.clone());
      return read(unpacked);
    });
  }
  /** What an earlier visit installed, or else the archives to install from. */
  async function engineFiles() {
    const installed = await readCached(files.wheel.url);
    if (installed) return { installed: splitFiles(await bytesOf(installed)) };
    const [micropip, wheel] = await Promise.all(
      [files.micropip, files.wheel].map((file) => readPacked(file, onBytes, bytesOf)),
    );
    return { archives: { micropip, wheel, wheelName } };
  }
  const [{ loadPyodide }, module, stdlib, glue, lock, { installed, archives }] = await Promise.all([
    import("pyodide"), // Late, since it compiles a module as it is imported.
    readOnce(files.wasm, hasServiceWorker ? fetchCached : readCached, WebAssembly.compileStreaming),
    readOnce(files.stdlib, readCached, bytesOf),
    importScript(files.glue),
    download(files.lock),
    engineFiles(),
  ]);

  // Pyodide hangs when its own download or compilation fails, so it is handed finished goods.
  // A real Response would copy the library twice.
  globalThis.fetch = async () =>
    Object.assign(new Response(), { arrayBuffer: async () => stdlib.buffer });
  // It also hangs when there is no memory for the instance, so that error is taken past it.
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  const loading = loadPyodide({
    indexURL: "https://localhost/",
    createPyodideModule: glue.default,
    lockFileContents: new TextDecoder().decode(lock),
  });
  const pyodide = await Promise.race([loading, failure]);
  onProgress(0.94);
  if (installed) {
    writeFiles(pyodide, installed);
  } else {
    writeCached(files.wheel.url, joinFiles(await installWheel(pyodide, archives)));
    uncacheAllBut(
      folder,
      Object.values(files).map(({ url }) => url),
    );
  }
  const handle = startEngine(pyodide);

  const loaded = new Set();
  /** @param {string} path */
  async function loadData(path) {
    if (loaded.has(path)) return;
    const file = files[path];
    const content = await download(file).catch(() => download(file, "reload"));
    installData(pyodide, path, content);
    loaded.add(path);
  }
  return { handle, loadData };
}
