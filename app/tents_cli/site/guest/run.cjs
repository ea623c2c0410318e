// Runs a Python script in Pyodide: run.cjs SCRIPT WORKING_FOLDER [STANDARD_LIBRARY]
const { readFileSync } = require("node:fs");
const { loadPyodide } = require("pyodide");

const [script, folder, stdLibURL] = process.argv.slice(2);
// For bytecode that is the same on every build, and smaller for having no column numbers.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };

loadPyodide({ stdLibURL, env })
  .then((pyodide) => {
    pyodide.mountNodeFS("/mounted", folder);
    pyodide.FS.chdir("/mounted");
    return pyodide.runPython(readFileSync(script, "utf8"));
  })
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
