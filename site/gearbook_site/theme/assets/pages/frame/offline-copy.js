// The button that saves the site in this browser, and removes it again; and what is saved, since when.
import { root } from "../common/page.js";

const button = document.querySelector("[data-offline]");
const status = document.querySelector("[data-offline-status]");
const SAVE = button.textContent;
const LIST = new URL("_assets/files.json", root);
let registration = null;
let saved = null;

/** The oldest first. One that was never finished has no date. */
async function copies() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`gearbook ${root} `));
  const lists = await Promise.all(names.map((cacheName) => caches.match(LIST, { cacheName })));
  return names.map((name, place) => ({ name, date: lists[place]?.headers.get("date") }));
}

const coming = () => registration?.installing ?? registration?.waiting;
const discard = (some) => Promise.all(some.map(({ name }) => caches.delete(name)));

function report(news) {
  const day = saved && new Date(saved.date).toLocaleDateString("en-GB", { dateStyle: "long" });
  status.textContent = [saved && `Saved for offline use on ${day}.`, news].filter(Boolean).join(" ");
}

const saving = () => (saved ? "Saving a newer version…" : "Saving…");

/** It goes by what is stored, so that a later visit still knows of an update that was cut short. */
async function show(failed = false) {
  const all = await copies();
  if (!registration) return;
  const busy = !failed && Boolean(coming());
  saved = registration.active && all.find((copy) => copy.date);
  button.disabled = busy && !saved;
  button.textContent = saved ? "Remove the offline copy" : SAVE;
  if (busy) report(saving());
  else if (!saved) report(failed ? "It could not be saved. Try again." : "The offline copy is gone.");
  else if (failed || all.some((copy) => !copy.date))
    report("A newer version could not be saved; your next visit with a connection tries again.");
  else report();
}

function watch() {
  const worker = coming();
  worker?.addEventListener("statechange", function settle() {
    if (!["activated", "redundant"].includes(worker.state)) return;
    worker.removeEventListener("statechange", settle);
    show(worker.state === "redundant");
  });
  return show();
}

/** Each visit looks for a newer version, which then replaces the copy. */
export async function keepFresh(found) {
  registration = found;
  found.addEventListener("updatefound", watch);
  await watch();
  if (!navigator.onLine) return;
  try {
    await found.update();
  } catch {
    return;
  }
  if (coming()) return;
  // The copy is current, so an unfinished one is of a version that has been withdrawn.
  await discard((await copies()).filter((copy) => !copy.date));
  await show();
}

async function save() {
  report(saving());
  // A new address, or the browser would bring back a worker that was just removed, without its copy.
  const script = new URL(`offline-worker.js?${Date.now()}`, root);
  registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
  navigator.storage?.persist?.();
  await watch();
}

async function remove() {
  const leaving = registration;
  registration = saved = null;
  await leaving.unregister();
  await discard(await copies());
  button.disabled = false;
  button.textContent = SAVE;
  report("The offline copy is removed.");
}

export async function toggle() {
  if (button.disabled) return;
  button.disabled = true;
  try {
    if (saved) await remove();
    else await save();
  } catch {
    button.disabled = false;
    report("It could not be saved. Check your connection; a private window may not allow it.");
  }
}

navigator.serviceWorker.addEventListener("message", ({ data }) => {
  if (registration?.installing) report(`${saving()} ${Math.floor(data.saved * 100)}%`);
});
navigator.serviceWorker.startMessages();
