// What the reader has removed, kept so that it can be put back after a reload, or on a later visit.
import { recall, remember } from "../common/page.js";
import { button, say } from "../common/toast.js";

const MOST = 50;

/** One page's removals, the oldest first. Each has its `words`. They are read afresh, since tabs share them. */
export function removalsOf(page) {
  const name = `removed ${page}`;
  return {
    all: () => history.state?.unsavedRemovals ?? JSON.parse(recall(name) || "[]"),
    keep(removals) {
      const last = removals.slice(-MOST);
      const isKept = remember(name, last.length ? JSON.stringify(last) : "");
      if (isKept && !history.state?.unsavedRemovals) return;
      history.replaceState({ ...history.state, unsavedRemovals: isKept ? undefined : last }, "");
    },
  };
}

export const offerUndo = ({ words }, undo) => say(words, button("Undo", undo));

/** After an undo, with the removal that came before, if there is one. */
export function sayUndone(earlier, undo) {
  if (earlier) say(`That is undone. Before it: ${earlier.words}`, button("Undo", undo));
  else say("That is undone.");
}

/** Puts what was `taken` back among the keys that there are `now`, each after the one that it followed `before`. */
export function putBack(now, before, taken) {
  const keys = [...now];
  let place = 0;
  for (const key of before) {
    if (keys.includes(key)) place = keys.indexOf(key) + 1;
    else if (taken.includes(key)) keys.splice(place++, 0, key);
  }
  return keys;
}
