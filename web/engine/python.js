/** @import { PyodideAPI } from "pyodide" */

const MICROPIP = "/tmp/micropip.whl";

/**
 * Install the wheel into a fresh Pyodide. The build rehearses these same steps.
 *
 * @param {PyodideAPI} pyodide
 * @param {{micropip: Uint8Array, wheel: Uint8Array, wheelName: string}} files
 * @returns {Promise<(request: string) => string>} the engine's one function
 */
export async function installEngine(pyodide, { micropip, wheel, wheelName }) {
  pyodide.FS.writeFile(MICROPIP, micropip);
  pyodide.FS.writeFile(`/tmp/${wheelName}`, wheel);
  return pyodide.runPythonAsync(`
import gc, sys
gc.disable()  # Imports make many objects and no garbage.
sys.path.append("${MICROPIP}")
import micropip
await micropip.install("emfs:/tmp/${wheelName}", deps=False)
from pyengine.app.engine import Engine
gc.freeze()
gc.enable()
Engine().handle`);
}

/**
 * Put the coach's weights where the package looks for them.
 *
 * @param {PyodideAPI} pyodide
 * @param {string} table
 * @param {Uint8Array} weights
 */
export function installWeights(pyodide, table, weights) {
  const folder = `${pyodide.runPython("import pyengine; pyengine.__path__[0]")}/poker/coach/weights`;
  pyodide.FS.mkdirTree(folder);
  pyodide.FS.writeFile(`${folder}/${table}.bin`, weights);
}
