// What a bundle holds, and its totals: the twin of `bundles.py`.
import { Fraction, ZERO } from "../base/fractions.js";
import { Lacks } from "../base/problems.js";
import { BRACKETS } from "../base/references.js";
import { walk } from "../schema/shapes.js";
import { referent } from "./entry-index.js";

/** How many an entry's price and weight are for. Null if that is no count. */
export function lotOf(rules, { schema, typed }) {
  const [key, shape] = rules.kinds[schema].shape.fields.find(([, { lot }]) => lot === true) ?? [];
  const size = key ? (typed[key] ?? shape.usual ?? 1) : 1;
  return Number.isInteger(size) && size > 0 ? new Fraction(size) : null;
}

/** The things in the run's entry, each as `{entry, count}`. */
export function contentsOf(run) {
  const { typed, schema } = run.entry;
  return [...walk(typed, run.rules.kinds[schema].shape)].flatMap(([raw, shape]) => {
    if (!shape.counts || !shape.ref || typeof raw !== "string") return [];
    const [entry, bracket] = referent(run, raw, shape);
    const count = bracket ?? "1";
    return entry && BRACKETS.count.test(count) ? [{ entry, count }] : [];
  });
}

/** The sum of the shares that Python has worked out, or null if none is known; and the first thing that lacks one. */
function total(run, key, contents) {
  let sum = null;
  let unknown = null;
  for (const { entry, count } of contents) {
    const [share, lacker] = entry.shares?.[key] ?? [null, entry.name];
    if (share !== null) sum = (sum ?? ZERO).plus(run.decode(share).times(new Fraction(count)));
    if (lacker) unknown ??= { ...entry, name: lacker };
  }
  return { sum, unknown };
}

/** Gives the run's entry each total of its kind: the exact one, or else the one that is "at least". */
export function addTotals(run, contents) {
  const { fields, lacks, schema } = run.entry;
  for (const [name, [key, isExact]] of Object.entries(run.rules.kinds[schema].totals)) {
    delete fields[name];
    delete lacks[name];
    const { sum, unknown } = total(run, key, contents);
    if (!unknown) {
      if (isExact || !sum) fields[name] = sum;
    } else if (!isExact && sum?.sign) fields[name] = sum;
    else lacks[name] = new Lacks({ about: [unknown, key] });
  }
}
