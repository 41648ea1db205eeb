// The table's rows, and which of them are on the page.
import { applies, chosen, count } from "../common/page.js";

/** Laying rows out is what takes time, so a long table answers with its `FIRST` rows, and the rest follow in batches. */
const [FIRST, BATCH, SHORT] = [40, 200, 100];
/** The milliseconds before the rest follow, so that they do not hold up the next letter that is typed. */
const PAUSE = 200;
/** Taking rows off the page takes time too, so more than this many come only if the reader asks. */
const MOST = 1500;

const table = document.querySelector(".listing");
const showAll = document.querySelector("[data-all]");
const cut = document.querySelector("[data-cut]");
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
let most = history.state?.rows > MOST ? Number.POSITIVE_INFINITY : MOST;
let nextBatch = 0;

export const nameOf = (row) => row.keys.order[0];

/** The rows that the choice of packs leaves, each with the `keys` that it then has. */
export function present() {
  for (const row of rows) row.keys = chosen(row.faces);
  return rows.filter(({ keys }) => keys);
}

/** Keeps something for Back and for a reload. */
export const note = (state) => history.replaceState({ ...history.state, ...state }, "");

function showUpTo(end, pause = 0) {
  clearTimeout(nextBatch);
  const last = Math.min(wanted.length, most);
  body.append(...wanted.slice(body.rows.length, Math.min(end, last)).map((row) => row.element));
  table.ariaBusy = body.rows.length < last;
  if (body.rows.length < last) nextBatch = setTimeout(() => showUpTo(body.rows.length + BATCH), pause);
  showAll.hidden = last === wanted.length;
  const words = showAll.hidden ? "" : `Only the first ${count(last, "is", "are")} on the page.`;
  if (cut.textContent !== words) cut.textContent = words;
}

export function show(matching) {
  wanted = matching;
  body.replaceChildren();
  const atOnce = matching.length <= SHORT ? SHORT : FIRST;
  showUpTo(Math.max(atOnce, history.state?.rows ?? 0), PAUSE);
}

body.addEventListener("click", ({ target }) => {
  // Back can return to the reader's place only if the rows above it are laid out again.
  note({ rows: body.rows.length });
  if (target.closest("td.words") && !target.closest("a")) target.closest("tr").classList.toggle("unfolded");
});
showAll.addEventListener("click", () => {
  most = Number.POSITIVE_INFINITY;
  showUpTo(body.rows.length + BATCH);
  table.parentElement.focus({ preventScroll: true });
});
addEventListener("beforeprint", () => {
  most = Number.POSITIVE_INFINITY;
  showUpTo(wanted.length);
});
