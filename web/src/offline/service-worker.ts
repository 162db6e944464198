/** Keeps one whole release, for when the network is away. */

/** Set by the build. */
declare const RELEASE: string;
declare const self: ServiceWorkerGlobalScope;

const NETWORK_PATIENCE_MS = 3000;
const FILES = [
  ...["./", "icon.svg", "manifest.json"],
  ...["main.js", "style.css", "first_bg.wasm", "whole_bg.wasm"].map((name) => `${RELEASE}/${name}`),
];
/** Copies of the page on one host share its caches. */
const PREFIX = `fewest ${self.registration.scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(RELEASE)) throw new Error("the host is between two releases");
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + RELEASE) await caches.delete(name);
  await self.clients.claim();
}

/** The page itself is asked for afresh, and names the files of its own release. */
async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(PREFIX + RELEASE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const signal = AbortSignal.timeout(NETWORK_PATIENCE_MS);
  const fresh = await fetch(request, { cache: "no-cache", signal }).catch(() => undefined);
  const isUp = fresh !== undefined && fresh.status < 500;
  return isUp ? fresh : ((await cache.match("./")) ?? fresh ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
