// What a person did to each field of a draft, kept apart from what the entry holds.
// A `ground` is `{run, before, shapeOf}`, where `before` has the entry's fields without the draft.

import { alike, own } from "../../engine/schema/shapes.js";
import { isReworded, merged } from "./merge.js";
import { pruned } from "./values.js";

/** A field's value in a part of a draft, where null stands for none. */
const valueAt = (part, key) => own(part, key) ?? undefined;
/** Whether two values of a field mean the same, however they are written. */
const areEqual = ({ run, shapeOf }, key, one, other) => run.notation.areEqual(one, other, shapeOf(key));
const hasWas = (draft, key) => own(draft.was, key) !== undefined;

function having(part, key, raw) {
  const cells = Object.entries({ ...part, [key]: raw });
  return Object.fromEntries(cells.filter(([, cell]) => cell !== undefined));
}

/** All that a draft says of one field. With no `value`, the field is untouched. */
const withEdit = (draft, key, { value, was, first }) => ({
  ...draft,
  values: having(draft.values, key, value),
  was: having(draft.was, key, was),
  first: having(draft.first, key, first),
  unknown: having(draft.unknown, key, undefined),
});

/** `value` is the person's word on the field as it is now. It is null to empty it, and undefined to leave it. */
export function decided(draft, { before }, key, value) {
  return withEdit(draft, key, value === undefined ? {} : { value, was: own(before, key) ?? null });
}

/** The three versions of a field, and `both`: the person's change, made on what is there now. */
function versionsOf(draft, { run, before, shapeOf }, key) {
  const [was, mine, now] = [valueAt(draft.was, key), valueAt(draft.values, key), valueAt(before, key)];
  const both = merged(run, was, mine, now, shapeOf(key));
  return { key, was, mine, now, both, isKnown: hasWas(draft, key) };
}

/** Whether a field was changed when it held something else than now, or when nobody noted what it held. */
function isStale(draft, ground, key) {
  if (!Object.hasOwn(draft.values, key)) return false;
  return !hasWas(draft, key) || !areEqual(ground, key, valueAt(draft.was, key), valueAt(ground.before, key));
}

/** The changes that could undo someone else's. */
export const conflictsOf = (draft, ground) =>
  Object.keys(draft.values)
    .filter((key) => isStale(draft, ground, key))
    .map((key) => versionsOf(draft, ground, key))
    .filter(({ key, mine, now }) => !areEqual(ground, key, pruned(mine), pruned(now)));

/** Typing in a field does not settle a conflict over it. */
export function edited(draft, ground, key, value) {
  const isOpen = value !== undefined && conflictsOf(draft, ground).some((each) => each.key === key);
  return isOpen
    ? withEdit(draft, key, { value, was: own(draft.was, key) })
    : decided(draft, ground, key, value);
}

/**
 * A draft that is opened again, without the changes that the entry has by now.
 * A file that `isNew` undoes nothing by a value of its own, so only what it would leave out of a list is asked about.
 */
export function caughtUp(draft, ground, isNew) {
  let next = draft;
  for (const key of Object.keys(draft.values).filter((each) => isStale(draft, ground, each))) {
    const { mine, now, both, isKnown } = versionsOf(draft, ground, key);
    const agree = (one, other) => areEqual(ground, key, pruned(one), pruned(other));
    const isOwn = isNew && (typeof now !== "object" || agree(both, mine));
    if (isOwn || agree(mine, now)) next = decided(next, ground, key, mine ?? null);
    else if (isKnown && agree(both, now)) next = decided(next, ground, key, undefined);
  }
  return next;
}

/** Whether a draft had a change to make, rather than a blank row, a value typed back, or one that is for another file. */
export function hadChange(draft, ground) {
  const changes = (key) => {
    const mine = valueAt(draft.values, key);
    return hasWas(draft, key)
      ? !areEqual(ground, key, pruned(mine), valueAt(draft.was, key))
      : alike(pruned(mine), mine);
  };
  const keys = Object.keys(draft.values);
  return keys.some(changes) && keys.every((key) => changes(key) || !own(draft.first, key));
}

/**
 * A draft whose ground the person has changed, as by saying whose it is. Only what they did comes along.
 * Each change is made again from its `first` form, so that going there and back loses nothing.
 */
export function moved(draft, from, to) {
  let next = draft;
  for (const key of Object.keys(draft.values).filter((each) => hasWas(draft, each))) {
    const [old, now, shape] = [valueAt(from.before, key), valueAt(to.before, key), to.shapeOf(key)];
    if (alike(old, now)) continue;
    const first = own(draft.first, key) ?? { value: draft.values[key], was: draft.was[key], on: old ?? null };
    const [was, mine] = [first.was ?? undefined, first.value ?? undefined];
    const asFirst = { value: mine ?? null, was: was ?? null };
    if (alike(first.on ?? undefined, now)) next = withEdit(next, key, asFirst);
    else if (!alike(was, mine) && isReworded(was, mine, shape))
      next = withEdit(next, key, { ...asFirst, first });
    else {
      const value = merged(to.run, was, mine, now, shape) ?? null;
      next = withEdit(next, key, { value, was: now ?? null, first });
    }
  }
  return next;
}
