// The search box. It opens, closes and takes keys by itself; the search is fetched only once it is open.
import { withChoice } from "../common/pack-choice.js";
import { fetchJson } from "../common/page.js";

const dialog = document.querySelector("dialog.search");
const [input, status] = ["input", "[role=status]"].map((part) => dialog.querySelector(part));
const links = () => [...dialog.querySelectorAll("ol a")];
let loading;
let failures = 0;
let turn = 0;

/** A browser remembers that an import failed, and with it all that it imports, so each try has new addresses. */
async function load() {
  const again = failures ? `?try=${failures}` : "";
  const [records, ranking, { start }] = await Promise.all([
    fetchJson("_search/index.json"),
    import(`./ranking.js${again}`),
    import(`./results.js${again}`),
  ]);
  return start(records, ranking);
}

/** The results; none if they cannot be had, or if the reader has since typed on or closed the box. */
async function search(place = 0) {
  const mine = ++turn;
  if (!loading) {
    status.textContent = "Loading…";
    loading = load().catch(() => {
      failures++;
      loading = null;
      status.textContent = "The search could not be loaded. Check your connection, and try again.";
    });
  }
  const show = await loading;
  return show && mine === turn && dialog.open ? show(input.value.trim(), place) : [];
}

function open() {
  if (!dialog.open) dialog.showModal();
  input.select();
  search();
}

/** Keeps a search with this page in the history, for Back. */
const keep = (search) => history.replaceState({ ...history.state, search }, "");

async function restore({ text, place }) {
  input.value = text;
  dialog.showModal();
  input.blur(); // or a phone's keyboard would cover the results
  if ((await search(place)).length) links()[place]?.focus();
}

async function reveal(hash) {
  if (hash.startsWith("#show=")) (await import("./destination.js")).reveal(hash);
}

/** A calculator or a chart on this page needs no new one, and leaves the rest of the address as it is. */
function revealHere(hash) {
  dialog.close();
  keep(undefined);
  if (hash !== location.hash) history.pushState(history.state, "", hash);
  reveal(hash);
}

document.querySelector("[data-search]").addEventListener("click", open);
addEventListener("keydown", (event) => {
  // The box may keep the focus for a moment after it closes.
  const typing = event.target.closest?.("input:not([type=checkbox]), textarea, select")?.checkVisibility();
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    open();
  }
});
input.addEventListener("input", () => search());
addEventListener("online", () => {
  if (dialog.open && !loading) search();
});
document.addEventListener("house", () => {
  if (dialog.open) search();
});

dialog.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [first] = await search();
  if (first?.farFetched) links()[0].focus();
  else if (first) links()[0].click();
});
dialog.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const isPlainClick = !event.ctrlKey && !event.metaKey;
  if (link?.hash && link.pathname === location.pathname && isPlainClick) {
    event.preventDefault();
    revealHere(link.hash);
  } else if (link?.href === withChoice(location.href, []) && isPlainClick) {
    event.preventDefault();
    dialog.close();
  } else if (link) keep({ text: input.value, place: links().indexOf(link) });
  else if (event.target === dialog || event.target.matches("[data-close]")) dialog.close();
});
dialog.addEventListener("close", () => {
  if (history.state?.search) keep(undefined);
});
dialog.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...links()];
  if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
  // In a search box, the first Escape would only clear the text.
  if (event.key === "Escape") dialog.close();
  if (step || event.key === "Escape") event.preventDefault();
});

if (history.state?.search) restore(history.state.search);
addEventListener("hashchange", () => reveal(location.hash));
// After Back or a reload, the reader is where they left off.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") reveal(location.hash);
