// Makes the dice in a text into buttons. The elements are our own, so no style or script takes them for others.
import { findDice } from "./finder.js";

const LIVE = "[aria-live], [role=status]";
/** For a node, the whole text and the usual die with which it was last marked. */
const markedAs = new WeakMap();

function unmarked(node) {
  if (node instanceof Text) return node;
  const plain = new Text(node.textContent);
  node.replaceWith(plain);
  return plain;
}

/** Where dice are split over several nodes, each part takes a tap, and the first is the button. */
function button(part, words, dice, isFirst, holder) {
  const made = document.createElement("dice-roll");
  made.append(part);
  made.dataset.dice = dice;
  if (part !== words) made.dataset.words = words;
  if (!isFirst) return Object.assign(made, { ariaHidden: "true" });
  made.role = "button";
  made.ariaDescription = "Roll";
  if (part !== words) made.ariaLabel = words;
  // `keyboard.js` gives a table its stops, and a tooltip has none.
  made.tabIndex = holder.closest("table, .tip") ? -1 : 0;
  return made;
}

/** One element in place of one text node, so that its parent has as many children as before, and the same layout. */
function wrapped(node, offset, text, found) {
  const whole = document.createElement("dice-text");
  const last = offset + node.length;
  let place = offset;
  for (const { start, end, dice } of found) {
    const [from, to] = [Math.max(start, offset), Math.min(end, last)];
    if (from >= to) continue;
    if (place < from) whole.append(text.slice(place, from));
    whole.append(
      button(text.slice(from, to), text.slice(start, end), dice, from === start, node.parentElement),
    );
    place = to;
  }
  if (place === offset) return null;
  if (place < last) whole.append(text.slice(place, last));
  return whole;
}

/** `nodes` hold the `text` between them. If it `isLate`, a live region has already spoken them. */
export function mark({ nodes, text, usualDie }, isLate) {
  const state = `${usualDie} ${text}`;
  if (nodes.every((node) => markedAs.get(node) === state)) return;
  const found = findDice(text, usualDie);
  let offset = 0;
  for (const node of nodes.map(unmarked)) {
    const whole = wrapped(node, offset, text, found);
    offset += node.length;
    if (whole && isLate && node.parentElement.closest(LIVE)) whole.ariaLive = "off";
    if (whole) node.replaceWith(whole);
    markedAs.set(whole ?? node, state);
  }
}
