// Finds this visit's parts: unpacked on the device if they are kept there, or else in the payload.
import { findKeptParts, ifIntact, intactBytes, keptCache } from "./cache.js";
import { unpack } from "./download.js";
import { find, isLight, siteCache } from "./start-page.js";

const build = find("meta[name=build]");
/** The parts that a start needs. */
const FIRST = ["python", "wasm", "library", "pyscript", "worker", "app"];
/** The archives that follow them, in order. */
export const LATER = build.dataset.later.split(" ");

/** The address of the site's folder. */
export const site = location.href.replace(/[^/?#]*([?#].*)?$/, "");
const { userAgent, platform, maxTouchPoints } = navigator;
/** All that Pyodide reads to tell which device it is on. */
export const device = { userAgent, platform, maxTouchPoints };
/** What is kept suits one build, and a snapshot only the device that Pyodide made it for. */
export const version = [build.content, ...Object.values(device)].join();

const matchWholePage = () => caches.match(`${site}index.html`, { cacheName: siteCache });
// Asked for at once, because an update may soon delete that cache.
const wholePageAtStart = isLight && matchWholePage();

let kept;
let restoring;
let isHurried = false;
export let areKept = false;

/** Has the service worker replace its missing or damaged files. Resolves once it has tried. */
export async function repairCache() {
  const worker = (await navigator.serviceWorker.getRegistration())?.active;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("repair", [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
}

async function findWholePage() {
  const page =
    (await ifIntact(wholePageAtStart)) ?? (await ifIntact(repairCache().then(matchWholePage)));
  if (!page) throw new Error("The cached page is damaged or gone, and could not be fetched again");
  return page;
}

async function copyPayloadFrom(wholePage) {
  const text = wholePage.body.pipeThrough(new TextDecoderStream()).getReader();
  const payload = find("#payload");
  let rest = "";
  for (let piece; !(piece = await text.read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const line of lines.filter((it) => it.startsWith('<script type="text/plain"'))) {
      payload.insertAdjacentHTML("beforeend", `${line}\n`);
      if (!isHurried) await new Promise((resume) => setTimeout(resume));
    }
  }
}

/** Puts the payload back into a light page: a little at a time, unless someone is in a hurry. */
export async function restorePayload({ hurry }) {
  if (!isLight) return;
  isHurried ||= hurry;
  restoring ??= findWholePage().then(copyPayloadFrom, (error) => {
    restoring = undefined; // The device may be online by the next attempt.
    throw error;
  });
  await restoring;
}

/** Reloads the page without a cache that has turned out to be damaged. Never returns. */
async function reloadWithout(cacheName, error) {
  console.warn(error);
  await caches.delete(cacheName);
  location.reload();
  await new Promise(() => {});
}

export const reloadWithoutKeptParts = (error) => reloadWithout(keptCache(site), error);

/** Resolves once it is known where the parts are, and `load` can be called. */
export async function findParts() {
  kept = isLight ? await findKeptParts(site, version).catch(() => ({})) : {};
  areKept = ["snapshot", ...FIRST, ...LATER].every((name) => name in kept);
  if (areKept) return;
  await restorePayload({ hurry: true }).catch((error) => reloadWithout(siteCache, error));
}

/** A promise of the bytes of each part that has been asked for. Kept parts have a `snapshot`. */
export const bytes = {};

/** Begins to read or unpack those of these parts that have not been asked for yet. */
export function load(...names) {
  const wanted = names.filter((name) => !(name in bytes));
  const read = (name) => [name, intactBytes(kept[name]).catch(reloadWithoutKeptParts)];
  if (areKept) Object.assign(bytes, Object.fromEntries(wanted.map(read)));
  else if (wanted.length) Object.assign(bytes, unpack(wanted));
}

/** Loads the parts that a start needs, and so many of the later ones. */
export function loadFirst(laterCount) {
  load("wasm"); // It takes longer to unpack than the others together, so it has its own worker.
  load(...(areKept ? ["snapshot"] : []), ...FIRST, ...LATER.slice(0, laterCount));
}

/** Returns the page as it was built. One on disk cannot fetch itself, so it carries its shell. */
export async function cleanCopy() {
  await restorePayload({ hurry: true });
  const shell = new TextDecoder().decode(await unpack(["shell"]).shell);
  const [before, after] = shell.split(/<!-{2} build: payload -{2}>/);
  return new Blob([before, find("#payload").outerHTML, after], { type: "text/html" });
}
