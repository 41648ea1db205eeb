// The Print button, and the heading that runs along the top of each printed page.
import { page } from "../common/page.js";

const pictures = () => [...document.querySelectorAll("main img")];

/** Pictures are lazy, and not every browser fetches them for printing. */
async function whenReady() {
  for (const picture of pictures()) picture.loading = "eager";
  await Promise.allSettled(pictures().map((picture) => picture.decode()));
}

addEventListener("beforeprint", () => {
  whenReady();
  const title = document.querySelector(".tabs .game")?.textContent ?? "";
  page.style.setProperty("--running", `"${CSS.escape(title)}"`);
});
document
  .querySelector("button[data-print]")
  ?.addEventListener("click", () => whenReady().then(() => print()));
