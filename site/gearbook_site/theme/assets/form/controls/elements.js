// The parts of form.html that several scripts reach.
import { holderOf } from "../../pages/common/inputs.js";

export const form = document.getElementById("_entry");
export const part = (name) => document.querySelector(`[data-${name}]`);
/** The name of the control for the value at a trail. */
export const inputName = (trail) => trail.join(".");
export const linkIn = (element, textContent, href) =>
  Object.assign(element.querySelector("a"), { textContent, href });

/** The holder of one of the entry's own fields, in whichever part of the form it is. */
export const holderFor = (key) =>
  [...form.querySelectorAll("[data-part]")].map((each) => holderOf(each, key)).find(Boolean);

/** A question comes before its field, which may be taller than the screen. */
export function focusIn(holder) {
  const fold = holder.closest("details");
  if (fold) fold.open = true;
  const question = holder.querySelector(":scope > [data-faults] > .error:has(.answers)");
  const control = question ?? holder.querySelector("input:enabled, select, textarea, button");
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "center" });
}
