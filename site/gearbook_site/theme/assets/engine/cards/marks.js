// Whose a value is, as in `marks.py`: `HOUSE`, the name of an edition, or nothing for the book's own.

export const HOUSE = "house";

/** The mark of something that is made of several values: house if any is, or else their editions. */
export function joined(marks) {
  const found = [...new Set(marks.filter(Boolean))];
  return found.includes(HOUSE) ? HOUSE : found.sort().join(" and ");
}

/** The mark that goes around all of a stat. */
export const wholeMark = ({ mark, partly }) => (partly ? "" : (mark ?? ""));

/** Those of all its parts. */
export const marksOf = ({ mark, partly, pieces }) =>
  (partly && pieces ? pieces.map(([, , each]) => each) : [mark]).filter(Boolean);
