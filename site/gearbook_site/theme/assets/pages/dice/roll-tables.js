// Roll tables: which column some dice are for, and which of its rows came up.
import { parseDice } from "../../engine/base/dice.js";
import { plainDigits } from "../../engine/base/numbers.js";

const CELL = /^([-+]?\d{1,9})(?: ?(?:-|to) ?([-+]?\d{1,9})| ?(\+))?$/;
/** What stands over or under a table, and may name its dice. */
const CAPTION = ".stat-block > header, .tabular > dt, .rule-table > .note";

/** The first and last result of `4`, `1-3`, `91–00` or `19+`: the twin of `results` in `roll_tables.py`. */
function resultsOf(cell, most) {
  const [, first, last = first, orMore] = CELL.exec(plainDigits(cell)) ?? [];
  if (!first) return null;
  // As the dice show it: 0 for 10, and 00 for 100.
  const read = (digits) => (`1${digits}` === `${most}` && !Number(digits) ? most : Number(digits));
  return [read(first), orMore ? Infinity : read(last)];
}

/** A cell that a modifier has changed also says what it was. */
const wordsOf = (cell) => (cell?.querySelector("mark") ?? cell)?.textContent.trim() ?? "";

/** Whether they go from the least to the most, and no two have the same result. */
function isWhole(spans, least, most) {
  if (spans.length < 2 || spans.includes(null)) return false;
  const ordered = spans.toSorted(([a], [b]) => a - b);
  const isApart = ordered.slice(1).every(([first], place) => first > ordered[place][1]);
  return isApart && ordered[0][0] <= least && ordered.at(-1)[1] >= most;
}

/** The heading of the column that some marked dice are for, if any. */
export function headingFor(element) {
  const { dice } = element.dataset;
  const named = [...(element.closest(CAPTION)?.parentElement.querySelectorAll("th[data-roll]") ?? [])];
  const isSame = (th) => th.checkVisibility() && parseDice(th.dataset.roll).rolled === parseDice(dice).rolled;
  return element.closest("thead th") ?? named.find(isSame);
}

/** Null unless the column has `x-roll`, or its cells are plainly the results of these dice, as in a text's table. */
export function rollTable(heading, dice) {
  const rows = [...(heading.closest("table").tBodies[0]?.rows ?? [])];
  const typed = heading.dataset.results && JSON.parse(heading.dataset.results);
  const cells = typed ?? rows.map((row) => wordsOf(row.cells[heading.cellIndex]));
  const [least, most] = [dice.stats.min.toNumber(), dice.stats.max.toNumber()];
  const spans = cells.map((cell) => resultsOf(cell, most));
  const isByDigits = `${dice}` === "d66" && spans.every((span) => !span || span[0] > 10);
  if (!typed && !isWhole(spans, isByDigits ? 11 : least, most)) return null;

  /** Marks the row that has a result, and gives its words. */
  function markRow(total) {
    const found = rows[spans.findIndex((span) => span && span[0] <= total && total <= span[1])];
    for (const row of rows) row.ariaCurrent = row === found ? "true" : null;
    if (!found) return "No row has it.";
    const others = [...found.cells].filter(({ cellIndex }) => cellIndex !== heading.cellIndex);
    return others.map(wordsOf).join(", ");
  }
  return { isByDigits, markRow };
}
