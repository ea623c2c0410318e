// Keeps one whole version of the site. The build defines FILES (name → hash) and VERSION.
//
// An open page never fetches any of itself again, so a new version can take over at once:
// the game in play is untouched, and the next visit gets the new page.

const scope = registration.scope;
const PREFIX = `tents ${scope} `;
const CACHE = PREFIX + VERSION;
/** The page without its payload, which takes far longer to parse than all the rest. */
const LIGHT_PAGE = "kept/light-page";

/** Fails unless every byte is the one that was built. */
async function download(address, integrity) {
  const response = await fetch(address, { integrity, cache: "no-cache" });
  // A copy, since a response that was redirected cannot answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

/** static/parts.js puts the payload back from the cache that this names. */
async function lighten(page) {
  const text = await page.clone().text();
  const start = text.indexOf(">\n", text.indexOf('<div id="payload"')) + ">\n".length;
  const light = text.slice(0, start) + text.slice(text.lastIndexOf("</div>"));
  const name = CACHE.replaceAll("&", "&amp;");
  return new Response(light.replace("<html", () => `<html data-payload-in="${name}"`), page);
}

async function install() {
  const downloads = Object.entries(FILES).map(async ([name, hash]) => {
    // The page is usually in the HTTP cache already, under the folder's own address.
    const first = download(name === "index.html" ? scope : name, hash);
    return [name, await first.catch(() => download(name, hash))];
  });
  const files = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  const light = await lighten(new Map(files).get("index.html"));
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await cache.put(LIGHT_PAGE, light);
  await skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.replace(scope, "").split(/[?#]/)[0] || "index.html";
  if (request.method !== "GET" || !Object.hasOwn(FILES, name)) return;
  const isVisit = name === "index.html" && request.mode === "navigate";
  const kept = caches.match(isVisit ? LIGHT_PAGE : name, { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
