// The boot script. It runs before the first paint, and starts Python in the page and in workers.
import { CutOff, followDownload, giveUp, showWaiting, whenParsed } from "./download.js";
import { ignoreEarlyInput, isStartPressed, rememberEarlyStart } from "./early-input.js";
import * as parts from "./parts.js";
import * as page from "./start-page.js";
import * as still from "./still.js";
import { keepPython, shareWithWorkers, startWorker } from "./workers.js";

const START = "from tents_web.main import start\nstart()";
/** Milliseconds from taking input to putting a light page's payload back, for Ctrl+S to save. */
const RESTORE_AFTER = 200;

/** Says that Python could not start, unless starting from the payload may yet work. */
function crash(error) {
  if (parts.areKept) return parts.reloadWithoutKeptParts(error);
  if (!page.hasFailed()) console.error(error);
  still.removeStill();
  page.fail(error instanceof CutOff ? "cut-off" : "crashed");
}

/** Runs a script, given the promise of its bytes. */
async function run(script) {
  const url = page.scriptUrl(await script);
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
    const hasStarted = page.isReady() || page.root.hasAttribute("data-waiting");
    if (!hasStarted) crash(new Error("Python raised as it started"));
  });
  document.head.append(element);
}

/** Clears the page for the first screen. No frame is painted before `takeInput`. */
function makeWay() {
  still.handOver();
  page.removeRules();
}

/** Marks the page as ready, once Python has opened its first screen. */
function takeInput() {
  page.root.setAttribute("data-ready", "");
  queueMicrotask(ignoreEarlyInput); // Python may yet act on an early Start.
  setTimeout(() => parts.restorePayload({ hurry: false }).catch(console.warn), RESTORE_AFTER);
}

/** Tests one feature for each browser engine, which came with its oldest supported release. */
const isRecentBrowser = () =>
  globalThis.DecompressionStream && // Safari 16.4
  CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
  CSS.supports("selector(:has(a))"); // Firefox 121

/** Resolves to a Python that has all that the first screens need. The rest is added as it comes. */
async function loadPython(bytes) {
  // Compiling begins before Pyodide's script has loaded. startPython reports any failure.
  const module = bytes.wasm.then(WebAssembly.compile);
  module.catch(() => {});
  await run(bytes.python);
  const python = await startPython({ module, library: bytes.library, snapshot: bytes.snapshot });
  const archives = [];
  shareWithWorkers(await module, archives);

  async function install(...names) {
    parts.load(...names);
    for (const name of names) {
      archives.push(await bytes[name]);
      python.install(archives.at(-1));
      tentsPage.hasEveryPart = name === parts.LATER.at(-1);
      document.dispatchEvent(new Event("tents-part"));
    }
  }

  await install("app");
  const later = [...parts.LATER];
  if (page.mayNeedCatalogues()) {
    showWaiting(true);
    await install(later.shift());
    showWaiting(false);
  }
  // A later task, so that the first screen need not wait for those that are here already.
  addEventListener("py:done", () => install(...later).catch(lose), { capture: true, once: true });
  return python;
}

function lose(error) {
  console.warn(error);
  giveUp();
}

/** Loads what the first screen needs. The rest would take a processor from it, and so waits. */
function loadFirstParts() {
  parts.loadFirst(page.opensLaterScreen() ? Infinity : Number(page.mayNeedCatalogues()));
}

async function start() {
  // Workers are slow to start, so they begin before there is anything to unpack.
  if (!page.isLight && isRecentBrowser() && globalThis.WebAssembly) loadFirstParts();
  const bodyParsed = whenParsed("#payload");
  const stillShown = page.isLight && still.showStill(bodyParsed);
  await bodyParsed;
  page.translateStartScreen();
  if (!isRecentBrowser()) return page.fail("too-old");
  if (!globalThis.WebAssembly) return page.fail("no-webassembly");
  page.resetSavedCopy(isStartPressed);
  page.showRulesToNewcomer();
  await stillShown;
  await parts.findParts();
  loadFirstParts();
  addStartScript();
  const python = loadPython(parts.bytes);
  // PyScript hears only of success: it would leave a failure unhandled.
  tentsPage.python = new Promise((resolve) => python.then(resolve, crash));
  await run(parts.bytes.pyscript);
}

// All that Python uses.
globalThis.tentsPage = {
  applyPreferences: page.applyPreferences,
  cleanCopy: parts.cleanCopy,
  hasEveryPart: false,
  keepPython,
  languages: page.languages,
  makeWay,
  repairCache: parts.repairCache,
  showWaiting,
  startWorker,
  still: {
    inheritImage: still.inheritImage,
    keepImage: still.keepImage,
    keepRecord: still.keepRecord,
  },
  takeInput,
};
page.prepareFirstPaint();
rememberEarlyStart();
followDownload();
start().catch(crash);
