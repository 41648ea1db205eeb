// Looks answers up. The rules themselves are in Python, which worked out every answer when the site was built.
import { addressOf, copyOf, fetchJson, repeat, UNREACHABLE } from "./page.js";

/** Follows the chosen values down the tree. Where an earlier input rules one out, the nearest is taken. */
async function lookUp(form, chosen) {
  let branch = form.tree;
  let words = [];
  const path = [];
  for (const wanted of chosen) {
    if (typeof branch === "string") ({ words, tree: branch } = await fetchJson(branch));
    const allowed = Object.keys(branch).map(Number);
    const place = allowed.reduce((best, each) =>
      Math.abs(each - wanted) < Math.abs(best - wanted) ? each : best,
    );
    path.push({ allowed, place });
    branch = branch[place];
  }
  return { path, words, leaf: branch };
}

function answered(form, { words, leaf }) {
  const copy = copyOf("_calculator");
  const [values, steps, rulings] = leaf.length === 1 ? [[], [], []] : leaf;
  const figures = values.flatMap((word, place) =>
    word === null ? [] : [[form.answers[place], words[word]]],
  );
  repeat(copy.querySelector(".figures div"), figures, (figure, [label, value]) => {
    figure.firstChild.textContent = label;
    figure.lastChild.textContent = value;
  });
  copy.querySelector(".figures").hidden = !figures.length;
  copy.querySelector(".refusal").textContent = leaf.length === 1 ? words[leaf[0]] : "";
  repeat(copy.querySelector("li"), steps, (step, word) => step.append(words[word]));
  repeat(copy.querySelector(".rests span"), rulings, (ruling, place) => {
    const [id, name] = form.rulings[place];
    Object.assign(ruling.firstChild, { href: addressOf(id), textContent: name });
  });
  copy.querySelector(".rests").hidden = !rulings.length;
  return copy;
}

export function start(calculator) {
  if (calculator.querySelector("select")) return;
  const working = copyOf("_calculator");
  const [inputs, status, steps, rests] = working.children;
  const sample = inputs.firstElementChild;
  let turn = 0;

  async function show(chosen) {
    const mine = ++turn;
    try {
      const form = await fetchJson(calculator.dataset.file);
      const found = await lookUp(form, chosen);
      if (mine !== turn) return;
      if (sample.parentElement) {
        repeat(sample, form.inputs, (label, [name, title]) => {
          label.firstChild.textContent = title;
          label.lastChild.name = name;
        });
      }
      inputs.querySelectorAll("select").forEach((select, depth) => {
        const { allowed, place } = found.path[depth];
        if (String(allowed) !== String([...select.options].map((option) => option.value))) {
          select.replaceChildren(...allowed.map((each) => new Option(form.inputs[depth][2][each], each)));
        }
        select.value = place;
      });
      const made = answered(form, found).children;
      for (const [place, part] of [status, steps, rests].entries()) {
        part.hidden = made[place + 1].hidden;
        part.replaceChildren(...made[place + 1].childNodes);
      }
    } catch {
      status.textContent = UNREACHABLE;
      steps.hidden = rests.hidden = true;
      if (sample.parentElement) inputs.remove();
    }
    if (!working.isConnected) {
      calculator.querySelector(".working")?.remove();
      calculator.append(working);
    }
  }

  inputs.addEventListener("change", () =>
    show([...inputs.querySelectorAll("select")].map(({ value }) => +value)),
  );
  show(calculator.dataset.start.split(" ").map(Number));
}
