// Opens a page's calculators, whose code is fetched only then, and keeps what is set in them for Back.
import { rulesOf } from "../common/rule-files.js";

const calculators = [...document.querySelectorAll(".calculator")];
const kept = history.state?.calculators ?? {};
/** What the reader has set, by question. A page may hold one again for each choice of packs. */
const sets = new Map(
  calculators.map(({ dataset }) => [dataset.question, new Map(kept[dataset.question]?.set)]),
);

function keep() {
  const state = calculators.map(({ dataset: { question }, open }) => [
    question,
    { open, set: [...sets.get(question)] },
  ]);
  history.replaceState({ ...history.state, calculators: Object.fromEntries(state) }, "");
}

async function load(calculator) {
  if (!calculator.open || calculator.querySelector("form")) return;
  const [waiting, failed] = calculator.querySelectorAll("[role=status] > span");
  [waiting.hidden, failed.hidden] = [false, true];
  let rules = null;
  try {
    // The rules come first: a browser tries them again, but remembers for good that a script failed.
    rules = await rulesOf(calculator.dataset.game, "calculators");
    (await import("./calculator.js")).start(calculator, rules, sets.get(calculator.dataset.question));
  } catch {
    failed.hidden = false;
    failed.querySelector("button").onclick = () => (rules ? location.reload() : load(calculator));
  }
  waiting.hidden = true;
}

for (const calculator of calculators) {
  const twins = calculators.filter(({ dataset }) => dataset.question === calculator.dataset.question);
  calculator.open ||= Boolean(kept[calculator.dataset.question]?.open);
  calculator.addEventListener("toggle", () => {
    // Its twins are those that another choice of packs would show in its place.
    if (calculator.offsetParent)
      for (const twin of twins) if (!twin.offsetParent) twin.open = calculator.open;
    keep();
    load(calculator);
  });
  calculator.addEventListener("input", keep);
  addEventListener("online", () => load(calculator));
  load(calculator);
}
