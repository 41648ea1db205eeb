// The reader's loadouts, as they are kept in this browser.
import { recall, remember } from "./page.js";
import { linkTo, parse, write } from "./picks.js";
import { say } from "./toast.js";

export function addToLoadout(ids) {
  const picks = parse(recall("loadout"));
  for (const id of ids) picks.set(id, (picks.get(id) ?? 0) + 1);
  remember("loadout", write(picks));
  const link = Object.assign(document.createElement("a"), {
    href: linkTo("loadout", picks),
    textContent: "See it",
  });
  say(ids.length === 1 ? `${picks.get(ids[0])} in your loadout.` : "Added.", link);
}
