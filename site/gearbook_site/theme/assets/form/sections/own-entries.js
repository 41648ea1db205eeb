// "Keep for my table", and the list of what is kept.

import { alike } from "../../engine/schema/shapes.js";
import { addressOf, copyOf } from "../../pages/common/page.js";
import { linkTo, oneOfEach } from "../../pages/common/picks.js";
import { button, say } from "../../pages/common/toast.js";
import { addToComparison } from "../../pages/storage/comparisons.js";
import { addToLoadout } from "../../pages/storage/loadouts.js";
import { keepOwn, ownEntries, ownEntry } from "../../pages/storage/own-entries.js";
import { linkIn, part } from "../controls/elements.js";

/** Changes what is kept under an id, with a way back. */
function replace(id, entry, words, redraw) {
  const before = ownEntry(id);
  if (!keepOwn(id, entry)) {
    if (!entry?.picture) return say("This browser keeps nothing, so copy the link instead.");
    const { picture, ...rest } = entry;
    return replace(id, rest, `${words} This browser has no room for its picture.`, redraw);
  }
  const undo = button("Undo", () => {
    keepOwn(id, before);
    say("It is as it was.");
    redraw();
  });
  say(words, ...(before ? [undo] : []));
  redraw();
}

function rowOf([id, { fields, link }], redraw) {
  const row = copyOf("_own");
  const find = (name) => row.querySelector(`[data-do=${name}]`);
  linkIn(row, fields.name, addressOf("_form") + link);
  find("loadout").onclick = () => addToLoadout([id]);
  find("compare").onclick = () => addToComparison(id);
  find("card").href = linkTo("cards", oneOfEach([id]));
  find("remove").ariaLabel = `Remove ${fields.name}`;
  find("remove").onclick = () => replace(id, null, `${fields.name} is removed.`, redraw);
  return row;
}

export function drawOwn() {
  const rows = ownEntries().map((each) => rowOf(each, drawOwn));
  part("own").hidden = !rows.length;
  part("own").lastChild.replaceChildren(...rows);
}

/** `keepable` is `[id, entry]`, or nothing while the draft has errors. */
export function drawKeeping(keepable) {
  const [id, entry] = keepable || [];
  const kept = id && ownEntry(id);
  const redraw = () => drawKeeping(keepable);
  const keep = part("keep-own");
  // It is not disabled once pressed, or it would lose the focus.
  keep.disabled = !keepable;
  keep.onclick = () => {
    const isOther = ownEntry(id) && !alike(ownEntry(id).fields, entry.fields);
    const words = `${entry.fields.name} is kept${isOther ? ", in place of your earlier one" : ""}.`;
    if (!alike(ownEntry(id), entry)) replace(id, entry, words, redraw);
  };
  part("kept").replaceChildren(...(kept ? [rowOf([id, kept], redraw)] : []));
  part("outdated").hidden = !kept || (alike(kept.fields, entry.fields) && alike(kept.picture, entry.picture));
}
