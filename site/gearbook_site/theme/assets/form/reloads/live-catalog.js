// Under `serve`, the form takes in an edit to the project where it stands. A reload would lose what is typed during it.
import { forgetFetched } from "../../pages/common/page.js";
import { keepStill } from "../../pages/common/taps.js";
import { button, say } from "../../pages/common/toast.js";
import { part } from "../controls/elements.js";

const RETRY = 3000;
/** These have the packs and the former names, and run only as the page loads. */
const SCRIPTS = "script[src$='/before-paint.js'], script[src$='/former-names.js']";

const textAt = async (address, options) => (await fetch(address, { cache: "no-store", ...options })).text();

/** All of a page that only a reload can change. */
async function fixedPartsOf(page) {
  const scripts = [...page.querySelectorAll(SCRIPTS)].map((script) => textAt(script.getAttribute("src")));
  return [page.getElementById("_shelves")?.textContent, ...(await Promise.all(scripts))].join();
}

function drawProblems(page) {
  const [old, now] = [part("problems"), page.querySelector("[data-problems]")];
  if (old?.isEqualNode(now)) return;
  keepStill(() => {
    old?.remove();
    if (now) document.querySelector("main").before(now);
  });
}

function reload() {
  if (!document.hasFocus() || !document.activeElement.matches("input, textarea, select")) location.reload();
  else
    say(
      "The project has changed more than this form can follow.",
      button("Reload", () => location.reload()),
    );
}

/** The number of the latest build, once there is a new one or the server is tired of waiting. */
async function latestEpoch(epoch) {
  const changed = new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
  // A browser has only six connections to a server, so a tab that is out of sight holds none.
  if (document.hidden) return changed.then(() => epoch);
  const request = new AbortController();
  changed.then(() => request.abort());
  return Number.parseInt(await textAt(`/livereload/${epoch}/${Date.now()}`, { signal: request.signal }), 10);
}

/** `refresh` draws the form from newly fetched data, and gives false if it cannot. */
export async function followCatalog(refresh) {
  let epoch = Number(part("epoch").dataset.epoch);
  let isLeaving = false;
  // A reload would stop the way to the entry that was saved.
  addEventListener("saved", () => {
    isLeaving = true;
  });
  addEventListener("pageshow", () => {
    isLeaving = false;
  });
  const fixedParts = await fixedPartsOf(document);
  for (;;) {
    try {
      const latest = await latestEpoch(epoch);
      if (Number.isNaN(latest)) return; // Another server has taken the port.
      if (latest <= epoch) continue;
      const page = new DOMParser().parseFromString(await textAt(location.pathname), "text/html");
      drawProblems(page);
      forgetFetched();
      const isCurrent = (await fixedPartsOf(page)) === fixedParts && (await refresh());
      if (!isCurrent && !isLeaving) reload();
      epoch = latest;
    } catch {
      await new Promise((go) => setTimeout(go, RETRY));
    }
  }
}
