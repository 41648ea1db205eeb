// Shows the button for an offline copy. Its code is fetched only for a reader who wants or has one.
import { root } from "../common/page.js";

if (navigator.serviceWorker) {
  const button = document.querySelector("[data-offline]");
  button.hidden = false;
  button.addEventListener("click", async () => (await import("./offline-copy.js")).toggle());
  navigator.serviceWorker.getRegistration(root).then(async (saved) => {
    if (saved?.scope === root.href) (await import("./offline-copy.js")).keepFresh(saved);
  });
}
