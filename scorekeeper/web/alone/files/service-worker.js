// Keeps one whole version of the app, and serves it from there. The builder puts `build` above.
// Other sites may share the host, so it answers for no file but its own, and deletes no other cache.

const { version, digests } = self.build;
const { scope } = self.registration;
const prefix = `red-dog ${scope} `;
const cacheName = prefix + version;
const lookUp = { cacheName, ignoreSearch: true, ignoreVary: true };

// If any file is missing, or is from another version, none is kept and the old version stays.
async function fetchWhatIsMissing() {
  const missing = [];
  for (const [name, digest] of Object.entries(digests))
    if (!(await caches.match(name, lookUp)))
      missing.push(new Request(name, { cache: "no-cache", integrity: `sha256-${digest}` }));
  if (missing.length) await (await caches.open(cacheName)).addAll(missing);
}

async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(name, request) {
  const kept = await caches.match(name, lookUp);
  if (!kept) return fetch(request);
  // Some hosts redirect index.html, and a browser won't open a page from such a response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

// Another site on the host may have deleted the cache. The answer is its name, once it is whole.
const refill = (port) =>
  fetchWhatIsMissing().then(
    () => port.postMessage(cacheName),
    () => port.postMessage(null),
  );

self.addEventListener("install", (event) => event.waitUntil(fetchWhatIsMissing()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "refill") event.waitUntil(refill(event.ports[0]));
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const name = url.split(/[?#]/)[0].slice(scope.length) || "index.html";
  if (method === "GET" && url.startsWith(scope) && Object.hasOwn(digests, name))
    event.respondWith(serve(name, event.request));
});
