// The service worker, which keeps a page for when there is no network. The Studio has its own copy.
// building/site.py puts BUILD, the build's folder, and FILES, all that the page needs, above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE_TIMEOUT_SECONDS = 4;
const home = worker.registration.scope;
const cacheName = `${home}${BUILD}/`;
const addresses = FILES.map(
  (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), home).href,
);

async function cacheBuild() {
  const cache = await caches.open(cacheName);
  const page = await fetch(`${home}index.html`, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(BUILD)) throw new Error("the page is of another build");
  await cache.addAll(addresses);
  await cache.put(home, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    const isOurs = name.startsWith(home) && /^tricade-\w+\/$/.test(name.slice(home.length));
    if (isOurs && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** Returns the page, from the network if it can, so that a new build is seen at once. @param {Request} request */
async function fetchPage(request) {
  const kept = await caches.match(home, { cacheName });
  if (!kept) return fetch(request);
  try {
    const signal = AbortSignal.timeout(1000 * PAGE_TIMEOUT_SECONDS);
    const response = await fetch(`${home}index.html`, { cache: "no-cache", signal });
    return response.ok ? new Response(await response.blob()) : kept;
  } catch {
    return kept;
  }
}

/** @param {Request} request */
async function fetchFile(request) {
  return (await caches.match(request, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if ([home, `${home}index.html`].includes(address)) event.respondWith(fetchPage(event.request));
  else if (addresses.includes(address)) event.respondWith(fetchFile(event.request));
});
