// The button that saves the site in this browser, and removes it again.
import { root } from "./page.js";

const button = document.querySelector("[data-offline]");
const status = document.querySelector("[data-offline-status]");
const SAVE = button.textContent;
let saved = null;

function report(registration, message) {
  saved = registration;
  button.disabled = false;
  button.textContent = saved ? "Remove the offline copy" : SAVE;
  status.textContent = message;
}

function watch(registration) {
  const worker = registration.installing ?? registration.waiting;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "activated") report(registration, "Saved for offline use.");
    if (worker.state === "redundant" && !registration.active)
      report(null, "It could not be saved. Try again.");
    else if (worker.state === "redundant")
      report(registration, "An earlier version is saved for offline use.");
  });
  if (!worker) report(registration, "Saved for offline use.");
}

/** Each visit looks for a newer version, which then replaces the copy. */
export function keepFresh(registration) {
  if (registration.active) report(registration, "Saved for offline use.");
  watch(registration);
  registration.addEventListener("updatefound", () => watch(registration));
  if (navigator.onLine) registration.update().catch(() => {});
}

export async function toggle() {
  button.disabled = true;
  try {
    if (saved) {
      await saved.unregister();
      const ours = (await caches.keys()).filter((name) => name.startsWith(`gearbook ${root} `));
      await Promise.all(ours.map((name) => caches.delete(name)));
      report(null, "The offline copy is removed.");
    } else {
      status.textContent = "Saving…";
      // A new address, or the browser would bring back a worker that was just removed, without its copy.
      const script = new URL(`offline-worker.js?${Date.now()}`, root);
      watch(await navigator.serviceWorker.register(script, { updateViaCache: "none" }));
      navigator.storage?.persist?.();
    }
  } catch {
    report(saved, "This browser would not allow it.");
  }
}

navigator.serviceWorker.addEventListener("message", ({ data }) => {
  status.textContent = `Saving… ${Math.floor(data.saved * 100)}%`;
});
navigator.serviceWorker.startMessages();
