// An input as a control in its label, for calculators and for a loadout's character. `set` holds only text.
import { figure } from "./formulas/asking.js";
import { spelled } from "./formulas/inputs.js";
import { ABSENT } from "./formulas/running.js";
import { equal, written } from "./formulas/values.js";
import { copyOf, repeat } from "./page.js";

const same = (one, other) => one === other || (one !== ABSENT && other !== ABSENT && equal(one, other));
const wordsFor = (run, input, value) =>
  value === ABSENT || value === null ? "—" : figure(run, value, input.display);

function menu(control, run, { input, value, own }, set, offered) {
  const texts = offered.map((each) => wordsFor(run, input, each));
  if (texts.join("\n") !== [...control.options].map(({ text }) => text).join("\n")) {
    control.replaceChildren(...texts.map((text) => new Option(text)));
  }
  control.selectedIndex = offered.findIndex((each) => same(each, value));
  control.oninput = () => {
    const chosen = offered[control.selectedIndex];
    if (chosen !== ABSENT && same(chosen, own)) set.delete(input.name);
    else set.set(input.name, spelled(chosen));
  };
}

function ticks(control, run, { input, value, choices }, set) {
  if (!control.oninput) {
    repeat(control.querySelector("label"), choices, (label, each) =>
      label.append(wordsFor(run, input, each)),
    );
  }
  const boxes = [...control.querySelectorAll("input")];
  const ticked = value === ABSENT ? [] : value;
  for (const [n, box] of boxes.entries()) box.checked = ticked.some((each) => same(each, choices[n]));
  control.oninput = () => set.set(input.name, spelled(choices.filter((_, n) => boxes[n].checked)));
}

/** What the reader is typing is never rewritten. */
function box(control, run, { input, limits, value }, set) {
  // A phone's pad of digits has no minus, and no letters for a unit.
  const least = limits.minimum ?? limits.exclusiveMinimum;
  const isBare = least?.sign >= 0 && !(run.units(input.display.measure)?.length > 1);
  control.inputMode = (isBare && { integer: "numeric", number: "decimal" }[input.form]) || "text";
  control.placeholder = "default" in input ? written(run.defaultOf(input)) : "";
  const typed = set.get(input.name) ?? value;
  if (!set.has(input.name) || control !== document.activeElement) {
    control.value = typed === ABSENT || typed === null ? "" : written(typed);
  }
  control.oninput = () => set.set(input.name, control.value.replace(/^(-?\d+),(\d\d?)$/, "$1.$2"));
  control.onfocus = () => control.select();
}

function fixed(control, run, { input, value }) {
  control.textContent = wordsFor(run, input, value);
}

function draw(holder, run, settled, set) {
  const { input, choices, objection } = settled;
  const offered = choices && input.optional && !("default" in input) ? [ABSENT, ...choices] : choices;
  const [sort, fill] = input.many
    ? ["ticks", ticks]
    : !offered
      ? ["box", box]
      : offered.length > 1
        ? ["menu", menu]
        : ["fixed", fixed];
  if (holder.dataset.sort !== sort) holder.replaceChildren(copyOf(`_${sort}`));
  holder.dataset.sort = sort;
  const [title, control] = holder.firstChild.children;
  const unit = !choices && (input.display.unit ?? run.units(input.display.measure)?.[0][0]);
  title.textContent = input.display.title + (unit ? ` (${unit})` : "");
  control.setAttribute("name", input.name);
  if (sort === "box") control.setAttribute("aria-invalid", Boolean(objection));
  fill(control, run, settled, set, offered);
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
