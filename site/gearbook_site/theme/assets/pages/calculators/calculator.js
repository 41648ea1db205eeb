// A question as a form. It is answered here, by the same formulas that `gearbook ask` runs.

import { capitalised } from "../../engine/base/numbers.js";
import { ABSENT } from "../../engine/formulas/runner/operations.js";
import { answer, figure } from "../../engine/formulas/runner/questions.js";
import { drawInputs, holderOf } from "../common/inputs.js";
import { addressOf, copyOf, repeat } from "../common/page.js";

/** A refusal is written for the command line. Here its inputs have titles, and are set rather than given. */
function inFormWords(text, run, inputs) {
  const told = text.replace(/(leave out |give )?`([^`=]*)(?:=([^`]*))?`/g, (_, verb = "", name, typed) => {
    const { input, choices } = inputs.find((each) => each.input.name === name) ?? {};
    if (!input) return verb + (typed ? `${name} ${typed}` : name.replaceAll("_", " "));
    const title = `“${input.display.title}”`;
    if (verb === "leave out ") {
      const usual = run.defaultOf(input);
      if (usual === ABSENT) return choices ? `set ${title} to —` : `clear ${title}`;
      return `set ${title} to ${figure(run, usual, input.display)}`;
    }
    const value = typed && figure(run, { true: true, false: false }[typed] ?? typed, input.display);
    return `${verb && "set "}${title}${typed ? `${verb ? " to" : ""} ${value}` : ""}`;
  });
  return told && capitalised(told).replace(/(?<![.!?])$/, ".");
}

function answered({ run, inputs, figures, refusal, notes, steps, rulings }) {
  const copy = copyOf("_calculator");
  repeat(copy.querySelector(".figures div"), figures, (each, [label, value]) => {
    each.firstChild.textContent = label;
    each.lastChild.textContent = value;
  });
  copy.querySelector(".figures").hidden = !figures.length;
  copy.querySelector(".refusal").textContent = [refusal, ...notes]
    .filter(Boolean)
    .map((text) => inFormWords(text, run, inputs))
    .join(" ");
  repeat(copy.querySelector("li"), steps, (step, text) => step.append(text));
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
