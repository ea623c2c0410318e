// Follows the payload as it arrives at the end of the page.
import { unpack } from "./payload.js";
import { fail, find, hasFailed, root, say, withdrawFailure } from "./start-page.js";

const PATIENCE_SECONDS = 6;

// Whoever needs more of the page than has been parsed waits for `arrival`.
let wake;
let arrival;
function arrived() {
  wake?.();
  arrival = new Promise((resolve) => (wake = resolve));
}

export async function parsed(selector) {
  while (!find(selector)) await arrival;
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
    else throw new Error(`The page ends before its part "${name}" does`);
  }
}

export const downloadedPart = (name, type) => unpack(chunksOf(name), type);

/** Each part's chunks, for a worker. */
export function chunksByPart() {
  const parts = {};
  for (const chunk of wholeChunks()) (parts[chunk.dataset.part] ??= []).push(chunk.textContent);
  return parts;
}

/** Shows how much has arrived, and says whether that is everything. */
function showProgress() {
  const share = wholeChunks().length / find("#payload")?.dataset.chunks;
  if (share >= 0 && !hasFailed()) {
    const bar = find("#boot progress");
    say(share < 1 ? "loading" : "starting");
    // Starting has no measure, and the bar does not pretend to one.
    if (share < 1) bar.value = share * bar.max;
    else bar.removeAttribute("value");
  }
  return share === 1;
}

/** `isLight` says that this page comes without its payload. */
export function followDownload(isLight) {
  // Chromium gives no event when the connection breaks, so silence has to count as a cut. It is
  // counted in ticks, so that time spent starting Python does not, and taken back if data comes.
  let silentTicks = 0;
  const ticker = setInterval(() => ++silentTicks === PATIENCE_SECONDS && fail("cut-off"), 1000);
  const observer = new MutationObserver((changes) => {
    if (changes.every(({ target }) => find("#boot")?.contains(target))) return;
    withdrawFailure("cut-off");
    silentTicks = 0;
    if (!isLight) showProgress();
    arrived();
  });
  const ended = () => {
    clearInterval(ticker);
    observer.disconnect();
    if (!isLight && !showProgress()) fail("cut-off");
    arrived();
  };
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  document.addEventListener("readystatechange", ended, { once: true });
  arrived();
}
