// Tap to roll. `frame/dice-loader.js` fetches this for a page that has dice.
import { parseDice } from "../../engine/base/dice.js";
import { hush } from "../common/toast.js";
import "./keyboard.js";
import { refuseRoll, showRoll } from "./result.js";
import { headingFor, rollTable } from "./roll-tables.js";
import { countOf, MOST_DICE, roll, rollDigits } from "./roller.js";

export { mark } from "./marks.js";

/** `heading` is that of a column which may hold the results. */
function rollAndShow(element, words, dice, heading) {
  if (countOf(dice) > MOST_DICE) {
    refuseRoll(element, words, MOST_DICE);
    return;
  }
  const table = heading && rollTable(heading, dice);
  const isByDigits = table ? table.isByDigits : `${dice}` === "d66";
  const rolled = isByDigits ? rollDigits() : roll(dice);
  showRoll(element, words, rolled, table?.markRow(rolled.total));
}

export function rollByButton(button) {
  const heading = button.closest("dd").querySelector("thead tr").cells[button.dataset.rollColumn];
  rollAndShow(button, heading.dataset.roll, parseDice(heading.dataset.roll), heading);
}

function rollMarked(element) {
  const { dice, words = element.textContent } = element.dataset;
  rollAndShow(element, words, parseDice(dice), headingFor(element));
}

// What is around the dice, such as a row that unfolds at a tap, must not take the tap too.
document.addEventListener(
  "click",
  (event) => {
    if (!event.target.matches("dice-roll")) return;
    event.stopPropagation();
    rollMarked(event.target);
  },
  { capture: true },
);
// A double click is two rolls, and selects no word.
addEventListener("mousedown", (event) => {
  if (event.detail > 1 && event.target.matches("dice-roll")) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector(".toast .roll")) hush();
  if (!["Enter", " "].includes(event.key) || !event.target.matches("dice-roll")) return;
  event.preventDefault();
  if (!event.repeat) rollMarked(event.target);
});
