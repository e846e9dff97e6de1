/** Runs precompile.py in Pyodide itself, so that the bytecode is right whatever Python builds. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";
import { installData, installWheel, startEngine } from "../../web/engine/python.js";

const [sourceWheel, micropipWheel, ...dataFiles] = process.argv.slice(2);

const pyodide = await loadPyodide({ packageBaseUrl: `${resolve("node_modules/pyodide")}/` });
pyodide.mountNodeFS("/build", resolve(".build"));
const steps = pyodide.toPy({});
pyodide.runPython(readFileSync("tools/site/precompile.py", "utf8"), { globals: steps });

const wheelName = steps.get("compile_wheel")(sourceWheel);
await installWheel(pyodide, {
  micropip: readFileSync(`.build/${micropipWheel}`),
  wheel: readFileSync(`.build/compiled/${wheelName}`),
  wheelName,
});
for (const path of dataFiles) installData(pyodide, path, readFileSync(`pyengine/${path}`));
steps.get("rehearse")(startEngine(pyodide));
steps.get("compile_what_was_imported")(micropipWheel);
