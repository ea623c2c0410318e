// A second Python, which answers the pickled jobs of browser/jobs.py or makes the kept parts.
import { keepParts } from "./kept-parts.js";
import { compileWasm, unpack } from "./payload.js";
import { takeSnapshot } from "./snapshot.js";

// Pyodide refuses a worker in which this works, but no other kind starts from a file on disk.
self.importScripts = () => {
  throw new TypeError("importScripts is turned off");
};

/** Each of `parts` is a kept Blob, or the payload's chunks. */
const reader = (parts) => (name, type) =>
  parts[name] instanceof Blob ? new Response(parts[name]) : unpack(parts[name], type);

const start = (part, options) => startPython(part, { wasm: compileWasm(part), ...options });

async function serve({ parts }) {
  const snapshot = parts.snapshot?.arrayBuffer();
  const python = await start(reader(parts), { snapshot });
  const answer = python.pyimport("tents_web.browser.worker.answer");
  self.onmessage = ({ data }) => {
    const reply = answer(data, (fraction) => postMessage(fraction));
    const bytes = reply.toJs();
    reply.destroy();
    postMessage(bytes, [bytes.buffer]);
  };
  postMessage("ready");
}

async function keep({ parts, site, version }) {
  const python = await start(reader(parts), { _makeSnapshot: true });
  python.runPython("import _preload");
  await keepParts(site, version, reader({ ...parts, snapshot: takeSnapshot(python) }));
  postMessage("kept");
}

self.onmessage = ({ data }) => (data.site ? keep : serve)(data).catch((it) => reportError(it));
