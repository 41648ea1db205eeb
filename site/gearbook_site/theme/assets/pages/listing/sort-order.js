// The order of the rows: a column's key, after a minus if it is reversed.
import { compareNames } from "../../engine/base/ordering.js";
import { columnOf, headings, nameOf } from "./rows.js";

const { alphabet } = document.documentElement.dataset;
let column = -1;
let direction = 1;

/** Numbers come before text, and unknowns last whichever way it runs. */
function compare(a, b) {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return direction * (typeof a === "number" ? a - b : compareNames(a, b, alphabet));
}

export function sorted(rows) {
  // The rows come in the order of the names that packs give them.
  if (rows.some((row) => nameOf(row) !== row.faces[0][1].order[0])) {
    rows.sort((a, b) => compareNames(nameOf(a), nameOf(b), alphabet));
  }
  return column < 0 ? rows : rows.sort((a, b) => compare(a.keys.order[column], b.keys.order[column]));
}

function sortBy(place, way) {
  [column, direction] = [place, way];
  const order = way > 0 ? "ascending" : "descending";
  for (const heading of headings) heading.ariaSort = heading === headings[column] ? order : null;
}

export function read(state) {
  const sort = state.get("sort") ?? "";
  sortBy(columnOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1);
}

export function written() {
  if (column < 0) return [];
  const { key } = headings[column].dataset;
  return [["sort", direction < 0 ? `-${key}` : key]];
}

export function words() {
  if (column < 0) return "";
  const { textContent, classList } = headings[column];
  if (classList.contains("number"))
    return `Sorted by ${textContent}, ${direction < 0 ? "highest" : "lowest"} first.`;
  return direction < 0 ? `Sorted by ${textContent}, in reverse.` : `Sorted by ${textContent}.`;
}

export function watch(changed) {
  for (const [place, heading] of headings.entries()) {
    const button = heading.appendChild(document.createElement("button"));
    button.dataset.repeatable = "";
    button.append(heading.firstChild);
    button.addEventListener("click", () => {
      sortBy(place, place === column ? -direction : 1);
      changed();
    });
  }
}
