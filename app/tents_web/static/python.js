// Starts Pyodide from the payload, in the page and in the worker alike.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "./node_modules/pyodide/pyodide-lock.json";

const LIBRARY = "/lib/python3.14";

/** Writes an archive's files into Python's library. */
async function extract(FS, archive) {
  const bytes = new Uint8Array(await archive);
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}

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
    fsInit: (FS) => extract(FS, library),
    stderr: console.error,
  });
  const python = await Promise.race([started, failure]);
  await Promise.race([extract(python.FS, app), failure]);
  // Python notices new files by their folder's time, which a coarse clock may not have moved.
  python.runPython("import sys; sys.path_importer_cache.clear()");
  return python;
};
