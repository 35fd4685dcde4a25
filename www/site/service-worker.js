// Caches a whole release for offline use. The page and its scripts are network-first, so a new
// release is used immediately. Assets are cache-first: their names hold a hash of their content.

const worker = /** @type {any} */ (self);
const cachePrefix = `grappe ${worker.registration.scope} `;
/** The delay after which a slow request falls back to the cache. */
const NETWORK_TIMEOUT_MS = 4000;

async function precacheRelease() {
  const cache = await caches.open(cachePrefix + BUILD);
  await cache.addAll(PRECACHE_PATHS.map((path) => new Request(path, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** The previous release's cache is kept for the tabs that still run it. */
async function deleteOldCaches() {
  const oldCacheNames = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cachePrefix + BUILD,
  );
  await Promise.all(oldCacheNames.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function handleRequest(request) {
  const url = new URL(request.url);
  const path = url.pathname.endsWith("/") ? `${url.pathname}index.html` : url.pathname;
  if (/\/assets\/[^/]+$/.test(path)) return (await caches.match(request)) ?? fetch(request);
  const cachedResponse = await caches.match(path, { cacheName: cachePrefix + BUILD });
  if (!cachedResponse) return fetch(request);
  const networkResponse = fetch(request, { cache: "no-cache" }).then(
    (it) => (it.status < 500 ? it : cachedResponse),
    () => cachedResponse,
  );
  return Promise.race([
    networkResponse,
    new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cachedResponse)),
  ]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(precacheRelease());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(deleteOldCaches());
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope))
    event.respondWith(handleRequest(event.request));
};
