// Keeps one whole version of the site. The build defines FILES (name → hash) and VERSION.
//
// An open page never fetches any of itself again, so a new version can take over at once:
// the game in play is untouched, and the next visit gets the new page.

const scope = registration.scope;
const PREFIX = `tents ${scope} `;
const CACHE = PREFIX + VERSION;

/** Fails unless every byte is the one that was built. */
async function download(address, integrity) {
  const response = await fetch(address, { integrity, cache: "no-cache" });
  // A copy, since a response that was redirected cannot answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

async function install() {
  const downloads = Object.entries(FILES).map(async ([name, hash]) => {
    // The page is usually in the HTTP cache already, under the folder's own address.
    const first = download(name === "index.html" ? scope : name, hash);
    return [name, await first.catch(() => download(name, hash))];
  });
  const files = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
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
  const kept = caches.match(name, { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
