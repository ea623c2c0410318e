// The page as it is before Python: its theme, its language and what it says while it loads.

const ENGLISH = "en";
const PUZZLE_ADDRESS = /^#\/(daily|(play|trail)\/\d)/;
export const root = document.documentElement;
export const find = (selector) => document.querySelector(selector);

/** The service worker's cache. A light page, which is one served without its payload, names it. */
export const siteCache = root.dataset.payloadIn;
export const isLight = Boolean(siteCache);

/** Returns an address for a script made of these texts or bytes. */
export const scriptUrl = (...sources) =>
  URL.createObjectURL(new Blob(sources, { type: "text/javascript" }));

/** index.html in each language, as the build translated it. */
const translations = JSON.parse(find("#translations").text);
export const languages = Object.keys(translations);
let language;
let translation;
let message;
/** The language of the start screen's markup. A copy saved with Ctrl+S may have any. */
let shownTag = root.lang;

/** Returns the text under a key of localStorage, or null. */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // Storage is blocked.
  }
}

function hasSaves() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("tents:"));
  } catch {
    return false;
  }
}

/** Whether the first screen may be in another language than English. The saves have the last word. */
export const mayNeedCatalogues = () => language !== ENGLISH || hasSaves();

/** Whether the address is of another screen than the start screen or a game. */
export const opensLaterScreen = () => /^#\/(?!play|daily|$)/.test(location.hash);

function applyTheme(theme) {
  const isChosen = theme === "light" || theme === "dark";
  if (theme === "auto" || isChosen) root.dataset.theme = theme;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    const own = meta.dataset.theme;
    meta.media = isChosen ? (own === theme ? "all" : "not all") : `(prefers-color-scheme: ${own})`;
  }
}

const tagOf = (code) => code.replace("_", "-");

/** Returns the player's choice, or else the first of the browser's languages that we have. */
function bestLanguage(choice) {
  const wanted = [choice || "", ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  const same = (one, other) => tagOf(one).toLowerCase() === tagOf(other).toLowerCase();
  return wanted.map((tag) => languages.find((code) => same(code, tag))).find(Boolean) ?? ENGLISH;
}

function applyLanguage(code) {
  if (code === language) return;
  language = code;
  translation = new DOMParser().parseFromString(translations[code], "text/html");
  root.lang = tagOf(code);
  document.title = translation.title;
  const description = "meta[name=description]";
  find(description).content = translation.querySelector(description).content;
  translateStartScreen();
}

/** Puts the start screen in the page's language. Until it is parsed, this only keeps it hidden. */
export function translateStartScreen() {
  if (shownTag !== root.lang && find("#stage")) {
    const chosen = [...new FormData(find("#start-form"))];
    for (const id of ["home", "boot"]) {
      document.getElementById(id).innerHTML = translation.getElementById(id).innerHTML;
    }
    for (const [name, value] of chosen) find("#start-form").elements[name].value = value;
    shownTag = root.lang;
    if (message) say(message);
  }
  root.toggleAttribute("data-untranslated", shownTag !== root.lang);
}

/** Puts the page in a theme and a language, and returns the code of the language now in use. */
export function applyPreferences(theme, chosenLanguage) {
  applyTheme(theme);
  applyLanguage(bestLanguage(chosenLanguage));
  return language;
}

function removeAttributes(element, ...kept) {
  for (const name of element.getAttributeNames()) {
    if (!kept.includes(name)) element.removeAttribute(name);
  }
}

/** Sets the theme and the language, and hides the start screen if this visit opens elsewhere. */
export function prepareFirstPaint() {
  removeAttributes(root, "lang"); // A copy saved with Ctrl+S has those of the visit that saved it.
  const hasAddress = location.hash.length > "#/".length;
  root.toggleAttribute("data-skips-start", hasAddress || stored("tents:open-game:") !== null);
  applyPreferences(stored("tents:theme"), stored("tents:language"));
}

/** Removes all that Python had added to the page, if this is a copy saved with Ctrl+S. */
export function resetSavedCopy(isStartPressed) {
  find("#start-form").toggleAttribute("data-pressed", isStartPressed);
  removeAttributes(document.body);
  find("#stage").replaceChildren();
  for (const link of document.querySelectorAll("link[data-hosted]")) link.remove();
}

/** Shows the rules while the page loads, to someone with no saves who was sent a puzzle. */
export function showRulesToNewcomer() {
  if (!PUZZLE_ADDRESS.test(location.hash) || hasSaves()) return;
  find("#stage").append(translation.getElementById("rules-while-loading").content.cloneNode(true));
}

export const removeRules = () => find("#first-rules")?.remove();

function messageText(name) {
  const { content } = translation.getElementById("messages");
  return content.querySelector(`[data-message="${name}"]`).textContent;
}

/** Shows one of the messages in index.html, by name. */
export function say(name) {
  message = name;
  const status = find("#boot [role=status]");
  if (status && status.textContent !== messageText(name)) status.textContent = messageText(name);
}

export const hasFailed = () => root.hasAttribute("data-failed");
export const isReady = () => root.hasAttribute("data-ready");

/** Shows the named message as the reason that the page cannot go on. The first one stands. */
export function fail(name) {
  if (hasFailed()) return;
  root.setAttribute("data-failed", "");
  say(name);
  if (!find("#boot [role=status]")) document.body?.append(messageText(name));
}

/** Takes back `fail(name)`. */
export function withdrawFailure(name) {
  if (message === name) root.removeAttribute("data-failed");
}
