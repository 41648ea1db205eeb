// Keeps a copy of the whole site. Each build changes EDITION, which makes the browser install the new one.
const EDITION = "__EDITION__";
const ROOT = self.registration.scope;
const PREFIX = `gearbook ${ROOT} `;
const LIST = "_assets/files.json";
const UNSAVED = "_assets/unsaved.html";
const PATIENCE = 1500;

const addressOf = (file) => ROOT + file.split("/").map(encodeURIComponent).join("/");
const keptAs = (file) => caches.match(addressOf(file), { cacheName: PREFIX + EDITION });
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

/**
 * Files that have not changed come from the last copy, so a new edition costs only its changes, and one that
 * was interrupted goes on where it stopped. The list is stored last: it marks a copy as whole, and dates it.
 */
async function save() {
  const cache = await caches.open(PREFIX + EDITION);
  const list = await download(LIST);
  const hashes = await list.json();
  const [cacheName] = await earlierCopies();
  const earlier = (file) => cacheName && caches.match(addressOf(file), { cacheName });
  const before = (await (await earlier(LIST))?.json()) ?? {};
  const waiting = Object.keys(hashes);
  const total = waiting.length;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      if (await keptAs(file)) continue;
      const kept = before[file] === hashes[file] && (await earlier(file));
      await cache.put(addressOf(file), kept || (await download(file)));
      if (waiting.length % 25 === 0) report({ saved: 1 - waiting.length / total });
    }
  };
  await Promise.all(Array.from({ length: 6 }, work));
  const date = list.headers.get("date") ?? new Date().toUTCString();
  await cache.put(addressOf(LIST), new Response(JSON.stringify(hashes), { headers: { date } }));
  await self.skipWaiting();
}

function fileAt(url) {
  const path = url.pathname.slice(new URL(ROOT).pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** What a host would do for an address that is no file: add the last slash, or say that there is no such page. */
async function openUnsaved(request) {
  const url = new URL(request.url);
  url.pathname += "/";
  if (await keptAs(fileAt(url))) return Response.redirect(url);
  return fetch(request).catch(async () => {
    const html = (await (await keptAs(UNSAVED)).text()).replace('href="../"', () => `href="${ROOT}"`);
    return new Response(html, { status: 404, headers: { "content-type": "text/html" } });
  });
}

let slowUntil = 0;

/** The network comes first, so that no reader who is online sees an old number. A bad one is not waited for twice. */
async function answer(request) {
  const kept = await keptAs(fileAt(new URL(request.url)));
  if (!kept) return request.mode === "navigate" ? openUnsaved(request) : fetch(request);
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
