// Starts worker.js.
import { readPart, scriptUrl } from "./payload.js";
import { areKept, partsForWorker, site, version } from "./parts.js";

let workerUrl;

/** For browser/jobs.py. After `stop`, neither callback is called. */
export function startWorker(heard, broke, orders = {}) {
  let worker;
  let stopped = false;
  const unlessStopped = (callback, value) => stopped || callback(value);
  const onError = (error) => unlessStopped(broke, String(error.message));

  async function launch() {
    // Pyodide knows an iPad by its touch points, which a worker is not told.
    const touch = `navigator.maxTouchPoints = ${navigator.maxTouchPoints};`;
    const parts = await partsForWorker();
    const script = (name) => readPart(parts[name]).arrayBuffer();
    workerUrl ??= scriptUrl(touch, await script("python"), await script("worker"));
    if (stopped) return;
    worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => void unlessStopped(heard, data);
    worker.onerror = (event) => (event.preventDefault(), void onError(event));
    worker.postMessage({ parts, ...orders });
  }

  launch().catch(onError);
  return {
    send: (request) => worker.postMessage(request, [request.buffer]),
    stop() {
      stopped = true;
      worker?.terminate();
    },
  };
}

/** For browser/offline.py. A worker does it all, so play goes on undisturbed. */
export function keepPython() {
  if (areKept()) return;
  const failed = (reason) => (console.warn(`Python was not kept: ${reason}`), keeper.stop());
  const keeper = startWorker(() => keeper.stop(), failed, { site, version });
}
