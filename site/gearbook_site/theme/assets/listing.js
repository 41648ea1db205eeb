// Sorts and filters a kind's table. All its state is in the address.
import { addToLoadout } from "./loadouts.js";
import { count, houseShown } from "./page.js";
import { linkTo, oneOfEach } from "./picks.js";

/** Laying rows out is what takes time, so only this many are put on the page until the reader scrolls on. */
const BATCH = 40;

const table = document.querySelector(".listing");
const [body] = table.tBodies;
const headings = [...table.tHead.rows[0].cells];
const form = document.querySelector(".filters");
const inputs = [...form.querySelectorAll("input")];
const part = (name) => document.querySelector(`[data-${name}]`);
const bar = document.querySelector(".picked");
const collator = new Intl.Collator(undefined, { numeric: true });
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("−", "-")
    .toLowerCase();

const elements = [...body.rows];
const rows = JSON.parse(document.getElementById("_rows").textContent).map((row, place) => {
  for (const keys of [row.whole, row.source]) if (keys) keys.words = folded(keys.words);
  return { ...row, element: elements[place] };
});
const picked = new Set();
let sort = "";
/** The rows that the house switch leaves, each with the keys that it then has. */
let present = [];
let matching = [];

const columnOf = (key) => headings.findIndex((heading) => heading.dataset.key === key);
const isSet = (input) => (input.type === "checkbox" ? input.checked : input.value.trim() !== "");

function tests() {
  const words = folded(form.elements.q.value).split(/\s+/);
  const found = [(keys) => words.every((word) => keys.words.includes(word))];
  for (const group of form.querySelectorAll(".choices")) {
    const ticked = [...group.querySelectorAll(":checked")];
    const has = (keys) => (box) => keys.has[box.name.slice(3)]?.includes?.(box.value);
    if (ticked.length) found.push((keys) => ticked["every" in group.dataset ? "every" : "some"](has(keys)));
  }
  for (const input of inputs.filter((each) => each.type === "number" && isSet(each))) {
    const column = columnOf(input.name.slice(4));
    const [sign, bound] = [input.name.startsWith("min") ? 1 : -1, input.valueAsNumber];
    found.push(({ order }) => typeof order[column] === "number" && sign * (order[column] - bound) >= 0);
  }
  return found;
}

/** Numbers come before text, and unknowns last whichever way it runs. */
function compare(a, b, direction) {
  if (a === null || b === null) return (a === null) - (b === null);
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
}

const nearEnd = new IntersectionObserver(
  (changes) => changes.at(-1).isIntersecting && showUpTo(body.rows.length + BATCH),
  { rootMargin: "0px 0px 400px" },
);

function showUpTo(end) {
  body.append(...matching.slice(body.rows.length, end).map((row) => row.element));
  part("all").hidden = body.rows.length === matching.length;
  // Watching anew reports at once, which fills a screen that is taller than one batch.
  nearEnd.disconnect();
  if (!part("all").hidden) nearEnd.observe(part("count"));
}

function draw() {
  const checks = tests();
  const [column, direction] = [columnOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1];
  matching = present.filter((row) => checks.every((check) => check(row.keys)));
  if (column >= 0) matching.sort((a, b) => compare(a.keys.order[column], b.keys.order[column], direction));
  for (const [place, heading] of headings.entries()) {
    heading.ariaSort = place === column ? (direction > 0 ? "ascending" : "descending") : null;
  }
  body.replaceChildren();
  showUpTo(history.state?.rows ?? BATCH);
  const all = count(present.length, "entry", "entries");
  const hidden = rows.length - present.length;
  part("count").textContent =
    `${matching.length < present.length ? `${matching.length.toLocaleString("en")} of ${all}` : all}.` +
    (hidden ? ` ${count(hidden, "house entry is", "house entries are")} hidden.` : "");
  const active = inputs.filter(isSet);
  const narrowing = active.filter(({ name }) => name !== "q").length;
  part("active")?.replaceChildren(narrowing ? ` (${narrowing})` : "");
  part("done").textContent = `See ${count(matching.length, "entry", "entries")}`;
  part("clear").hidden = !active.length;
  part("print").hidden = !matching.length;
}

/** An option that only hidden house content has is hidden with it. */
function drawOptions() {
  for (const group of form.querySelectorAll(".choices")) {
    const boxes = [...group.querySelectorAll("input")];
    const used = new Set(present.flatMap(({ keys }) => keys.has[boxes[0].name.slice(3)] ?? []));
    for (const box of boxes) box.parentElement.hidden = !box.checked && !used.has(box.value);
    group.hidden = boxes.every((box) => box.parentElement.hidden);
  }
}

function readAddress() {
  const state = new URLSearchParams(location.search);
  sort = state.get("sort") ?? "";
  for (const input of inputs) {
    if (input.type === "checkbox") input.checked = state.getAll(input.name).includes(input.value);
    else input.value = state.get(input.name) ?? "";
  }
  for (const row of rows) row.element.querySelector("input").checked = picked.has(row.id);
  const house = houseShown();
  present = rows.filter((row) => house || !row.house);
  for (const row of present) row.keys = house ? row.whole : (row.source ?? row.whole);
  drawOptions();
  draw();
}

function changed() {
  const state = new URLSearchParams(inputs.filter(isSet).map(({ name, value }) => [name, value]));
  if (sort) state.set("sort", sort);
  history.replaceState(null, "", String(state) ? `?${state}` : location.pathname);
  draw();
}

function drawPicked() {
  const picks = oneOfEach([...picked]);
  bar.hidden = !picked.size;
  bar.firstElementChild.textContent = `${picked.size} picked`;
  part("compare").href = linkTo("compare", picks);
  part("cards").href = linkTo("cards", picks);
}

for (const heading of headings) {
  const button = heading.appendChild(document.createElement("button"));
  button.append(heading.firstChild);
  button.addEventListener("click", () => {
    sort = sort === heading.dataset.key ? `-${sort}` : heading.dataset.key;
    changed();
  });
}
form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
const opener = form.querySelector("[aria-controls]");
for (const button of [opener, part("done")]) {
  button?.addEventListener("click", () => {
    opener.ariaExpanded = !document.getElementById("_filters").toggleAttribute("hidden");
    opener.focus();
  });
}
part("clear").addEventListener("click", () => {
  form.reset();
  form.elements.q.focus();
  changed();
});
// Back can return to the reader's place only if the rows above it are laid out again.
body.addEventListener("click", () => history.replaceState({ rows: body.rows.length }, ""));
body.addEventListener("change", ({ target }) => {
  picked[target.checked ? "add" : "delete"](rows[elements.indexOf(target.closest("tr"))].id);
  drawPicked();
});
part("unpick").addEventListener("click", () => {
  picked.clear();
  drawPicked();
  readAddress();
});
part("carry")?.addEventListener("click", () => addToLoadout([...picked]));
// The link can name thousands of entries, so it is written only when the reader reaches for it.
for (const event of ["pointerdown", "focus", "click"]) {
  part("print").addEventListener(event, () => {
    part("print").href = linkTo("cards", oneOfEach(matching.map(({ id }) => id)));
  });
}
part("all").addEventListener("click", () => showUpTo(matching.length));
addEventListener("beforeprint", () => showUpTo(matching.length));
addEventListener("popstate", readAddress);
document.addEventListener("house", readAddress);
readAddress();
