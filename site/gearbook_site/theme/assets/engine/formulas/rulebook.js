// A kind's totals, limits and checks, for an entry that the browser makes: a kit, or one with modifiers.
import { Fraction, ZERO } from "../base/fractions.js";
import { capitalised } from "../base/numbers.js";
import { orLack, Run } from "./runner/operations.js";
import { Lacks, lacking, Misfire, Refusal } from "./values.js";

/** The twin of `bundles.total`, from the share that Python has worked out for each thing. */
export function addTotals(run, kind, held) {
  const kit = run.entry;
  for (const [name, [key, isExact]] of Object.entries(kind.totals)) {
    const shares = held.map(({ entry, count }) => [
      count,
      entry,
      ...(entry.shares[key] ?? [null, entry.name]),
    ]);
    const known = shares.filter(([, , share]) => share !== null);
    const sum = known.reduce((all, [n, , share]) => all.plus(run.decode(share).times(new Fraction(n))), ZERO);
    const [, entry, , unknown] = shares.find((share) => share[3]) ?? [];
    if (!known.length && !unknown) kit.fields[name] = null;
    else if (isExact ? !unknown : unknown && sum.sign) kit.fields[name] = sum;
    else if (unknown) kit.lacks[name] = lacking({ ...entry, name: unknown }, key);
  }
}

/** What an unknown is, to follow "because". Empty where a value only does not apply. */
function wanting(run, lack) {
  if (lack instanceof Refusal) return lack.message.replaceAll("`", "");
  if (!lack.about) return lack.moot ? "" : "the rules give no answer for this";
  const [entry, key] = lack.about;
  const title = run.rules.titles[entry.schema]?.[key] ?? capitalised(key.replace(/[_-]/g, " "));
  return entry.id === run.entry.id ? `${title} is not given` : `${entry.name} has no ${title}`;
}

/** What a rule gives, as `[value, why not]`. */
export function attempt(run, work) {
  try {
    const value = orLack(work);
    return value instanceof Lacks ? [null, wanting(run, value)] : [value, ""];
  } catch (error) {
    if (!(error instanceof Misfire || error instanceof RangeError)) throw error;
    return [null, wanting(run, new Lacks())];
  }
}

/** The `faults` of a run's entry, each at a `trail`, and the checks `skipped`. */
export function checked(run, kind) {
  const faults = [];
  const skipped = [];
  for (const check of kind.checks) {
    const [done, why] = attempt(run, () => new Run(run.rules, run.game).start(check, run.entry));
    for (const { values } of Array.isArray(done?.result) ? done.result : []) {
      const { at, message, help } = Object.fromEntries(values);
      const read = [...check.reads, "name"].filter((key) => Object.hasOwn(run.entry.typed ?? {}, key));
      const steps = at.map((step) => (step instanceof Fraction ? Number(step.above) : step));
      const trail = steps.length ? steps : read.slice(0, 1);
      faults.push({ rule: check.rule, trail, message, help, severity: check.severity });
    }
    const lacks = done ? [...done.skipped, done.result].filter((each) => each instanceof Lacks) : [];
    const reasons = [...new Set([why, ...lacks.map((lack) => wanting(run, lack))])].filter(Boolean);
    if (reasons.length) skipped.push({ name: check.name, reasons });
  }
  return { faults, skipped };
}
