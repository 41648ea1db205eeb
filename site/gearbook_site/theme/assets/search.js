import { addressOf, count, houseShown, root, UNREACHABLE } from "./page.js";

const PAGE = 10;
const dialog = document.querySelector("dialog.search");
const [input, status, list, more] = ["input", "[role=status]", "ol", "[data-more]"].map((part) =>
  dialog.querySelector(part),
);
let waiting = [];
let latest = Promise.resolve();
let turn = 0;

/** As the build makes it of each name, so that capitals and punctuation do not count. */
const exact = (text) =>
  (
    text
      .toLowerCase()
      .normalize("NFC")
      .replace(/['’‘ʼ]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join("-");

/** Things with this very name come first, and among those the ones in the game being read. */
async function find(text) {
  const pagefind = await import(new URL("_search/pagefind.js", root));
  const view = houseShown() ? "whole" : "source";
  const named = await pagefind.search(null, { filters: { view, name: exact(text) || "-" } });
  const matching = await pagefind.search(text, { filters: { view } });
  const here = document.querySelector(".tabs .game")?.textContent;
  const ranked = await Promise.all(
    named.results.slice(0, 30).map(async (result) => {
      const { meta } = await result.data();
      return { result, rank: Number(meta.rank) * 2 + !meta.label.startsWith(`${here} ·`) };
    }),
  );
  const first = ranked.sort((a, b) => a.rank - b.rank).map(({ result }) => result);
  return [...first, ...matching.results.filter(({ id }) => !first.some((result) => result.id === id))];
}

/** A few words around the first match after the name. */
function excerpt({ content, locations, meta }) {
  const words = content.split(/\s+/);
  const skipped = meta.title.split(/\s+/).length;
  const start = Math.max(skipped, (locations.find((place) => place >= skipped) ?? 0) - 5);
  const parts = words.slice(start, start + 20).flatMap((word, place) => {
    if (!locations.includes(start + place)) return [word, " "];
    return [Object.assign(document.createElement("mark"), { textContent: word }), " "];
  });
  return [start > skipped ? "… " : "", ...parts, words.length > start + 20 ? "…" : ""];
}

function item(found) {
  const copy = dialog.querySelector("template").content.cloneNode(true);
  copy.querySelector("a").href = addressOf(found.meta.address);
  copy.querySelector("strong").textContent = found.meta.title;
  copy.querySelector("small").textContent = found.meta.label;
  if (found.meta.tag) copy.querySelector(".tag").textContent = found.meta.tag;
  else copy.querySelector(".tag").remove();
  copy.querySelector(".excerpt").append(...excerpt(found));
  return copy;
}

const items = (results) =>
  Promise.all(results.slice(0, PAGE).map(async (result) => item(await result.data())));

async function search() {
  const mine = ++turn;
  const text = input.value.trim();
  if (text && !list.children.length) status.textContent = "Searching…";
  try {
    const results = text ? await find(text) : [];
    const first = await items(results);
    if (mine !== turn) return;
    list.replaceChildren(...first);
    waiting = results.slice(PAGE);
    more.hidden = !waiting.length;
    status.textContent = text && (results.length ? count(results.length, "result") : "Nothing matches.");
  } catch {
    status.textContent = UNREACHABLE;
  }
}

function searchAgain() {
  latest = search();
}

input.addEventListener("input", searchAgain);
document.addEventListener("house", searchAgain);
dialog.querySelector("form").addEventListener("submit", async () => {
  await latest;
  list.querySelector("a")?.click();
});
more.addEventListener("click", async () => {
  const before = list.children.length;
  list.append(...(await items(waiting.splice(0, PAGE))));
  list.children[before].querySelector("a").focus();
  more.hidden = !waiting.length;
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.matches("[data-close]")) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...list.querySelectorAll("a")];
  if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
  // In a search box, the first Escape would only clear the text.
  if (event.key === "Escape") dialog.close();
  if (step) event.preventDefault();
});
searchAgain();
