// Runs before the first paint: looks after the start screen until Python can, and starts Python.
import { chunksByPart, downloadedPart as part, followDownload, parsed } from "./download.js";
import { applyPreferences, fail, find, hasFailed, root, stored } from "./start-page.js";
import { translateStartScreen } from "./start-page.js";

const START = "from tents_web.main import start\nstart()";

let pressed = false;

function removeAttributes(element, ...kept) {
  for (const name of element.getAttributeNames()) {
    if (!kept.includes(name)) element.removeAttribute(name);
  }
}

function crash(error) {
  if (!hasFailed()) console.error(error);
  fail("crashed");
}

/** A copy saved with Ctrl+S holds all that Python had added to the page. */
function resetSavedCopy() {
  find("#start-form").toggleAttribute("data-pressed", pressed);
  removeAttributes(document.body);
  find("#stage").replaceChildren();
  for (const link of document.querySelectorAll("link[data-hosted]")) link.remove();
}

function markRoot() {
  removeAttributes(root, "lang");
  root.toggleAttribute("data-deep", location.hash.length > "#/".length);
  applyPreferences(stored("tents:theme"), stored("tents:language"));
}

function rememberEarlyStart(event) {
  if (event.target.id !== "start-form" || root.hasAttribute("data-ready")) return;
  event.preventDefault();
  event.target.setAttribute("data-pressed", "");
  pressed = true;
}

const script = (name) => part(name, "text/javascript").blob();

async function run(name) {
  const url = URL.createObjectURL(await script(name));
  await import(url);
  URL.revokeObjectURL(url);
}

/** Gives PyScript its one script, and takes it away again so that Ctrl+S does not save it. */
function addStartScript() {
  const element = Object.assign(document.createElement("script"), { type: "py", text: START });
  element.setAttribute("async", "false");
  element.setAttribute("target", "#stage");
  element.addEventListener("py:done", () => {
    element.remove();
    fail("crashed"); // Unless the page is ready. PyScript has logged the error.
  });
  document.head.append(element);
}

/** One feature for each engine, which came with the oldest release that is supported. */
const isRecent = () =>
  globalThis.DecompressionStream && // Safari 16.4
  CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
  CSS.supports("selector(:has(a))"); // Firefox 121

async function start() {
  await parsed("#payload");
  translateStartScreen();
  if (!isRecent()) return fail("too-old");
  if (!globalThis.WebAssembly) return fail("no-webassembly");
  resetSavedCopy();
  addStartScript();
  const python = run("python").then(() => startPython(part));
  // PyScript hears only of success: it would leave a failure unhandled.
  tentsPage.python = new Promise((resolve) => python.then(resolve, crash));
  await run("pyscript");
}

let workerUrl;

/** For browser/jobs.py. After `stop`, neither callback is called. */
function startWorker(heard, broke) {
  let worker;
  let stopped = false;
  const unlessStopped = (callback, value) => stopped || callback(value);
  const onError = (error) => unlessStopped(broke, String(error.message));

  async function launch() {
    // Pyodide knows an iPad by its touch points, which a worker is not told.
    const touch = `navigator.maxTouchPoints = ${navigator.maxTouchPoints};`;
    const scripts = async () => [touch, await script("python"), await script("worker")];
    workerUrl ??= URL.createObjectURL(new Blob(await scripts(), { type: "text/javascript" }));
    worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => void unlessStopped(heard, data);
    worker.onerror = (event) => (event.preventDefault(), void onError(event));
    worker.postMessage(chunksByPart());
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

/** For browser/offline.py: a page on disk cannot fetch itself, so it carries its own shell. */
async function cleanCopy() {
  const [before, after] = (await part("shell").text()).split(/<!-{2} build: payload -{2}>/);
  return new Blob([before, find("#payload").outerHTML, after], { type: "text/html" });
}

globalThis.tentsPage = { applyPreferences, cleanCopy, startWorker };
markRoot();
addEventListener("submit", rememberEarlyStart, true);
followDownload();
start().catch(crash);
