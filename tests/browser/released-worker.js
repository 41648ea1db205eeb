// Keeps a copy of the whole site. Each build changes EDITION, which makes the browser install the new one.
const EDITION = "__EDITION__";
const ROOT = self.registration.scope;
const PREFIX = `gearbook ${ROOT} `;
const LIST = "_assets/files.json";
const PATIENCE = 1500;

const addressOf = (file) => ROOT + file.split("/").map(encodeURIComponent).join("/");
const earlierCopies = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + EDITION);

async function download(file) {
  // Asked for by its folder, since some hosts redirect from index.html.
  const response = await fetch(addressOf(file.replace(/(^|\/)index\.html$/, "$1")), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

async function report(message) {
  for (const client of await self.clients.matchAll({ includeUncontrolled: true }))
    client.postMessage(message);
}

/** Files that have not changed come from the last copy, so a new edition costs only its changes. */
async function save() {
  const cache = await caches.open(PREFIX + EDITION);
  const list = await download(LIST);
  const hashes = await list.clone().json();
  const [cacheName] = await earlierCopies();
  const earlier = (file) => cacheName && caches.match(addressOf(file), { cacheName });
  const before = (await (await earlier(LIST))?.json()) ?? {};
  const waiting = Object.keys(hashes);
  const total = waiting.length;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const kept = before[file] === hashes[file] && (await earlier(file));
      await cache.put(addressOf(file), kept || (await download(file)));
      if (waiting.length % 25 === 0) report({ saved: 1 - waiting.length / total });
    }
  };
  await Promise.all(Array.from({ length: 6 }, work));
  await cache.put(addressOf(LIST), list);
  await self.skipWaiting();
}

let slowUntil = 0;

/** The network comes first, so that no reader who is online sees an old number. A bad one is not waited for twice. */
async function answer(request) {
  const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(ROOT).pathname.length));
  const file = path.replace(/(^|\/)$/, "$1index.html");
  const kept = await caches.match(addressOf(file), { cacheName: PREFIX + EDITION });
  if (!kept) return fetch(request);
  if (Date.now() < slowUntil || !navigator.onLine) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), late]);
  if (!fresh) slowUntil = Date.now() + 20_000;
  return fresh?.ok ? fresh : kept;
}

self.addEventListener("install", (event) => event.waitUntil(save()));
self.addEventListener("activate", (event) => {
  const tidy = async () => Promise.all((await earlierCopies()).map((name) => caches.delete(name)));
  event.waitUntil(tidy().then(() => self.clients.claim()));
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT))
    event.respondWith(answer(event.request));
});
