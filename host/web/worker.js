// The service worker. The build puts RELEASE above this, so any change to the page changes it too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `bbox ${worker.registration.scope} `; // other sites may share the host's caches
const CACHE = FAMILY + RELEASE.version;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** A first visit leaves the languages until the page asks for them. An update has them all. */
async function install() {
  await keep(worker.registration.active ? [...RELEASE.files, ...RELEASE.languages] : RELEASE.files);
  await worker.skipWaiting();
}

/** @param {string[]} wanted */
async function keepLanguages(wanted) {
  for (const file of RELEASE.languages.filter((file) => wanted.includes(file))) {
    if (!(await caches.match(file, { cacheName: CACHE }))) await keep([file]);
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\/index\.html\b/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguages(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
