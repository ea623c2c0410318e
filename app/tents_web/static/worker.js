// The worker: a second Python that answers the pickled jobs of browser/jobs.py.
import { unpack } from "./payload.js";

// Pyodide refuses a worker in which this works, but no other kind starts from a file on disk.
self.importScripts = () => {
  throw new TypeError("importScripts is turned off");
};

self.onmessage = async ({ data: parts }) => {
  try {
    const python = await startPython((name, type) => unpack(parts[name], type));
    python.pyimport("tents_web.browser.worker").serve(self);
  } catch (error) {
    reportError(error);
  }
};
