// The operations on yes, no and unknown: the twin of `logic.py`.
// Where one side decides, it does not matter which comes first.
import { Misfire, OverLimit } from "../../base/problems.js";
import { isUnknown, merged, truth } from "../unknowns.js";

/** An unknown may have been there to guard what comes after it, so a misfire there is only unknown too. */
const isExcused = (error) => error instanceof Misfire && !(error instanceof OverLimit);

export function pastUnknown(work, unknown) {
  try {
    return work();
  } catch (error) {
    if (isExcused(error)) return unknown.bare;
    throw error;
  }
}

const connective = (stopsAt) => (run, first, second) => {
  const one = run.value(first);
  const holds = truth(one);
  if (!isUnknown(holds)) return holds === stopsAt ? one : run.value(second);
  const other = pastUnknown(() => run.value(second), one);
  return merged([one, other], { holds: truth(other) === stopsAt ? stopsAt : null });
};

export const both = connective(false);
export const either = connective(true);

export function negation(run, tree) {
  const holds = truth(run.value(tree));
  return isUnknown(holds) ? holds : !holds;
}

/** For a value that is a yes-or-no anyway, or of which only that matters. */
export function decided(run, tree) {
  const value = run.value(tree);
  return isUnknown(value) ? truth(value) : value;
}

export function choice(run, condition, then, otherwise) {
  const holds = truth(run.value(condition));
  return isUnknown(holds) ? holds : run.value(holds ? then : otherwise);
}

/** `any` stops at a yes, and `all` at a no. */
export function quantified(values, stopsAt) {
  const unknown = [];
  try {
    for (const value of values) {
      const holds = truth(value);
      if (holds === stopsAt) return stopsAt;
      if (isUnknown(holds)) unknown.push(holds);
    }
  } catch (error) {
    if (!unknown.length || !isExcused(error)) throw error;
  }
  return unknown.length ? merged(unknown) : !stopsAt;
}

/** A mistake has no default, or it would lead to others. */
export function withDefault(run, tree, otherwise) {
  const value = run.value(tree);
  return value === null || (isUnknown(value) && value.cause !== "mistake") ? run.value(otherwise) : value;
}

/** What the first of a check's cases that holds has to say; or null, if none can. */
export function verdict(run, condition, cases) {
  const applies = truth(run.value(condition));
  if (applies === false) return null;
  const unknown = isUnknown(applies) ? [applies] : [];
  let mayFail = false;
  for (const [when, finding] of cases) {
    const holds = truth(unknown.length ? pastUnknown(() => run.value(when), unknown[0]) : run.value(when));
    if (holds === true) return applies === true ? run.value(finding) : applies;
    if (isUnknown(holds)) {
      unknown.push(holds);
      mayFail = true;
    }
  }
  return mayFail ? merged(unknown) : null;
}

/** A check fails with any that it has. With none it passes, unless an unknown could be one. */
export function findings(verdicts) {
  const given = [...verdicts].filter((each) => each !== null);
  const found = given.filter((each) => !isUnknown(each));
  return given.length && !found.length ? merged(given) : found;
}
