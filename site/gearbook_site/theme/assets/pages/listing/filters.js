// The filters. Each has `words` that say what it asks, and a `test` that gives null where a row has no value to judge.
import { columnOf, folded } from "./rows.js";

const all = (selector) => [...document.querySelectorAll(`.filters ${selector}`)];
const inputs = all("input");
const [text] = inputs;
const [opener] = all("[aria-controls=_filters]");
const [clear] = all("[data-clear]");
const panel = document.getElementById("_filters");

const isSet = (input) => (input.type === "checkbox" ? input.checked : input.value.trim() !== "");
const boxesOf = (group) => [...group.querySelectorAll("input")];

function byText() {
  const words = folded(text.value).split(/\s+/);
  return {
    words: `“${text.value.trim()}”`,
    test: (keys) => words.every((word) => keys.words.includes(word)),
  };
}

/** Of a label that packs word in several ways, the one that holds. */
const wording = (label, plain) => (label.querySelector("[data-views]:not([data-away])") ?? plain).textContent;

function labelOf(group) {
  const legend = group.querySelector("legend");
  return wording(legend, legend.firstChild);
}

function byChoice(group) {
  const [{ key }, label] = [group.dataset, labelOf(group)];
  const every = "every" in group.dataset;
  const ticked = boxesOf(group).filter(isSet);
  const names = ticked.map(({ parentElement: option }) =>
    option.hidden ? "something that is hidden" : wording(option, option.lastChild),
  );
  return {
    label,
    words: `${label}: ${names.join(every ? " and " : " or ")}`,
    test({ has, lacks }) {
      // To list no attributes is to have none, unless the entry is known to lack that list.
      if (!Object.hasOwn(has, key)) return every && !lacks.includes(key.split(".")[0]) ? false : null;
      const isHad = ({ value }) => has[key].includes(value);
      return every ? ticked.every(isHad) : ticked.some(isHad);
    },
  };
}

function spanInWords(from, to) {
  if (to === undefined) return `${from} or more`;
  return from === undefined ? `${to} or less` : `${from} to ${to}`;
}

function byRange(group) {
  const [{ key, unit }, label] = [group.dataset, labelOf(group)];
  const column = columnOf(key);
  const [from, to] = boxesOf(group).map((input) => (isSet(input) ? input.valueAsNumber : undefined));
  const title = unit ? `${label} (${unit})` : label;
  return {
    label,
    words: `${title}: ${spanInWords(from, to)}`,
    test: ({ order: { [column]: value } }) =>
      typeof value === "number" ? value >= (from ?? value) && value <= (to ?? value) : null,
  };
}

export function active() {
  const used = (selector) => all(selector).filter((group) => boxesOf(group).some(isSet));
  const narrowing = [...used(".choices").map(byChoice), ...used(".range:not([data-away])").map(byRange)];
  return isSet(text) ? [byText(), ...narrowing] : narrowing;
}

/** The rows that pass; how many more might have, had their values been known; and the labels of those values. */
export function sift(rows, filters) {
  const passed = [];
  const lacked = new Set();
  let unknown = 0;
  for (const row of rows) {
    const verdicts = filters.map(({ test }) => test(row.keys));
    if (verdicts.includes(false)) continue;
    if (verdicts.includes(null)) unknown++;
    else passed.push(row);
    for (const [place, verdict] of verdicts.entries()) if (verdict === null) lacked.add(filters[place].label);
  }
  return { passed, unknown, lacked: [...lacked] };
}

function drawButtons() {
  const set = inputs.filter(isSet);
  const narrowing = set.filter((input) => input !== text).length;
  opener?.lastElementChild.replaceChildren(narrowing ? ` (${narrowing})` : "");
  clear.hidden = !set.length;
}

function fill(state) {
  for (const input of inputs) {
    if (input.type === "checkbox") input.checked = state.getAll(input.name).includes(input.value);
    else input.value = state.get(input.name) ?? "";
  }
}

/** An option that none of these rows has, since only house content does, is hidden. */
export function read(state, rows) {
  fill(state);
  for (const group of all(".choices")) {
    const used = new Set(rows.flatMap(({ keys }) => keys.has[group.dataset.key] ?? []));
    for (const box of boxesOf(group)) box.parentElement.hidden = !used.has(box.value);
    group.hidden = !used.size;
  }
  drawButtons();
}

export function close() {
  panel.hidden = true;
  if (opener) opener.ariaExpanded = false;
}

export const written = () => inputs.filter(isSet).map(({ name, value }) => [name, value]);

export function watch(changed) {
  function edited() {
    drawButtons();
    changed();
  }
  for (const form of document.querySelectorAll(".filters")) {
    form.addEventListener("input", edited);
    form.addEventListener("submit", (event) => event.preventDefault());
  }
  clear.addEventListener("click", () => {
    fill(new URLSearchParams());
    text.focus();
    edited();
  });
}

for (const button of [opener, document.querySelector("[data-done]")]) {
  button?.addEventListener("click", () => {
    opener.ariaExpanded = !panel.toggleAttribute("hidden");
    opener.focus();
  });
}

// On Back, Safari resets these forms to their defaults.
addEventListener("pagehide", () => {
  for (const input of inputs) {
    if (input.type === "checkbox") input.defaultChecked = input.checked;
    else input.defaultValue = input.value;
  }
});

/** A phone's keyboard takes half the screen, and the browser does not always keep the box clear of what is sticky. */
const reveal = () => document.activeElement.closest(".range")?.scrollIntoView({ block: "nearest" });
panel.addEventListener("focusin", reveal);
panel.addEventListener("input", reveal);
addEventListener("resize", reveal);
