/** Runs precompile.py in Pyodide itself, so that the bytecode is right whatever Python builds. */
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";
import { installWeights, installWheel, startEngine } from "../../web/engine/python.js";

const WEIGHTS = "pyengine/games/poker/coach/weights";
const [sourceWheel, micropipWheel] = process.argv.slice(2);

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
for (const file of readdirSync(WEIGHTS).filter((name) => name.endsWith(".bin"))) {
  installWeights(pyodide, file.replace(".bin", ""), readFileSync(`${WEIGHTS}/${file}`));
}
steps.get("rehearse")(startEngine(pyodide));
steps.get("compile_what_was_imported")(micropipWheel);
