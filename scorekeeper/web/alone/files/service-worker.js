// Keeps one whole version of the app, and serves everything from it. The builder puts `build` above.

const { version, digests } = self.build;
const { scope } = self.registration;
const prefix = `red-dog ${scope} `; // Other apps may share the host.
const cacheName = prefix + version;

// If any file is missing, or is from another version, none is kept and the old version stays.
async function fetchWhole() {
  const requests = Object.entries(digests).map(
    ([name, digest]) => new Request(name, { cache: "no-cache", integrity: `sha256-${digest}` }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The worker puts back Python's archives with their compiled modules added.
async function keep(request) {
  const body = await request.blob();
  await (await caches.open(cacheName)).put(
    request.url,
    new Response(body, { headers: { Compiled: "yes" } }),
  );
  return new Response(null, { status: 204 });
}

async function serve(request) {
  const isThePage = new URL(request.url).pathname === new URL(scope).pathname;
  const kept = await caches.match(isThePage ? "index.html" : request, {
    cacheName,
    ignoreSearch: true,
    ignoreVary: true,
  });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html, and a browser won't open a page from such a response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

self.addEventListener("install", (event) => event.waitUntil(fetchWhole()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(request.method === "PUT" ? keep(request) : serve(request));
});
