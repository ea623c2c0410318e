// Runs a Python script in Pyodide: run.cjs SCRIPT WORKING_FOLDER [STANDARD_LIBRARY]
const { readFileSync } = require("node:fs");
const { loadPyodide } = require("pyodide");

const [script, folder, stdLibURL] = process.argv.slice(2);

loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } })
  .then((pyodide) => {
    pyodide.mountNodeFS("/work", folder);
    pyodide.FS.chdir("/work");
    return pyodide.runPythonAsync(readFileSync(script, "utf8"));
  })
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
