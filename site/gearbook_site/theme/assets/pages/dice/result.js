// Shows a roll in the toast, which moves nothing on the page and is spoken by a screen reader.
import { copyOf } from "../common/page.js";
import { say } from "../common/toast.js";

/** More dice than this are folded away under their total. */
const IN_VIEW = 20;
const REMEMBERED = 3;
let last = { words: "", totals: [] };

const format = (whole) => whole.toLocaleString("en").replace("-", "−");

function face(number, sides) {
  const copy = copyOf("_face");
  copy.textContent = sides === "F" && number > 0n ? `+${number}` : format(number);
  return copy;
}

/** `3 + 5`, or `(3 + 5) × 10`. */
function termOf({ number, sides, times, faces }, isByDigits) {
  const joiner = isByDigits ? " and " : sides === "F" ? " " : " + ";
  const parts = faces.flatMap((each) => [joiner, face(each, sides)]).slice(1);
  const isGrouped = faces.length > 1 && (number < 0n || times > 1n);
  return [...(isGrouped ? ["(", ...parts, ")"] : parts), ...(times > 1n ? [` × ${format(times)}`] : [])];
}

function sumOf({ terms, fixed, isByDigits }) {
  const parts = terms.flatMap((term) => [term.number < 0n ? " − " : " + ", ...termOf(term, isByDigits)]);
  if (fixed) parts.push(fixed < 0n ? ` − ${format(-fixed)}` : ` + ${format(fixed)}`);
  return parts[0] === " + " ? parts.slice(1) : parts;
}

/** The count tells a roll from the one before where both come out the same, which would else not be spoken. */
function history(words, total) {
  const before = words === last.words ? last.totals : [];
  last = { words, totals: [format(total), ...before] };
  return before.length ? `Roll ${last.totals.length}. Before: ${before.slice(0, REMEMBERED).join(", ")}` : "";
}

/** It keeps clear of what was tapped, which may be tapped again. */
function sayBeside(element, copy) {
  say(copy);
  const toast = copy.closest(".toast").getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  copy.classList.toggle("high", bottom > toast.top - 16 && top > innerHeight / 2);
}

/** `words` are the dice as the page has them, and `row` is what came up in a roll table. */
export function showRoll(element, words, rolled, row = "") {
  const copy = copyOf("_roll");
  const part = (name) => copy.querySelector(`[data-${name}]`);
  const sum = sumOf(rolled);
  const count = rolled.terms.flatMap(({ faces }) => faces).length;
  part("words").textContent = words;
  part("total").textContent = format(rolled.total);
  part("row").textContent = row;
  part("before").textContent = history(words, rolled.total);
  if (count > IN_VIEW) part("each").append(...sum);
  else {
    part("each").parentElement.remove();
    if (sum.length > 1) part("sum").append(...sum, " = ");
  }
  sayBeside(element, copy);
}

export function refuseRoll(element, words, most) {
  const copy = copyOf("_no-roll");
  copy.textContent = `${words} is too many dice. The most in one roll is ${format(most)}.`;
  sayBeside(element, copy);
}
