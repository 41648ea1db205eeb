// A stat from a deck, with links to the entries that it names and their rules as tooltips.
import { HOUSE } from "../../engine/cards/marks.js";
import { addressOf } from "../common/page.js";
import { describe, make } from "../common/tips.js";

/** Says whose the value in an element is, as `marked` does in `packs.html`. */
export function setMark(element, mark) {
  if (mark) element.classList.add(mark === HOUSE ? "house" : "edition");
  if (mark && mark !== HOUSE) element.title = mark;
  return element;
}

/** Fills in the tag that says whose an entry is. The book's own has none. */
export function setTag(tag, mark) {
  tag.textContent = mark;
  tag.classList.toggle("plain", mark !== HOUSE);
  if (!mark) tag.remove();
}

function withMark(node, mark) {
  if (!mark) return node;
  const span = setMark(make("span"), mark);
  span.append(node);
  return span;
}

/** A stat's text, with a mark on each part that a pack gives. */
export const marked = ({ text, pieces, partly }) =>
  partly && pieces ? pieces.map(([words, , mark]) => withMark(words, mark)) : [text];

/** The nodes for one of an entry's stats. */
export function withLinks({ text, pieces = [[text]] }, { traits }) {
  return pieces.map(([words, id, mark]) => {
    if (!id) return withMark(words, mark);
    const link = make("a", { href: addressOf(id), textContent: words });
    const rule = traits.find((trait) => trait[2] === id)?.[1];
    if (rule) describe(link, id, link.cloneNode(true), make("p", { textContent: rule }));
    return withMark(link, mark);
  });
}
