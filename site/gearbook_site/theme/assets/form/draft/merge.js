// One person's change to a value, made again on another version of that value. Undefined is an absent value.
import { markOf } from "../../engine/model/edits.js";
import { alike, fieldOf, isMapping, itemOf, own, same } from "../../engine/schema/shapes.js";
import { isEmpty, pruned } from "./values.js";

const FEWEST_WORDS = 4;
const wordsOf = (text) => text.trim().split(/\s+/);

const isProse = (raw, { ref, measure, format, choices }) =>
  typeof raw === "string" && !(ref || measure || format || choices) && wordsOf(raw).length >= FEWEST_WORDS;

const isExtended = (was, mine, shape) =>
  isProse(was, shape) && typeof mine === "string" && mine.startsWith(was.trimEnd());

/** Whether a text still has most of the words that it had, so that one cannot say which of them are the person's. */
export function isReworded(was, mine, shape) {
  if (!isProse(was, shape) || typeof mine !== "string" || isExtended(was, mine, shape)) return false;
  const left = new Set(wordsOf(mine));
  return 2 * wordsOf(was).filter((word) => left.has(word)).length >= wordsOf(was).length;
}

const sharedCells = (one, other) =>
  isMapping(one) && isMapping(other)
    ? Object.keys(one).filter((key) => alike(one[key], own(other, key))).length
    : 0;

/**
 * For each item of a list, the place in another of the same item, changed or not; or -1.
 * Where the other `isEdit` of the list, a row that has kept its place may have had its key retyped.
 */
function twinsOf(run, items, others, shape, isEdit = false) {
  const markAt = (list, n) => (isEmpty(list[n]) ? undefined : markOf(run, list[n], shape));
  const likenesses = [
    (n, m) => (run.notation.areEqual(items[n], others[m], itemOf(shape, n)) ? 1 : 0),
    (n, m) => (markAt(items, n) && same(markAt(items, n), markAt(others, m)) ? 1 : 0),
    (n, m) => (!shape.key || (isEdit && n === m) ? sharedCells(items[n], others[m]) : 0),
  ];
  const twins = items.map(() => -1);
  const free = new Set(others.keys());
  for (const likeness of likenesses) {
    for (const n of items.keys()) {
      if (twins[n] >= 0) continue;
      const scores = [...free].map((m) => [m, likeness(n, m)]).filter(([, score]) => score > 0);
      twins[n] = scores.sort((a, b) => b[1] - a[1])[0]?.[0] ?? -1;
      free.delete(twins[n]);
    }
  }
  return twins;
}

/** Of a row that the other version lacks: the cells that were changed, and those that say which row it is. */
function changedPart(run, was, mine, shape) {
  const part = merged(run, was, mine, undefined, itemOf(shape, 0));
  if (!isMapping(part)) return part;
  return { ...Object.fromEntries(Object.entries(mine).filter(([key]) => shape.key?.includes(key))), ...part };
}

function mergedList(run, was, mine, now, shape) {
  const inMine = twinsOf(run, was, mine, shape, true);
  const inNow = twinsOf(run, was, now, shape);
  // A row's `place` is that of its item in `mine`, or -1 for one that only `now` has.
  let rows = now.flatMap((item, m) => {
    const n = inNow.indexOf(m);
    if (n < 0) return [{ item, place: -1 }];
    if (inMine[n] < 0) return [];
    return [{ item: merged(run, was[n], mine[inMine[n]], item, itemOf(shape, m)), place: inMine[n] }];
  });
  const order = inMine.filter((place) => place >= 0);
  if (order.some((place, n) => place < order[n - 1])) {
    const sorted = rows.filter(({ place }) => place >= 0).sort((a, b) => a.place - b.place);
    rows = rows.map((row) => (row.place < 0 ? row : sorted.shift()));
  }
  for (const [place, typed] of mine.entries()) {
    const n = inMine.indexOf(place);
    if (n >= 0 && (inNow[n] >= 0 || alike(was[n], pruned(typed)))) continue;
    const item = n < 0 ? typed : changedPart(run, was[n], typed, shape);
    const mark = markOf(run, item, shape);
    const isIt = (other) => alike(other, item) || (mark && same(markOf(run, other, shape), mark));
    const twin = rows.find((row) => row.place < 0 && isIt(row.item));
    const next = rows.findIndex((row) => row.place > place);
    if (twin) Object.assign(twin, { item: merged(run, undefined, item, twin.item, itemOf(shape, 0)), place });
    else rows.splice(next < 0 ? rows.length : next, 0, { item, place });
  }
  const items = rows.map(({ item }) => item).filter((item) => item !== undefined);
  return items.length ? items : undefined;
}

function mergedFields(run, was, mine, now, shape) {
  const cells = Object.keys({ ...now, ...mine })
    .map((key) => [key, merged(run, own(was, key), own(mine, key), own(now, key), fieldOf(shape, key))])
    .filter(([, cell]) => cell !== undefined);
  return cells.length ? Object.fromEntries(cells) : undefined;
}

/** Items that only their places tell apart, as in a short and a long range. */
const isPositional = (lists, shape) =>
  lists.every((list) => list?.length === lists[0]?.length) &&
  !shape.unique &&
  (shape.first || lists.flat().every((item) => typeof item === "number" || Array.isArray(item)));

/** `now`, with the change that made `mine` of `was`. Where both changed the same thing, `mine` has its way. */
export function merged(run, was, mine, now, shape) {
  if (run.notation.areEqual(was, now, shape)) return mine;
  if (run.notation.areEqual(was, mine, shape)) return now;
  const versions = [was, mine, now];
  const areAll = (test) => versions.every((raw) => raw === undefined || test(raw));
  if (areAll(Array.isArray)) {
    if (!isPositional(versions, shape)) return mergedList(run, was ?? [], mine ?? [], now ?? [], shape);
    return mine.map((item, n) => merged(run, was[n], item, now[n], itemOf(shape, n)));
  }
  if (areAll(isMapping)) return mergedFields(run, was, mine, now, shape);
  if (!isExtended(was, mine, shape) || !["string", "undefined"].includes(typeof now)) return mine;
  const [start, rest] = [now?.trimEnd() ?? "", mine.slice(was.trimEnd().length)];
  return start.endsWith(rest.trim()) ? now : (start + rest).trimStart();
}
