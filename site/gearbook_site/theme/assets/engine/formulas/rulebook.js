// What a kind's stats and checks give for an entry that the browser makes: the twin of `rulebook.py`.
import { Fraction } from "../base/fractions.js";
import { isMisfire } from "../base/problems.js";
import { inPlayersWords } from "../display/refusals.js";
import { whyUnknown } from "../display/unknowns.js";
import { runOn } from "./runner/run.js";
import { isUnknown, NO_ANSWER } from "./unknowns.js";

/** To a reader, a rule that misfires is one more that gives no answer. */
function resultOf(rules, entry, rule) {
  try {
    return runOn(rules, entry).start(rule, entry).result;
  } catch (error) {
    if (isMisfire(error)) return NO_ANSWER;
    throw error;
  }
}

/** The `value` of a derived stat. Where that is null, `unknown` says why, unless the stat does not apply. */
export function runStat(rules, entry, { id }) {
  const value = resultOf(rules, entry, rules.stats[id]);
  if (!isUnknown(value)) return { value, unknown: "" };
  const isMoot = value.lacks.some((lack) => lack.isMoot);
  return { value: null, unknown: isMoot ? "" : whyUnknown(rules, entry, value) };
}

/** Where a check names no place, its problem is at the first field that it reads. */
function trailOf(at, check, entry) {
  if (at.length) return at.map((step) => (step instanceof Fraction ? step.toNumber() : step));
  return [...check.reads, "name"].filter((key) => Object.hasOwn(entry.typed ?? {}, key)).slice(0, 1);
}

/** The `problems` that the game's own checks find, and the checks that are `skipped`, each with its `name` and `why`. */
export function runChecks(rules, entry) {
  const problems = [];
  const skipped = [];
  const worded = (text) => text && inPlayersWords(rules, entry, text);
  for (const check of rules.kinds[entry.schema].checks) {
    const result = resultOf(rules, entry, check);
    if (isUnknown(result)) {
      skipped.push({ name: worded(check.name), why: whyUnknown(rules, entry, result) });
      continue;
    }
    for (const { values } of result) {
      const { at, message, help } = Object.fromEntries(values);
      problems.push({
        trail: trailOf(at, check, entry),
        severity: check.severity,
        message: worded(message),
        help: worded(help),
      });
    }
  }
  return { problems, skipped };
}
