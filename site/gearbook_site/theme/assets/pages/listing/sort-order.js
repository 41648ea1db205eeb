// The order of the rows: a column's key, after a minus if it is reversed.
import { columnOf, headings, nameOf } from "./rows.js";

const collator = new Intl.Collator(undefined, { numeric: true });
let column = -1;
let direction = 1;

/** Numbers come before text, and unknowns last whichever way it runs. */
function compare(a, b) {
  if (a === null || b === null) return (a === null) - (b === null);
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
}

export function sorted(rows) {
  // The rows come in the order of the names that packs give them.
  if (rows.some((row) => nameOf(row) !== row.faces[0][1].order[0])) {
    rows.sort((a, b) => collator.compare(nameOf(a), nameOf(b)));
  }
  return column < 0 ? rows : rows.sort((a, b) => compare(a.keys.order[column], b.keys.order[column]));
}

function sortBy(place, way) {
  [column, direction] = [place, way];
  for (const heading of headings) {
    heading.ariaSort = heading === headings[column] ? (way > 0 ? "ascending" : "descending") : null;
  }
}

export function read(state) {
  const sort = state.get("sort") ?? "";
  sortBy(columnOf(sort.replace(/^-/, "")), sort.startsWith("-") ? -1 : 1);
}

export const written = () =>
  column < 0 ? [] : [["sort", (direction < 0 ? "-" : "") + headings[column].dataset.key]];

export function words() {
  if (column < 0) return "";
  const { textContent, classList } = headings[column];
  const ways = classList.contains("number") ? [", lowest first", ", highest first"] : ["", ", in reverse"];
  return `Sorted by ${textContent}${ways[Number(direction < 0)]}.`;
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
