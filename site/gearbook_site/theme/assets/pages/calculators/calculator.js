// A question as a form. It is answered here, by the same formulas that `gearbook ask` runs.
import { inFormWords } from "../../engine/display/refusals.js";
import { formatResult } from "../../engine/display/values.js";
import { answer, piecesOf } from "../../engine/formulas/runner/questions.js";
import { drawInputs, holderOf } from "../common/inputs.js";
import { addressOf, copyOf, repeat } from "../common/page.js";

function marked([words, isHouse]) {
  if (!isHouse) return words;
  return Object.assign(document.createElement("span"), { className: "house", textContent: words });
}

function answered({ run, inputs, answers, refusal, notes, steps, rulings }) {
  const copy = copyOf("_calculator");
  repeat(copy.querySelector(".figures div"), answers, (each, { shape, value, isHouse }) => {
    each.firstChild.textContent = shape.title;
    each.lastChild.textContent = formatResult(run, value, shape);
    each.lastChild.classList.toggle("house", isHouse);
  });
  copy.querySelector(".figures").hidden = !answers.length;
  copy.querySelector(".refusal").textContent = [refusal, ...notes]
    .filter(Boolean)
    .map((text) => inFormWords(text, run, inputs))
    .join(" ");
  repeat(copy.querySelector("li"), steps, (item, step) => item.append(...piecesOf(run, step).map(marked)));
  repeat(copy.querySelector(".rests span"), rulings, (ruling, id) => {
    Object.assign(ruling.firstChild, { href: addressOf(id), textContent: run.rules.rulings[id] });
  });
  copy.querySelector(".rests").hidden = !rulings.length;
  return copy;
}

/** `set` has what the reader has chosen or typed. */
export function start(calculator, rules, set) {
  if (calculator.querySelector("form")) return;
  const form = copyOf("_calculator");
  const [inputs, ...parts] = form.children;
  const opening = JSON.parse(calculator.dataset.start);

  function show() {
    // These rules may not have its question.
    if (calculator.closest("[data-away]")) return;
    // The page's ticked modifiers, if any.
    const entry = opening.entry && (calculator.modify?.(opening.entry) ?? opening.entry);
    const found = answer(rules(), { ...opening, entry }, set);
    drawInputs(inputs, found.run, found.inputs, set, rules().questions[opening.question].inputs);
    for (const { input, isMoot } of found.inputs) holderOf(inputs, input.name).hidden = Boolean(isMoot);
    const [, ...made] = answered(found).children;
    parts.forEach((part, place) => {
      part.hidden = made[place].hidden;
      part.replaceChildren(...made[place].childNodes);
    });
  }

  form.addEventListener("input", show);
  form.addEventListener("modified", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("house", show);
  show();
  calculator.append(form);
}
