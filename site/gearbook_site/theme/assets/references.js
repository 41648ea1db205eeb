// A stat from a deck, with links to the entries that it names and their rules as tooltips.
import { addressOf } from "./page.js";
import { describe, make } from "./tips.js";

/** The nodes for one of an entry's stats. */
export function withLinks({ text, pieces = [[text]] }, { traits }) {
  return pieces.map(([words, id]) => {
    if (!id) return words;
    const link = make("a", { href: addressOf(id), textContent: words });
    const rule = traits.find((trait) => trait[2] === id)?.[1];
    if (rule) describe(link, id, link.cloneNode(true), make("p", { textContent: rule }));
    return link;
  });
}
