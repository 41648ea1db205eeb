// Applying modifiers to an entry: the twin of `modifiers.py`.
import { isMisfire, Lacks } from "../base/problems.js";
import { BRACKETS, TAKES } from "../base/references.js";
import { FUNCTIONS } from "../formulas/functions.js";
import { asTyped } from "../formulas/runner/fields.js";
import { runOn } from "../formulas/runner/run.js";
import { holds, Ref } from "../formulas/values.js";
import { applyAdds, applyRemoval } from "../model/edits.js";
import { fieldOf, keysOf, same } from "../schema/shapes.js";
import { withFields } from "./entries.js";

export const modifierOf = (rules, name) => rules.modifiers.all.find(({ keys }) => keys.includes(name));
export const modifierById = (rules, id) => rules.modifiers.all.find((modifier) => modifier.id === id);
export const clash = (one, other) => one.excludes?.includes(other.id) || other.excludes?.includes(one.id);

function result(rules, entry, rule, modifier, value) {
  const inputs = value ? [["value", FUNCTIONS.value_of(new Ref(() => modifier, value))]] : [];
  return runOn(rules, entry).start(rule, entry, inputs).result;
}

/** Why an entry cannot take a modifier, to follow that one's name. As with a check, an unknown is no objection. */
function refusalOf(rules, entry, modifier, value) {
  const { takes, edits, requires, when, condition } = modifier;
  if (!takes && value) return "takes no value";
  if (takes && !BRACKETS[takes].test(value)) return `takes ${TAKES[takes]}`;
  if (!edits[entry.schema]) return "is for another kind of thing";
  const had = entry.has ?? [];
  if (had.includes(modifier.id)) return "is on it already";
  const rival = had.map((id) => modifierById(rules, id)).find((other) => other && clash(other, modifier));
  if (rival) return `cannot go with ${rival.name}`;
  const needed = modifierById(
    rules,
    requires.find((id) => !had.includes(id)),
  );
  if (needed) return `requires ${needed.name}`;
  const allowed = result(rules, entry, when, modifier, value);
  return allowed instanceof Lacks || holds(allowed) ? "" : `is only for what has “${condition}”`;
}

function applied(rules, entry, modifier, value) {
  const { removes, becomes, adds } = modifier.edits[entry.schema];
  const { shape } = rules.kinds[entry.schema];
  const [run, typed, unknown] = [runOn(rules, entry), { ...entry.typed }, [...entry.unknown]];
  for (const path of removes) applyRemoval(run, typed, path, shape);
  for (const [key, rule] of modifier.sets) {
    if (!keysOf(shape).includes(key) && !Object.hasOwn(entry.typed, key)) continue;
    const found = result(rules, entry, rule, modifier, value);
    if (found instanceof Lacks) {
      delete typed[key];
      unknown.push(key);
    } else if (found !== null) {
      const raw = asTyped(run, found, fieldOf(shape, key));
      if (!same(raw, entry.typed[key])) typed[key] = raw;
    }
  }
  Object.assign(typed, becomes);
  applyAdds(run, typed, adds, shape);
  return { ...withFields(rules, entry, typed), unknown, has: [...(entry.has ?? []), modifier.id] };
}

/** The `entry` with a modifier; or else as it was, with a `refusal`. */
export function applyModifier(rules, entry, modifier, value) {
  try {
    const refusal = refusalOf(rules, entry, modifier, value);
    return { entry: refusal ? entry : applied(rules, entry, modifier, value), refusal };
  } catch (error) {
    if (!isMisfire(error)) throw error;
    return { entry, refusal: "cannot be worked out for this" };
  }
}

/**
 * An entry as a variant `with` these `[name, value]` would be; `unknown` has the fields that they left so.
 * Each of `steps` has its `modifier`, if there is one, and its `refusal`, if it was not applied.
 */
export function applyTicks(rules, start, ticks) {
  let entry = { ...start, fields: { ...start.fields, based_on: new Ref(() => start) }, unknown: [] };
  const steps = ticks.map(([name, value]) => {
    const modifier = modifierOf(rules, name);
    if (!modifier) return { name, value, refusal: "is not here" };
    const next = applyModifier(rules, entry, modifier, value);
    const renames = next.entry.name !== entry.name;
    entry = next.entry;
    return { name, value, modifier, refusal: next.refusal, renames };
  });
  return { entry, steps };
}
