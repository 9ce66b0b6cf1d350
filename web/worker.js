// The service worker. It keeps one whole version of the site, and answers from that alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
const ON_DEMAND = "{{on demand}}".split(" ");
// A host may carry several copies of the site, and they share one set of caches.
const PREFIX = `pocket-arcade ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** What the player has fetched for an earlier version. A version with a file of "glyphs" had Korean built in. */
async function keptOnDemand() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const files = requests.flat().map(({ url }) => url.replace(/.*\//, "").replace(/^glyphs-/, "ko-").replace(/\w+\.bin$/, `${VERSION}.bin`));
  return ON_DEMAND.filter((name) => files.includes(name));
}

async function store() {
  const page = await fetch("./", { cache: "reload" });
  const html = await page.text();
  if (!page.ok || !html.includes(VERSION)) throw new Error("the host is between two versions");
  const cache = await caches.open(CACHE);
  const files = [...FILES, ...(await keptOnDemand())];
  await cache.addAll(files.map((name) => new Request(name, { cache: name.includes(VERSION) ? "default" : "reload" })));
  await cache.put("./", new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
