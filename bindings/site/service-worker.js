// Keeps every file of the site, so that it works with no network. `make site` puts FILES and VERSION before this.

const PREFIX = `bestmove ${registration.scope} `;
const CACHE = PREFIX + VERSION;

// A new version waits until the old one's pages are closed, so that their files never mix.
addEventListener("install", (event) => {
  const requests = ["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  async function takeOver() {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all([clients.claim(), ...old.map((name) => caches.delete(name))]);
  }
  event.waitUntil(takeOver());
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
