// Runs before the first paint: looks after the start screen until Python can, and starts Python.
import { unpack } from "./payload.js";

const TOO_OLD =
  "Tents needs WebAssembly, which this browser lacks or has turned off. " +
  "Try a recent Chrome, Edge, Firefox or Safari.";
const CUT_OFF = "The download was cut off. Reload the page, or save a new copy.";
const CRASHED = "Tents could not start. Reload the page to try again; your games are kept.";
const PATIENCE_SECONDS = 6;
const START = "from tents_web.main import start\nstart()";

const root = document.documentElement;
let pressed = false;
const find = (selector) => document.querySelector(selector);

function removeAttributes(element, ...kept) {
  for (const name of element.getAttributeNames()) {
    if (!kept.includes(name)) element.removeAttribute(name);
  }
}

function say(message) {
  const status = find("#boot [role=status]");
  if (status.textContent !== message) status.textContent = message;
}

function fail(message) {
  if (root.hasAttribute("data-failed") || root.hasAttribute("data-ready")) return;
  root.setAttribute("data-failed", "");
  if (find("#boot [role=status]")) say(message);
  else document.body?.append(message);
}

function crash(error) {
  if (!root.hasAttribute("data-failed")) console.error(error);
  fail(CRASHED);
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
  try {
    const theme = localStorage.getItem("tents:theme");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's theme applies.
  }
}

function rememberEarlyStart(event) {
  if (event.target.id !== "start-form" || root.hasAttribute("data-ready")) return;
  event.preventDefault();
  event.target.setAttribute("data-pressed", "");
  pressed = true;
}

// Whoever needs more of the page than has been parsed waits for `arrival`.
let wake;
let arrival;
function arrived() {
  wake?.();
  arrival = new Promise((resolve) => (wake = resolve));
}

/** The chunks that have arrived whole: something follows them. */
const wholeChunks = () => [...(find("#payload")?.children ?? [])].filter((c) => c.nextSibling);

async function* chunksOf(name) {
  for (let taken = 0; ; ) {
    const chunk = wholeChunks().filter((c) => c.dataset.part === name)[taken];
    if (chunk) {
      yield chunk.textContent;
      if (++taken === Number(chunk.dataset.chunks)) return;
    } else if (document.readyState === "loading") await arrival;
    else throw new Error(CUT_OFF);
  }
}

const part = (name, type) => unpack(chunksOf(name), type);
const script = (name) => part(name, "text/javascript").blob();

/** Shows how much has arrived, and says whether that is everything. */
function showProgress() {
  const share = wholeChunks().length / find("#payload")?.dataset.chunks;
  if (share >= 0 && !root.hasAttribute("data-failed")) {
    const bar = find("#boot progress");
    say(share < 1 ? "Loading…" : "Starting…");
    // Starting has no measure, and the bar does not pretend to one.
    if (share < 1) bar.value = share * bar.max;
    else bar.removeAttribute("value");
  }
  return share === 1;
}

function followDownload() {
  // Chromium gives no event when the connection breaks, so silence has to count as a cut. It is
  // counted in ticks, so that time spent starting Python does not, and taken back if data comes.
  let silentTicks = 0;
  const ticker = setInterval(() => ++silentTicks === PATIENCE_SECONDS && fail(CUT_OFF), 1000);
  const observer = new MutationObserver((changes) => {
    if (changes.every(({ target }) => find("#boot")?.contains(target))) return;
    if (find("#boot [role=status]")?.textContent === CUT_OFF) root.removeAttribute("data-failed");
    silentTicks = 0;
    showProgress();
    arrived();
  });
  const ended = () => {
    clearInterval(ticker);
    observer.disconnect();
    if (!showProgress()) fail(CUT_OFF);
    arrived();
  };
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  document.addEventListener("readystatechange", ended, { once: true });
  arrived();
}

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
    fail(CRASHED); // Unless the page is ready. PyScript has logged the error.
  });
  document.head.append(element);
}

async function start() {
  while (!find("#payload")) await arrival;
  resetSavedCopy();
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return fail(TOO_OLD);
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
    workerUrl ??= URL.createObjectURL(
      new Blob([await script("python"), await script("worker")], { type: "text/javascript" }),
    );
    const parts = {};
    for (const chunk of wholeChunks()) (parts[chunk.dataset.part] ??= []).push(chunk.textContent);
    worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => void unlessStopped(heard, data);
    worker.onerror = (event) => (event.preventDefault(), void onError(event));
    worker.postMessage(parts);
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

globalThis.tentsPage = { startWorker, cleanCopy };
markRoot();
addEventListener("submit", rememberEarlyStart, true);
followDownload();
start().catch(crash);
