// The worker: a second Python that answers the pickled jobs of browser/jobs.py.
import { unpack } from "./payload.js";

// Pyodide refuses a worker in which this works, but no other kind starts from a file on disk.
self.importScripts = () => {
  throw new TypeError("importScripts is turned off");
};

async function serve(parts) {
  const python = await startPython((name, type) => unpack(parts[name], type));
  const answer = python.pyimport("tents_web.browser.worker.answer");
  self.onmessage = ({ data }) => {
    const reply = answer(data, (fraction) => postMessage(fraction));
    const bytes = reply.toJs();
    reply.destroy();
    postMessage(bytes, [bytes.buffer]);
  };
  postMessage("ready");
}

self.onmessage = ({ data }) => serve(data).catch((error) => reportError(error));
