// Starts a second Python in a worker (worker.js), from the parts that the page has unpacked.
import { areKept, bytes, device, site, version } from "./parts.js";
import { scriptUrl } from "./start-page.js";

let shared;
let workerUrl;

/** Takes the compiled WebAssembly and the growing list of archives. */
export function shareWithWorkers(module, archives) {
  shared = { module, archives };
}

/** Returns the address of a worker's script: Pyodide, and then worker.js. */
async function workerScript({ python, worker }) {
  // Pyodide avoids what crashes iOS by reading `navigator`, which in an iPad's worker differs
  // from the page's. Both must choose alike, or the worker's snapshot will not fit the page.
  const copyNavigator = `Object.defineProperties(navigator,
    Object.getOwnPropertyDescriptors(${JSON.stringify(device)}));`;
  return scriptUrl(copyNavigator, await python, await worker);
}

/** Starts worker.js, and returns its `send` and `stop`. After `stop`, no callback is called. */
export function startWorker(onMessage, onFailure, options = {}) {
  const { module, archives } = shared;
  let worker;
  let isStopped = false;
  const unlessStopped = (callback, value) => isStopped || callback(value);
  const onError = (error) => unlessStopped(onFailure, String(error.message));
  // Before each job it is sent the archives that have come since, so it has what the page has.
  let sent = 0;
  const newArchives = () => archives.slice(sent, (sent = archives.length));

  async function launch() {
    const runtime = { module, library: await bytes.library, snapshot: await bytes.snapshot };
    workerUrl ??= await workerScript(bytes);
    if (isStopped) return;
    worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => void unlessStopped(onMessage, data);
    worker.onerror = (event) => (event.preventDefault(), void onError(event));
    worker.postMessage({ runtime, archives: newArchives(), ...options });
  }

  launch().catch(onError);
  return {
    send(request) {
      for (const archive of newArchives()) worker.postMessage(archive);
      worker.postMessage(request, [request.buffer]);
    },
    stop() {
      isStopped = true;
      worker?.terminate();
    },
  };
}

/** Has a worker keep every part and a snapshot for the next visit, unless they are kept. */
export async function keepPython() {
  if (areKept) return;
  const parts = {};
  for (const [name, part] of Object.entries(bytes)) parts[name] = await part;
  const warn = (reason) => (console.warn(`Python was not kept: ${reason}`), keeper.stop());
  const keeper = startWorker(() => keeper.stop(), warn, { parts, site, version });
}
