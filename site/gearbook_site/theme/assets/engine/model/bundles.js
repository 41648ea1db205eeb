// What a bundle holds, and its totals: the twin of `bundles.py`. Python has added up the bundles of the catalog.
// A sum has what is `known` of it, which is null if nothing has a part, and a Ref to each thing that is `lacking` its own.
import { Fraction, ZERO } from "../base/fractions.js";
import { isMisfire } from "../base/problems.js";
import { BRACKETS } from "../base/references.js";
import { isUnknown } from "../formulas/unknowns.js";
import { isNumber, number, Ref } from "../formulas/values.js";
import { keysOf, walk } from "../schema/shapes.js";
import { referent } from "./entry-index.js";

const NOTHING = { known: null, lacking: [] };

const unknownIn = (entry) => ({ known: null, lacking: [new Ref(() => entry)] });
const shapeOf = ({ rules, entry }) => rules.kinds[entry.schema].shape;
const fieldsMarked = (run, mark) => (shapeOf(run).fields ?? []).filter(([, shape]) => shape[mark] === true);

/** A sum from its JSON. One that is so already stays as it is. */
export const sumIn = (run, { known, lacking, ...rest } = NOTHING) => ({
  ...rest,
  known: run.decode(known),
  lacking: run.decode(lacking),
});

/** How many the price and weight of the run's entry are for. Null if that is no count. */
function lotOf(run) {
  const [key] = fieldsMarked(run, "lot")[0] ?? [];
  const size = run.decode((key && run.entry.fields[key]) ?? 1);
  return size.isWhole && size.sign > 0 ? size : null;
}

/** Whether its own weight and price are for the empty thing. */
const isContainer = (run) => fieldsMarked(run, "container").some(([key]) => run.entry.fields[key] === true);

/** The things in the run's entry, each as `{entry, count}`. */
export function contentsOf(run) {
  return [...walk(run.entry.typed, shapeOf(run))].flatMap(([raw, shape]) => {
    if (!shape.counts || !shape.ref || typeof raw !== "string") return [];
    const [entry, bracket] = referent(run, raw, shape);
    const count = bracket ?? "1";
    return entry && BRACKETS.count.test(count) ? [{ entry, count }] : [];
  });
}

function ownPart(run, key) {
  const value = run.decode(run.entry.fields[key]);
  if (value instanceof Fraction) return { known: value, lacking: [] };
  return keysOf(shapeOf(run)).includes(key) ? unknownIn(run.entry) : NOTHING;
}

/** What a derived stat of the same name gives. */
function derivedPart(run, key) {
  if (!Object.hasOwn(run.rules.kinds[run.entry.schema].stats, key)) return NOTHING;
  try {
    const value = run.ofEntry(run.entry, key);
    if (isUnknown(value)) return unknownIn(run.entry);
    return isNumber(value) ? { known: number(value), lacking: [] } : NOTHING;
  } catch (error) {
    if (isMisfire(error)) return unknownIn(run.entry);
    throw error;
  }
}

/** It `hasNegative` if some part lowers it, as one of the reader's own may where nothing in the catalog does. */
function addUp(run, key, contents) {
  const own = ownPart(run, key);
  const parts = contents.map(({ entry, count }) => {
    const share = sumIn(run, entry.shares?.[key]);
    return { ...share, known: share.known?.times(new Fraction(count)) };
  });
  if (isContainer(run)) parts.unshift(own);
  const numbers = parts.flatMap(({ known }) => known ?? []);
  const lackers = new Map(parts.flatMap(({ lacking }) => lacking).map((ref) => [ref.entry, ref]));
  return {
    known: numbers.length ? numbers.reduce((sum, each) => sum.plus(each), ZERO) : null,
    lacking: [...lackers.values()],
    hasNegative: [own, ...parts].some(({ known, hasNegative }) => hasNegative || known?.sign < 0),
  };
}

const byTotal = (run, work) =>
  Object.fromEntries(Object.keys(run.rules.totalled).map((key) => [key, work(key)]));

/** Of what the run's entry holds, and of a container itself. It has none if it holds nothing. */
export const totalsOf = (run, contents) =>
  contents.length ? byTotal(run, (key) => addUp(run, key, contents)) : {};

/** What one of the run's entry adds to a total: its own value, or else the total of what it holds. */
export function shareOf(run, key) {
  let share = ownPart(run, key);
  if (share === NOTHING) share = derivedPart(run, key);
  const total = run.entry.totals?.[key];
  const isTotal = Boolean(total) && (!share.known || isContainer(run));
  if (isTotal) share = sumIn(run, total);
  if (!share.known) return share;
  const lot = lotOf(run);
  return lot ? { ...share, known: share.known.over(lot), isTotal } : unknownIn(run.entry);
}

export const sharesOf = (run) => byTotal(run, (key) => shareOf(run, key));
