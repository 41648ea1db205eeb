// The cells of a table in a text: the twin of `text_tables.py`.

/** A bar ends a cell, unless it is escaped or is within a `[[link|words]]` or a `[[= formula]]`. */
const BAR_OR_NOT = /\\\||\[\[(?:[^[\]\n]|\[[^[\]\n]{0,300}\]){0,600}\]\]|\|/g;

const masked = (line) =>
  line.replace(BAR_OR_NOT, (found) => (found === "|" ? found : found.replaceAll("|", "_")));

export function cellsOf(line) {
  let start = 0;
  const cells = masked(line)
    .split("|")
    .map(({ length }) => {
      const cell = line.slice(start, start + length);
      start += length + 1;
      return cell.trim().replaceAll("\\|", "|");
    });
  if (!cells[0]) cells.shift();
  if (!cells.at(-1)) cells.pop();
  return cells;
}

/** A short row is filled up. What a long one has too many joins its last cell, so that none is lost. */
export function fitted(row, width) {
  if (row.length <= width) return Array.from({ length: width }, (_, n) => row[n] ?? "");
  return [
    ...row.slice(0, width - 1),
    row
      .slice(width - 1)
      .filter(Boolean)
      .join(" | "),
  ];
}

function alignmentOf(dashes) {
  if (dashes.endsWith(":")) return dashes.startsWith(":") ? "center" : "right";
  return dashes.startsWith(":") ? "left" : "";
}

/** Each column's, if these two lines start a table. */
export function alignmentsOf(headings, dashes = "") {
  if (!/^ {0,3}(?!- )[|:-][|: -]+$/.test(dashes) || !masked(headings).includes("|")) return undefined;
  const columns = cellsOf(dashes);
  const isTable =
    columns.every((each) => /^:?-+:?$/.test(each)) && columns.length === cellsOf(headings).length;
  return isTable && columns.length ? columns.map(alignmentOf) : undefined;
}
