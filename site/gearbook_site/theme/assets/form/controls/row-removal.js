// Removing a row of a list or a group, with a way to undo that.

import { button, say } from "../../pages/common/toast.js";
import { merged } from "../draft/merge.js";

let restore;

/** A row that was taken from one file is not to be put back in another. */
export const forgetRemoval = () => restore?.remove();

/** Takes a row out at one tap, so it can be put back. */
export function removeRow(holder, run, { title, shape, value, set }, left) {
  restore = button("Undo", () => {
    const { field } = holder.parentElement;
    field.set(merged(run, left, value, field.value ?? undefined, shape));
    say("It is back.");
  });
  set(Object.keys(left).length ? left : undefined);
  holder.querySelector(":scope > fieldset > .actions button").focus();
  say(`Removed from ${title}.`, restore);
}
