// An input as a control in its label, for calculators, modifiers and a loadout's character. `set` holds only text.
// The entry form makes its controls of the same parts.
import { formatResult } from "../../engine/display/values.js";
import { readInput, spelled, spelling } from "../../engine/formulas/runner/inputs.js";
import { mayBeUnknown } from "../../engine/formulas/runner/run.js";
import { ABSENT, equal, toText } from "../../engine/formulas/values.js";
import { copyOf, repeat } from "./page.js";

const isSame = (one, other) => one === other || (one !== ABSENT && other !== ABSENT && equal(one, other));
const wordsFor = (run, input, value) =>
  value === ABSENT || value === null ? "—" : formatResult(run, value, input.shape);

/** The control of a sort that a holder has, under this title. It is made anew only if the sort is another. */
export function controlIn(holder, sort, title, name) {
  if (holder.dataset.sort !== sort) holder.replaceChildren(copyOf(`_${sort}`));
  holder.dataset.sort = sort;
  const [heading, control] = holder.firstChild.children;
  heading.textContent = title;
  control.setAttribute("name", name);
  return control;
}

export function fillMenu(control, offered, words, isChosen, choose) {
  const texts = offered.map(words);
  if (texts.join("\n") !== [...control.options].map(({ textContent }) => textContent).join("\n")) {
    control.replaceChildren(...texts.map((text) => new Option(text)));
  }
  control.selectedIndex = offered.findIndex(isChosen);
  control.oninput = () => choose(offered[control.selectedIndex]);
}

export function fillTicks(control, offered, words, isChosen, choose) {
  if (!control.oninput)
    repeat(control.querySelector("label"), offered, (label, each) => label.append(words(each)));
  const boxes = [...control.querySelectorAll("input")];
  for (const [n, box] of boxes.entries()) box.checked = isChosen(offered[n]);
  control.oninput = () => choose(offered.filter((_, n) => boxes[n].checked));
}

/** A phone's pad of digits has no minus, and no letters for a unit, so it is only for what `isBare`. */
export function keypad(form, isBare) {
  if (!isBare) return "text";
  return { integer: "numeric", number: "decimal" }[form] ?? "text";
}

/** Where decimals are written with a comma, a phone's pad has no point. `1,250` is left for `readInput`. */
const withPoint = (text) => text.replace(/^(-?\d+),(\d\d?)$/, "$1.$2");

function menu(control, run, { input, value, own }, set, offered) {
  const words = (each) => wordsFor(run, input, each);
  function choose(chosen) {
    if (chosen !== ABSENT && isSame(chosen, own)) set.delete(input.name);
    else set.set(input.name, spelled(chosen));
  }
  fillMenu(control, offered, words, (each) => isSame(each, value), choose);
}

function ticks(control, run, { input, value, choices }, set) {
  const words = (each) => wordsFor(run, input, each);
  const isTicked = (choice) => value !== ABSENT && value.some((each) => isSame(each, choice));
  fillTicks(control, choices, words, isTicked, (ticked) => set.set(input.name, spelled(ticked)));
}

function prepareBox(control, run, input, limits) {
  const least = limits.minimum ?? limits.exclusiveMinimum;
  const isBare = least?.sign >= 0 && !(run.units(input.shape.measure)?.length > 1);
  control.inputMode = keypad(input.form, isBare);
  control.placeholder = "default" in input ? toText(run.defaultOf(input)) : "";
}

/** What the reader is typing is never rewritten. */
function box(control, run, { input, limits, value }, set) {
  prepareBox(control, run, input, limits);
  const typed = set.get(input.name) ?? value;
  if (!set.has(input.name) || control !== document.activeElement) {
    control.value = typed === ABSENT || typed === null ? "" : toText(typed);
  }
  control.oninput = () => set.set(input.name, withPoint(control.value));
  control.onfocus = () => control.select();
}

function fixed(control, run, { input, value }) {
  control.textContent = wordsFor(run, input, value);
}

const CONTROLS = { ticks, box, menu, fixed };

function sortOf(input, offered) {
  if (input.many) return "ticks";
  if (!offered) return "box";
  return offered.length > 1 ? "menu" : "fixed";
}

const unitOf = (run, { shape }) => shape.unit ?? run.units(shape.measure)?.[0][0];

function draw(holder, run, settled, set) {
  const { input, choices, objection } = settled;
  const offered = choices && mayBeUnknown(input) ? [ABSENT, ...choices] : choices;
  const sort = sortOf(input, offered);
  const unit = !choices && unitOf(run, input);
  const control = controlIn(holder, sort, input.shape.title + (unit ? ` (${unit})` : ""), input.name);
  if (sort === "box") control.setAttribute("aria-invalid", Boolean(objection));
  control.classList.toggle("house", Boolean(settled.isHouse));
  CONTROLS[sort](control, run, settled, set, offered);
}

/** `1 to 50 ft`, or as much of that as there is. */
function boundsInWords(run, input, limits) {
  const { minimum, maximum } = limits;
  const words = {
    minimum: "at least",
    exclusiveMinimum: "over",
    maximum: "at most",
    exclusiveMaximum: "under",
  };
  const bounds = Object.keys(words).filter((key) => limits[key]);
  const each = bounds.map((key) => `${words[key]} ${toText(limits[key])}`);
  const span = minimum && maximum ? `${toText(minimum)} to ${toText(maximum)}` : each.join(", ");
  return `${span} ${unitOf(run, input) ?? ""}`.trim();
}

/**
 * The value in a modifier's brackets, for what `askedFor` gives. Unlike a calculator's, it is never moved to one that is
 * allowed: what a link or a file has stays to be seen. `choose` is given its new text.
 */
export function drawBracket(holder, { run, input, limits, choices }, name, text, choose) {
  const { value, objection } = readInput(run, input, { ...limits, choices }, text);
  if (choices) {
    const chosen = objection ? text : spelling(value);
    const words = new Map(choices.map((choice) => [spelling(choice), wordsFor(run, input, choice)]));
    const offered = [...words.keys()];
    if (objection && text) offered.unshift(text);
    if (!text || mayBeUnknown(input)) offered.unshift("");
    const control = controlIn(holder, "menu", input.shape.title, name);
    fillMenu(
      control,
      offered,
      (each) => words.get(each) ?? (each || "—"),
      (each) => each === chosen,
      choose,
    );
    return control;
  }
  const bounds = boundsInWords(run, input, limits);
  const control = controlIn(holder, "box", input.shape.title + (bounds ? ` (${bounds})` : ""), name);
  const typed = () => withPoint(control.value.replace(/[()]/g, "").trim());
  prepareBox(control, run, input, limits);
  control.setAttribute("aria-invalid", Boolean(text && objection));
  if (control !== document.activeElement && typed() !== text) control.value = text;
  control.oninput = () => choose(typed());
  return control;
}

/** Each control stays in place, so that it keeps the focus; so does one that is `asked` but not yet settled. */
export function drawInputs(element, run, inputs, set, asked = inputs.map(({ input }) => input)) {
  for (const holder of [...element.children]) {
    if (!asked.some(({ name }) => name === holder.dataset.input)) holder.remove();
  }
  for (const settled of inputs) {
    const { name } = settled.input;
    const holder = holderOf(element, name) ?? element.appendChild(document.createElement("div"));
    holder.dataset.input = name;
    draw(holder, run, settled, set);
  }
}

export const holderOf = (element, name) =>
  [...element.children].find(({ dataset }) => dataset.input === name);
