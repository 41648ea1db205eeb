// The table's rows, and which of them are on the page.
import { applies, chosen } from "../common/page.js";

/** Laying rows out is what takes time, so only this many are put on the page until the reader scrolls on. */
const BATCH = 40;

const table = document.querySelector(".listing");
const showAll = document.querySelector("[data-all]");
export const [body] = table.tBodies;
export const headings = [...table.tHead.rows[0].cells];
export const columnOf = (key) =>
  headings.findIndex(({ dataset }) => dataset.key === key && applies(dataset.views));

export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("−", "-")
    .toLowerCase();

const elements = [...body.rows];
export const rows = JSON.parse(document.getElementById("_rows").textContent).map((row, place) => {
  for (const [, keys] of row.faces) keys.words = folded(keys.words);
  return { ...row, element: elements[place] };
});
let wanted = [];

export const nameOf = (row) => row.keys.order[0];

/** The rows that the choice of packs leaves, each with the `keys` that it then has. */
export function present() {
  for (const row of rows) row.keys = chosen(row.faces);
  return rows.filter(({ keys }) => keys);
}

/** Keeps something for Back and for a reload. */
export const note = (state) => history.replaceState({ ...history.state, ...state }, "");

const nearEnd = new IntersectionObserver(
  (changes) => {
    if (changes.at(-1).isIntersecting) showUpTo(body.rows.length + BATCH);
  },
  { rootMargin: "0px 0px 400px" },
);

function showUpTo(end) {
  body.append(...wanted.slice(body.rows.length, end).map((row) => row.element));
  showAll.hidden = body.rows.length === wanted.length;
  // Watching anew reports at once, which fills a screen that is taller than one batch.
  nearEnd.disconnect();
  if (!showAll.hidden) nearEnd.observe(showAll);
}

export function show(matching) {
  wanted = matching;
  body.replaceChildren();
  showUpTo(history.state?.rows ?? BATCH);
}

body.addEventListener("click", ({ target }) => {
  // Back can return to the reader's place only if the rows above it are laid out again.
  note({ rows: body.rows.length });
  if (target.closest("td.words") && !target.closest("a")) target.closest("tr").classList.toggle("unfolded");
});
showAll.addEventListener("click", () => showUpTo(wanted.length));
addEventListener("beforeprint", () => showUpTo(wanted.length));
