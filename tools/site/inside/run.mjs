// Runs a module of this folder in Pyodide: node run.mjs LOADER_URL MODULE WORKING_FOLDER
import { fileURLToPath } from "node:url";

const [loader, name, folder] = process.argv.slice(2);
const { loadPyodide } = await import(loader);
const pyodide = await loadPyodide({
  // Tracebacks need line numbers; column numbers would add a tenth to the bytecode.
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/tools/inside", fileURLToPath(new URL(".", import.meta.url)));
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
try {
  pyodide.runPython(`
import runpy, sys
sys.path.append("/tools")
_ = runpy.run_module("inside.${name}", run_name="__main__")`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
