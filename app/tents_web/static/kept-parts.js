// The payload's parts, unpacked, and a started Python, kept in Cache Storage for a return visit.
// `site` is the address of the site's folder.

const PARTS = ["python", "snapshot", "wasm", "library", "app", "pyscript", "worker"];
const VERSION = "Tents-Version";
const DIGEST = "Tents-Digest";

export const keptCache = (site) => `tents-kept ${site}`;
export const keptAddress = (site, name) => `${site}kept/${name}`;
export const findKept = (site, name) =>
  caches.match(keptAddress(site, name), { cacheName: keptCache(site) });

const digestOf = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/** `part(name)` gives a Response. */
export async function keepParts(site, version, part) {
  const cache = await caches.open(keptCache(site));
  for (const name of PARTS) {
    const bytes = await part(name).arrayBuffer();
    const headers = { [VERSION]: version, [DIGEST]: await digestOf(bytes) };
    await cache.put(keptAddress(site, name), new Response(bytes, { headers }));
  }
}

/** Each part as a Blob, by name. Rejects unless all are there, and of this version. */
export async function readParts(site, version) {
  async function read(name) {
    const response = await findKept(site, name);
    if (response?.headers.get(VERSION) !== version) throw new Error(`"${name}" is not kept`);
    return [name, await response.blob()];
  }
  return Object.fromEntries(await Promise.all(PARTS.map(read)));
}

/** Whether every byte is as it was written. This takes a while, so the service worker does it. */
export async function areIntact(site) {
  for (const name of PARTS) {
    const response = await findKept(site, name);
    const digest = await digestOf(await response.arrayBuffer());
    if (response.headers.get(DIGEST) !== digest) return false;
  }
  return true;
}
