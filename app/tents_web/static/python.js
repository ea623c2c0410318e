// Starts Pyodide from the payload, in the page and in the worker alike.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "./node_modules/pyodide/pyodide-lock.json";
import { LIBRARY, extract } from "./files.js";

/** `part(name, type)` gives a part of the payload as a Response. */
globalThis.startPython = async (part) => {
  const wasm = part("wasm", "application/wasm");
  let fail;
  const failure = new Promise((_, reject) => (fail = globalThis.wasmFailed = reject));
  // A broken part never arrives, because Pyodide would carry on without it.
  const [library, app] = ["library", "app"].map(
    (name) => new Promise((arrive) => part(name).arrayBuffer().then(arrive, fail)),
  );
  // The build points Pyodide's `fetch` here. Its zipped library is left empty.
  globalThis.fetchPart = async (url) => (url.pathname.endsWith(".wasm") ? wasm : new Response());
  const started = loadPyodide({
    createPyodideModule,
    indexURL: "payload:/",
    packageBaseUrl: "payload:/",
    lockFileContents: { info, packages: {} },
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => extract(FS, await library),
    stderr: console.error,
  });
  const python = await Promise.race([started, failure]);
  extract(python.FS, await Promise.race([app, failure]), python._module);
  // Python notices new files by their folder's time, which a coarse clock may not have moved.
  python.runPython("import sys; sys.path_importer_cache.clear()");
  return python;
};
