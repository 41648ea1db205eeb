// Under the ticks, the controls of each modifier that describes its value or may be taken again: one for each taking.
import { drawBracket } from "../common/inputs.js";
import { copyOf } from "../common/page.js";

const shelf = document.querySelector("[data-takings]");

function drawTaking(line, card, place, isOneOfSeveral, edit) {
  const [holder, remove] = line.children;
  const { name, value, modifier, called = `${modifier.name} ${value}` } = card.steps[place];
  const asked = card.askedAt(place);
  const choose = (text) => edit((ticks) => ticks.with(place, [name, text]));
  if (asked) drawBracket(holder, asked, name, value, choose);
  else holder.textContent = modifier.name;
  line.hidden = !asked && !isOneOfSeveral;
  remove.hidden = !isOneOfSeveral;
  remove.ariaLabel = `Remove ${called}`;
  remove.onclick = () => {
    // The button goes, and focus on a menu would open it on an iPhone.
    line.closest("fieldset").focus({ preventScroll: true });
    edit((ticks) => ticks.toSpliced(place, 1));
  };
}

function drawGroup(group, card, places, edit) {
  const [legend, lines, again] = group.children;
  const { name, modifier } = card.steps[places[0]];
  legend.textContent = modifier.name;
  while (lines.children.length > places.length) lines.lastChild.remove();
  for (const [n, place] of places.entries()) {
    const line = lines.children[n] ?? lines.appendChild(copyOf("_taking"));
    drawTaking(line, card, place, places.length > 1, edit);
  }
  const next = modifier.repeatable ? card.nextValue(modifier) : undefined;
  again.hidden = next === undefined;
  again.onclick = () => edit((ticks) => [...ticks, [name, next]]);
}

/** Each control stays in place, so that it keeps the focus. */
export function drawTakings(card, edit) {
  const isDrawn = ({ modifier, before }) => before && (modifier.input || modifier.repeatable);
  const names = new Set(card.steps.filter(isDrawn).map(({ name }) => name));
  const groups = new Map([...shelf.children].map((group) => [group.name, group]));
  for (const [name, group] of groups) if (!names.has(name)) group.remove();
  for (const name of names) {
    const group = groups.get(name) ?? shelf.appendChild(Object.assign(copyOf("_takings"), { name }));
    const places = [...card.steps.keys()].filter((place) => card.steps[place].name === name);
    drawGroup(group, card, places, edit);
  }
}
