/** @typedef {{url: string, size: number, gzipped?: boolean}} SiteFile */
import { loadPyodide } from "pyodide";
import { keepInstalled, recallInstalled } from "./installed.js";
import { installData, installWheel, startEngine, writeFiles } from "./python.js";

const fetchFile = fetch;
const DOWNLOADED = ["wasm", "stdlib", "micropip", "wheel"];
const DOWNLOAD_SHARE = 0.8;

/**
 * @param {SiteFile} file
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(file, onBytes = () => {}) {
  const name = file.url.split("/").pop();
  const response = await fetchFile(file.url).catch(() => {
    throw new Error(`${name} could not be downloaded. Check the connection.`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`The server answered ${response.status} for ${name}.`);
  }
  // Only for a response as it came does the browser keep the compiled code for the next visit.
  if (response.headers.get("Content-Type") === "application/wasm") {
    const counter = new WritableStream({ write: (chunk) => onBytes(chunk.length) });
    // A broken download is reported by whoever reads the response itself.
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    return response;
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = file.gzipped
    ? response.body.pipeThrough(new DecompressionStream("gzip"))
    : response.body;
  // Naming the type here cures hosts that send WebAssembly under another one.
  return new Response(body.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
}

/** @param {Promise<Response>} response */
const bytesOf = async (response) => new Uint8Array(await (await response).arrayBuffer());

/**
 * Start Python and the engine.
 *
 * @param {{files: Record<string, SiteFile>, wheelName: string}} site
 * @param {(done: number) => void} onProgress from 0 to 1
 */
export async function boot({ files, wheelName }, onProgress) {
  const total = DOWNLOADED.reduce((sum, name) => sum + files[name].size, 0);
  let received = 0;
  /** @param {string} name */
  const withProgress = (name) =>
    download(files[name], (bytes) => {
      received += bytes;
      onProgress((DOWNLOAD_SHARE * received) / total);
    });
  /** What an earlier visit installed, or else the archives to install from. */
  async function engineFiles() {
    const installed = await recallInstalled(files.wheel.url);
    if (installed) return { installed };
    const [micropip, wheel] = await Promise.all(
      ["micropip", "wheel"].map(withProgress).map(bytesOf),
    );
    return { archives: { micropip, wheel, wheelName } };
  }
  const [module, glue, stdlib, lockFileContents, { installed, archives }] = await Promise.all([
    WebAssembly.compileStreaming(withProgress("wasm")),
    import(files.glue.url),
    bytesOf(withProgress("stdlib")),
    download(files.lock).then((response) => response.text()),
    engineFiles(),
  ]);

  // Pyodide hangs when its own download or compilation fails, so it is handed finished goods.
  globalThis.fetch = async () => new Response(stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: "https://localhost/",
    createPyodideModule: glue.default,
    lockFileContents,
  });
  onProgress(0.92);
  if (installed) writeFiles(pyodide, installed);
  else keepInstalled(files.wheel.url, await installWheel(pyodide, archives));
  const handle = startEngine(pyodide);

  const loaded = new Set();
  /** @param {string} path */
  async function loadData(path) {
    if (loaded.has(path)) return;
    installData(pyodide, path, await bytesOf(download(files[path])));
    loaded.add(path);
  }
  return { handle, loadData };
}
