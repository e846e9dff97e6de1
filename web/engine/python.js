/**
 * The steps from a fresh Pyodide to a running engine. The build rehearses these same steps.
 *
 * @import { PyodideAPI } from "pyodide"
 * @import { Files } from "./runtime-cache.js"
 */

const MICROPIP = "/tmp/micropip.whl";

/**
 * @param {PyodideAPI} pyodide
 * @param {{micropip: Uint8Array, wheel: Uint8Array, wheelName: string}} archives
 * @returns {Promise<Files>} what was installed
 */
export async function installWheel(pyodide, { micropip, wheel, wheelName }) {
  pyodide.FS.writeFile(MICROPIP, micropip);
  pyodide.FS.writeFile(`/tmp/${wheelName}`, wheel);
  /** @type {string} */
  const paths = await pyodide.runPythonAsync(`
import pathlib, site, sys
sys.path.append("${MICROPIP}")
import micropip
await micropip.install("emfs:/tmp/${wheelName}", deps=False)
" ".join(map(str, pathlib.Path(site.getsitepackages()[0]).rglob("*.pyc")))`);
  return paths.split(" ").map((path) => [path, new Uint8Array(pyodide.FS.readFile(path))]);
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Files} files
 */
export function writeFiles(pyodide, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) pyodide.FS.mkdirTree(folder);
  for (const [path, content] of files) pyodide.FS.writeFile(path, content);
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {(request: string) => string} the engine's one function
 */
export function startEngine(pyodide) {
  const handle = pyodide.runPython(`
import gc, importlib
# Reading years of records makes many objects and no cycles. Searches must leave none either.
gc.set_threshold(200_000)
importlib.invalidate_caches()
# Imports cost half as much now as they do once the page is told that the engine is ready.
import pyengine.app.opening, pyengine.app.overview, pyengine.games
pyengine.games.every_game()
from pyengine.app.engine import Engine
gc.freeze()  # What Python has loaded so far lives for ever, so no collection need visit it.
lambda request, engine=Engine(): engine.handle(request.to_bytes())`);
  // Pyodide copies bytes at once, but a string one character at a time.
  const encoder = new TextEncoder();
  return (request) => handle(encoder.encode(request));
}

/**
 * Put a data file where the package looks for it.
 *
 * @param {PyodideAPI} pyodide
 * @param {string} path within the package
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function installData(pyodide, path, content) {
  const folder = pyodide.runPython("import pyengine; pyengine.__path__[0]");
  writeFiles(pyodide, [[`${folder}/${path}`, content]]);
}
