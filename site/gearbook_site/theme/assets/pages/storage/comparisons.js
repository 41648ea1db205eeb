// What the reader is comparing, as it is kept from page to page.
import { recall, remember } from "../common/page.js";
import { linkTo, oneOfEach, parse, write } from "../common/picks.js";

export const kept = () => [...parse(recall("compare")).keys()];
export const keep = (ids) => remember("compare", write(oneOfEach(ids)));

export function addToComparison(id) {
  const ids = [...kept(), id];
  keep(ids);
  location.assign(linkTo("compare", oneOfEach(ids)));
}
