/** Serves one deployment from one cache. A new deployment replaces it whole, or not at all. */
export {};
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. All paths are relative to this file. */
declare const DEPLOYMENT: { folder: string; always: string[]; onDemand: string[] };

// Other sites may share the origin, each under its own path.
const PREFIX = `gistmark ${self.registration.scope} `;
const CACHE = PREFIX + DEPLOYMENT.folder;
const absolute = (path: string) => new URL(path, self.location.href).href;
const HOME = absolute("./");
const FILES = new Set([HOME, ...[...DEPLOYMENT.always, ...DEPLOYMENT.onDemand].map(absolute)]);

async function install() {
  const home = await fetch(HOME, { cache: "reload" });
  if (!(await home.clone().text()).includes(DEPLOYMENT.folder)) {
    throw new Error("The page and its files are from different deployments.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(DEPLOYMENT.always);
  await cache.put(HOME, home);
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(event: FetchEvent, file: string) {
  const cached = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(event.request);
  if (response.ok && file !== HOME) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file, copy)));
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && FILES.has(file)) event.respondWith(respond(event, file));
});
