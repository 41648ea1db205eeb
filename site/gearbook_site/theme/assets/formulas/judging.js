// A kind's totals, limits and checks, for an entry that the browser makes: a kit, or one with modifiers.
import { Fraction, ZERO } from "./fractions.js";
import { orLack, Run } from "./running.js";
import { Lacks, lacking, Misfire, Ref, Refusal, written } from "./values.js";
import { capitalised } from "./writing.js";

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

/** What the kind's schema says of how large a field may be. */
function* overLimit(run, kind) {
  const titles = run.rules.titles[kind.schema];
  const size = (value) => (Array.isArray(value) ? new Fraction(value.length) : value);
  const read = (way) =>
    size(orLack(() => way.split(".").reduce(run.get.bind(run), new Ref(() => run.entry))));
  for (const [key, { maxItems, "x-at-most": way }] of Object.entries(kind.limits)) {
    const has = read(key);
    const limits = [maxItems && new Fraction(maxItems), way && read(way)];
    const most = limits.find((each) => each instanceof Fraction && has?.compare?.(each) > 0);
    const message = most && `${titles[key]} may be at most ${written(most)}, not ${written(has)}`;
    if (most) yield { message, help: "", severity: "error", field: key };
  }
}

/** The `faults` of a run's entry, each at a `field` and perhaps a `place` in it, and the checks `skipped`. */
export function checked(run, kind) {
  const faults = [...overLimit(run, kind)];
  const skipped = [];
  for (const check of kind.checks) {
    const [done, why] = attempt(run, () => new Run(run.rules, run.game).start(check, run.entry));
    for (const { values } of Array.isArray(done?.result) ? done.result : []) {
      const [field, place] = values.get("at");
      const { message, help } = Object.fromEntries(values);
      faults.push({ message, help, severity: check.severity, field, place });
    }
    const lacks = done ? [...done.skipped, done.result].filter((each) => each instanceof Lacks) : [];
    const reasons = [...new Set([why, ...lacks.map((lack) => wanting(run, lack))])].filter(Boolean);
    if (reasons.length) skipped.push({ name: check.name, reasons });
  }
  return { faults, skipped };
}
