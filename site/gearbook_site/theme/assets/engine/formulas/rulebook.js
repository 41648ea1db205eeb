// What a kind's stats and checks give for an entry that the browser makes: the twin of `rulebook.py`.
import { Fraction } from "../base/fractions.js";
import { isMisfire, Lacks, orLack } from "../base/problems.js";
import { titleOf } from "../schema/shapes.js";
import { runOn } from "./runner/run.js";
import { Refusal } from "./values.js";

/** What an unknown is, to follow "because". Empty where a value only does not apply. */
function whyUnknown(run, lack) {
  if (lack instanceof Refusal) return lack.message.replaceAll("`", "");
  if (!lack.about) return lack.moot ? "" : "the rules give no answer for this";
  const [entry, key] = lack.about;
  const title = run.rules.kinds[entry.schema]?.titles[key] ?? titleOf({}, key);
  return entry.id === run.entry.id ? `${title} is not given` : `${entry.name} has no ${title}`;
}

/** What a rule gives, as `[value, why not]`. */
function attempt(run, work) {
  try {
    const value = orLack(work);
    return value instanceof Lacks ? [null, whyUnknown(run, value)] : [value, ""];
  } catch (error) {
    if (!isMisfire(error)) throw error;
    return [null, whyUnknown(run, new Lacks())];
  }
}

/** The `value` of a derived stat. Where that is null, `unknown` says why, unless the stat does not apply. */
export function runStat(rules, entry, { name, id }) {
  const run = runOn(rules, entry);
  const [value, unknown] = attempt(run, () =>
    id ? run.start(rules.stats[id], entry).result : run.ofEntry(entry, name),
  );
  return { value, unknown };
}

/** Where a check names no place, its problem is at the first field that it reads. */
function trailOf(at, check, entry) {
  if (at.length) return at.map((step) => (step instanceof Fraction ? step.toNumber() : step));
  return [...check.reads, "name"].filter((key) => Object.hasOwn(entry.typed ?? {}, key)).slice(0, 1);
}

/** The `problems` that the game's own checks find, and the checks that are `skipped`, with their `reasons`. */
export function runChecks(rules, entry) {
  const problems = [];
  const skipped = [];
  for (const check of rules.kinds[entry.schema].checks) {
    const run = runOn(rules, entry);
    const [done, why] = attempt(run, () => run.start(check, entry));
    const reasons = new Set([why]);
    for (const lack of done?.skipped ?? []) reasons.add(whyUnknown(run, lack));
    if (done?.result instanceof Lacks) reasons.add(whyUnknown(run, done.result));
    reasons.delete("");
    if (reasons.size) skipped.push({ name: check.name, reasons: [...reasons] });
    if (!Array.isArray(done?.result)) continue;
    for (const { values } of done.result) {
      const { at, message, help } = Object.fromEntries(values);
      problems.push({ trail: trailOf(at, check, entry), severity: check.severity, message, help });
    }
  }
  return { problems, skipped };
}
