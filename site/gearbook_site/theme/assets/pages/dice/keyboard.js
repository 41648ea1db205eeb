// A table with many dice is one stop for Tab, and the arrow keys move among them.
import { say } from "../common/toast.js";

/** Up to so many dice in a table are each a stop. */
const FEW = 12;
const BUTTON = "dice-roll[role=button]";
const lastFocused = new WeakMap();
let isExplained = false;

const isShown = (element) => element.checkVisibility();
const diceIn = (element) => [...(element?.querySelectorAll(BUTTON) ?? [])];
const isMany = (shown) => shown.length > FEW;

/** Filters and the choice of packs change which dice are shown, so the stops are set as Tab is pressed. */
function setStops(table) {
  const shown = diceIn(table).filter(isShown);
  const only = shown.includes(lastFocused.get(table)) ? lastFocused.get(table) : shown[0];
  for (const each of shown) {
    const tabIndex = isMany(shown) && each !== only ? -1 : 0;
    if (each.tabIndex !== tabIndex) each.tabIndex = tabIndex;
  }
}

/** Of some dice in other rows, the first that is in the same column, or else the first. */
function nextInColumn(from, others) {
  const placeOf = (each) => each.closest("td, th")?.cellIndex;
  const beyond = others.filter((each) => each.closest("tr") !== from.closest("tr"));
  return beyond.find((each) => placeOf(each) === placeOf(from)) ?? beyond[0];
}

const MOVES = {
  ArrowRight: (_, __, after) => after[0],
  ArrowLeft: (_, before) => before[0],
  ArrowDown: (from, _, after) => nextInColumn(from, after),
  ArrowUp: (from, before) => nextInColumn(from, before),
  Home: (_, before) => before.at(-1),
  End: (_, __, after) => after.at(-1),
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Tab") document.querySelectorAll("main table").forEach(setStops);
  if (!Object.hasOwn(MOVES, key) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!target.matches(`table ${BUTTON}`)) return;
  event.preventDefault();
  const shown = diceIn(target.closest("table")).filter(isShown);
  const place = shown.indexOf(target);
  MOVES[key](target, shown.slice(0, place).reverse(), shown.slice(place + 1))?.focus();
});

addEventListener("focusin", ({ target }) => {
  if (!target.matches(`table ${BUTTON}`)) return;
  const table = target.closest("table");
  lastFocused.set(table, target);
  if (isExplained || !target.matches(":focus-visible") || !isMany(diceIn(table).filter(isShown))) return;
  isExplained = true;
  say("Enter rolls. The arrow keys go to this table’s other dice.");
});
