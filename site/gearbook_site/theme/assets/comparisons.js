// What the reader is comparing, as it is kept from page to page.
import { recall, remember } from "./page.js";
import { linkTo, oneOfEach, parse, write } from "./picks.js";

export const MOST_COMPARED = 4;

export function addToComparison(id) {
  const others = [...parse(recall("compare")).keys()].filter((each) => each !== id);
  const alike = others.filter((each) => each.split("/")[1] === id.split("/")[1]);
  const picks = oneOfEach([...alike, id].slice(-MOST_COMPARED));
  remember("compare", write(picks));
  location.assign(linkTo("compare", picks));
}
