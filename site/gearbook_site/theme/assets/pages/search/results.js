// The results in the search box. It imports only what every page has: see `load` in box.js.
import { addressOf, applies, count } from "../common/page.js";

const PAGE = 10;
const { games } = window.houseRules;
const dialog = document.querySelector("dialog.search");
const [status, list, more] = ["[role=status]", "ol", "[data-more]"].map((part) => dialog.querySelector(part));

function nothing() {
  const off = games.filter(({ id, key, usual }) => key === id && key !== usual);
  if (off.some(({ usual, withoutHouse }) => usual !== withoutHouse))
    return "Nothing matches, with house content off.";
  return off.length ? "Nothing matches in the book alone." : "Nothing matches.";
}

function linkTo({ address, formula }) {
  return addressOf(address) + (formula ? `#show=${encodeURI(formula)}` : "");
}

/** A function that shows what a text finds, as far as the result in some place, and gives the results. */
export function start(records, { searcher, excerpt }) {
  const searchers = {};
  let results = [];

  function item({ record, guess, marks }) {
    const copy = dialog.querySelector("template").content.cloneNode(true);
    copy.querySelector("a").href = linkTo(record);
    copy.querySelector("strong").textContent = record.name;
    copy.querySelector("small").textContent = record.label;
    const tag = copy.querySelector("[data-tag]");
    tag.textContent = record.tag;
    tag.classList.toggle("plain", !["house", "house values"].includes(record.tag));
    if (!record.tag) tag.remove();
    if (!guess) copy.querySelector("[data-guess]").remove();
    const parts = excerpt(record.words, marks).map((words, place) =>
      place % 2 ? Object.assign(document.createElement("mark"), { textContent: words }) : words,
    );
    copy.querySelector(".excerpt").append(...parts);
    return copy;
  }

  function showUpTo(place) {
    list.append(...results.slice(list.children.length, place - (place % PAGE) + PAGE).map(item));
    more.hidden = list.children.length === results.length;
  }

  function outcome() {
    if (!results.length) return nothing();
    return results[0].guess ? `Did you mean “${results[0].record.name}”?` : count(results.length, "result");
  }

  more.addEventListener("click", () => {
    const next = list.children.length;
    showUpTo(next);
    list.children[next].querySelector("a").focus();
  });

  return (text, place) => {
    const view = games.map(({ key }) => key).join();
    searchers[view] ??= searcher(records.filter(({ views }) => applies(views)));
    results = searchers[view](text, document.querySelector(".tabs .game")?.textContent);
    list.replaceChildren();
    dialog.scrollTop = 0;
    showUpTo(place);
    status.textContent = text && outcome();
    return results;
  };
}
