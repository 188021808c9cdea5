// Keeps one whole release for offline play. A new one is fetched in the background, and shown on the next visit.
const RELEASE = "@@release@@";
const FILES = @@files@@;

const SCOPE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin. No URL has a space in it, so no prefix is another's.
const PREFIX = `jungle-ascent ${SCOPE} `;
const CACHE = PREFIX + RELEASE;
// Earlier releases kept 31 MB of Python's memory here. A tab of one that is still open may make it again.
const SNAPSHOT_CACHE = `jungle-ascent-snapshot ${SCOPE}`;
const URLS = [SCOPE, ...Object.keys(FILES).map((name) => SCOPE + name)];

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(url) {
  for (const cacheName of new Set([CACHE, ...(await ourCaches())])) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function fetchChecked(url) {
  const name = url.slice(SCOPE.length);
  if (name === "") {
    // Not by its hash, because a host may add to the page. It must only be this release's.
    const response = await fetch(`${url}?release=${RELEASE}`, { cache: "reload" });
    const page = await response.text();
    if (!page.includes(`data-release="${RELEASE}"`) || !page.includes("</html>")) throw new Error("Another page");
    return new Response(page, { headers: response.headers });
  }
  const known = name.startsWith("assets/") && (await kept(url));
  if (known) return known;
  const integrity = FILES[name];
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// Nothing is stored until everything has come.
async function store() {
  const responses = await Promise.all(URLS.map(fetchChecked));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(URLS.map((url, index) => cache.put(url, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function isWhole() {
  return (await caches.has(CACHE)) && (await (await caches.open(CACHE)).keys()).length === URLS.length;
}

// An open page holds a lock named after its release, and may still need that release's files.
async function forgetOldReleases() {
  if (self.registration.installing || self.registration.waiting || !navigator.locks) return;
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  if (!inUse.includes(CACHE)) return; // A page of an older release may be starting, and hold no lock yet.
  for (const name of await ourCaches()) if (!inUse.includes(name)) await caches.delete(name);
}

async function check(page) {
  await caches.delete(SNAPSHOT_CACHE);
  if (!(await isWhole())) await store(); // Another site on the origin may have emptied every cache.
  await self.clients.claim();
  await forgetOldReleases();
  page.postMessage("ready");
}

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(check(event.source)));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && (URLS.includes(url) || url.startsWith(`${SCOPE}assets/`))) {
    const cached = kept(url).catch(() => undefined);
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});
