// What the reader is comparing, as it is kept from page to page: one list for all games, with the one last seen at its end.
import { recall, remember } from "../common/page.js";
import { linkTo, oneOfEach, parse, write } from "../common/picks.js";

/** In a link, it says that the entries join the reader's comparison, and do not replace it. */
export const JOIN = "_add";
/** What the browser would not keep. It lasts for this page, and its reload. */
let unsaved = history.state?.unsavedComparisons;

export const kept = () => [...parse(unsaved ?? recall("compare")).keys()];

export function keep(ids) {
  const text = write(oneOfEach(ids));
  unsaved = remember("compare", text) ? undefined : text;
  history.replaceState({ ...history.state, unsavedComparisons: unsaved }, "");
}

export function addToComparison(id) {
  keep([...kept(), id]);
  location.assign(`${linkTo("compare", oneOfEach([id]))}&${JOIN}`);
}
