// The table's rows, and which of them are on the page.
import { houseShown } from "../page.js";

/** Laying rows out is what takes time, so only this many are put on the page until the reader scrolls on. */
const BATCH = 40;

const table = document.querySelector(".listing");
const showAll = document.querySelector("[data-all]");
export const [body] = table.tBodies;
export const headings = [...table.tHead.rows[0].cells];
export const columnOf = (key) => headings.findIndex((heading) => heading.dataset.key === key);

export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("−", "-")
    .toLowerCase();

const elements = [...body.rows];
export const rows = JSON.parse(document.getElementById("_rows").textContent).map((row, place) => {
  for (const keys of [row.whole, row.source]) if (keys) keys.words = folded(keys.words);
  return { ...row, element: elements[place] };
});
let wanted = [];

export const nameOf = (row) => row.keys.order[0];

/** The rows that the house switch leaves, each with the `keys` that it then has. */
export function present() {
  const house = houseShown();
  const left = rows.filter((row) => house || !row.house);
  for (const row of left) row.keys = house ? row.whole : (row.source ?? row.whole);
  return left;
}

/** Keeps something for Back and for a reload. */
export const note = (state, address) => history.replaceState({ ...history.state, ...state }, "", address);

const nearEnd = new IntersectionObserver(
  (changes) => changes.at(-1).isIntersecting && showUpTo(body.rows.length + BATCH),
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
