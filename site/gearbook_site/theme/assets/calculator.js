// A question as a form. It is answered here, by the same formulas that `gearbook ask` runs.
import { answer, figure } from "./formulas/asking.js";
import { ABSENT } from "./formulas/running.js";
import { equal, written } from "./formulas/values.js";
import { addressOf, copyOf, fetchJson, houseShown, repeat } from "./page.js";

/** A game's rules, with its packs or without. */
async function rulesOf(game) {
  const { whole, source } = await fetchJson(`_rules/${game}.json`);
  const without = Object.entries(whole).map(([name, part]) => [name, { ...part, ...source[name] }]);
  return () => (houseShown() ? whole : Object.fromEntries(without));
}

/** What the reader has set, by question. A page may hold one twice: with house content, and without. */
const sets = new Map();

const same = (one, other) => one === other || (one !== ABSENT && other !== ABSENT && equal(one, other));

/** A menu, or else a box to type in. What the reader is typing is never rewritten. */
function draw(label, run, { input, limits, choices, value, own, objection }, set) {
  const tag = choices ? "select" : "input";
  if (!label.querySelector(tag)) {
    label.querySelector("select, input")?.remove();
    label.append(Object.assign(document.createElement(tag), { name: input.name }));
  }
  const control = label.lastChild;
  const units = run.units(input.display.measure);
  const unit = !choices && (input.display.unit ?? units?.[0][0]);
  label.firstChild.textContent = input.display.title + (unit ? ` (${unit})` : "");
  control.setAttribute("aria-invalid", Boolean(objection));
  if (choices) {
    const offered = input.optional && !("default" in input) ? [ABSENT, ...choices] : choices;
    const texts = offered.map((each) =>
      each === ABSENT || each === null ? "—" : figure(run, each, input.display),
    );
    if (texts.join("\n") !== [...control.options].map(({ text }) => text).join("\n")) {
      control.replaceChildren(...texts.map((text) => new Option(text)));
    }
    control.selectedIndex = offered.findIndex((each) => same(each, value));
    control.oninput = () => {
      const chosen = offered[control.selectedIndex];
      if (chosen !== ABSENT && same(chosen, own)) set.delete(input.name);
      else set.set(input.name, chosen);
    };
    return;
  }
  // A phone's pad of digits has no minus, and no letters for a unit.
  const least = limits.minimum ?? limits.exclusiveMinimum;
  const pad =
    least?.sign >= 0 && !(units?.length > 1) && { integer: "numeric", number: "decimal" }[input.form];
  Object.assign(control, { inputMode: pad || "text", autocomplete: "off", autocapitalize: "off" });
  control.placeholder = "default" in input ? written(run.defaultOf(input)) : "";
  const typed = set.has(input.name) ? set.get(input.name) : value;
  if (typeof set.get(input.name) !== "string" || control !== document.activeElement) {
    control.value = typed === ABSENT || typed === null ? "" : written(typed);
  }
  control.oninput = () => set.set(input.name, control.value.replace(/^(-?\d+),(\d\d?)$/, "$1.$2"));
  control.onfocus = () => control.select();
}

function answered({ run, figures, refusal, steps, rulings }) {
  const copy = copyOf("_calculator");
  repeat(copy.querySelector(".figures div"), figures, (each, [label, value]) => {
    each.firstChild.textContent = label;
    each.lastChild.textContent = value;
  });
  copy.querySelector(".figures").hidden = !figures.length;
  copy.querySelector(".refusal").textContent = refusal;
  repeat(copy.querySelector("li"), steps, (step, text) => step.append(text));
  repeat(copy.querySelector(".rests span"), rulings, (ruling, id) => {
    Object.assign(ruling.firstChild, { href: addressOf(id), textContent: run.rules.rulings[id] });
  });
  copy.querySelector(".rests").hidden = !rulings.length;
  return copy;
}

export async function start(calculator) {
  const rules = await rulesOf(calculator.dataset.game);
  if (calculator.querySelector("form")) return;
  const form = copyOf("_calculator");
  const [inputs, ...parts] = form.children;
  const sample = inputs.firstElementChild;
  const opening = JSON.parse(calculator.dataset.start);
  const set = sets.get(opening.question) ?? new Map();
  sets.set(opening.question, set);
  const labels = new Map();

  function show() {
    const found = answer(rules(), opening, set);
    const shown = found.inputs.map((settled) => {
      const { name } = settled.input;
      if (!labels.has(name)) labels.set(name, sample.cloneNode(true));
      draw(labels.get(name), found.run, settled, set);
      return labels.get(name);
    });
    const asked = rules().questions[opening.question].inputs.flatMap(({ name }) => labels.get(name) ?? []);
    if (asked.length !== inputs.children.length || shown.some((label) => !label.parentElement)) {
      inputs.replaceChildren(...asked);
    }
    const [, ...made] = answered(found).children;
    parts.forEach((part, place) => {
      part.hidden = made[place].hidden;
      part.replaceChildren(...made[place].childNodes);
    });
  }

  form.addEventListener("input", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("house", show);
  show();
  calculator.append(form);
}
