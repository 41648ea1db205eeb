// A stat from a deck, with links to the entries that it names and their rules as tooltips.
import { addressOf } from "../common/page.js";
import { describe, make } from "../common/tips.js";

export const isWhollyHouse = ({ house, partly }) => Boolean(house && !partly);

function mark(node, house) {
  if (!house) return node;
  const span = make("span", { className: "house" });
  span.append(node);
  return span;
}

/** A stat's text, with a mark on each part that a pack gives. */
export const marked = ({ text, pieces, partly }) =>
  partly && pieces ? pieces.map(([words, , house]) => mark(words, house)) : [text];

/** The nodes for one of an entry's stats. */
export function withLinks({ text, pieces = [[text]] }, { traits }) {
  return pieces.map(([words, id, house]) => {
    if (!id) return mark(words, house);
    const link = make("a", { href: addressOf(id), textContent: words });
    const rule = traits.find((trait) => trait[2] === id)?.[1];
    if (rule) describe(link, id, link.cloneNode(true), make("p", { textContent: rule }));
    return mark(link, house);
  });
}
