// Applying modifiers to an entry: the twin of `modifying.py` and `merging.py`.

import { COUNT, TAKES } from "../base/amounts.js";
import { shown } from "../base/words.js";
import { CALLS, fold } from "../formulas/functions.js";
import { addTotals, attempt } from "../formulas/rulebook.js";
import { Run } from "../formulas/runner/operations.js";
import { holds, Lacks, Misfire, Ref } from "../formulas/values.js";
import {
  asTyped,
  fieldOf,
  given,
  ifRead,
  isMapping,
  keysOf,
  referent,
  same,
  valueFrom,
  walk,
} from "../schema/shapes.js";

export const runOn = (rules, entry) => new Run(rules, entry.id.split("/")[0], entry);
export const modifierOf = (rules, name) => rules.modifiers.all.find(({ keys }) => keys.includes(name));
export const clash = (one, other) => one.excludes?.includes(other.id) || other.excludes?.includes(one.id);

/** What tells an item of a list from the others: its key, the entry that it names, or its text. */
export function markOf(run, item, { key: keys, item: shape = {} }) {
  const mark = (raw = null, own) =>
    typeof raw !== "string" ? JSON.stringify(raw) : (own.ref && referent(run, raw, own)[0]?.id) || fold(raw);
  if (isMapping(item)) return keys?.map((key) => mark(item[key], fieldOf(shape, key)));
  return typeof item === "string" ? [mark(item, shape)] : undefined;
}

export function without(run, raw, mark, shape) {
  if (Array.isArray(raw)) return raw.filter((item) => !same(markOf(run, item, shape), mark));
  const isKept = ([key]) => key !== mark && !same([fold(key)], mark);
  return isMapping(raw) ? Object.fromEntries(Object.entries(raw).filter(isKept)) : raw;
}

export function added(run, raw, more, shape) {
  if (!Array.isArray(more)) return { ...(isMapping(raw) && raw), ...more };
  const items = Array.isArray(raw) ? [...raw] : [];
  const marks = items.map((item) => markOf(run, item, shape));
  for (const item of more) {
    const mark = markOf(run, item, shape);
    const place = mark ? marks.findLastIndex((each) => same(each, mark)) : -1;
    // A second one is then told as a repeat.
    marks[place] = undefined;
    if (place < 0) items.push(item);
    else items[place] = isMapping(item) ? { ...items[place], ...item } : item;
  }
  return items;
}

/** The entry with these typed fields, and with its totals. Only what differs is read again, and what cannot be is unknown. */
export function retyped(rules, entry, typed) {
  const kind = rules.kinds[entry.schema];
  const shape = given(kind.shape, typed);
  const made = {
    ...entry,
    name: `${typed.name ?? entry.name}`.trim(),
    typed,
    fields: { ...entry.fields },
    lacks: { ...entry.lacks },
  };
  const run = runOn(rules, made);
  const faulty = entry.faulty ?? [];
  for (const key of new Set([...keysOf(shape), ...Object.keys({ ...entry.typed, ...typed }), ...faulty])) {
    const raw = Object.hasOwn(typed, key) ? typed[key] : fieldOf(shape, key).usual;
    if (key === "based_on" || (Object.hasOwn(typed, key) && same(raw, entry.typed[key]))) continue;
    const isGiven = raw !== undefined && !faulty.includes(key);
    made.fields[key] = isGiven ? ifRead(() => valueFrom(run, raw, fieldOf(shape, key), [key])) : undefined;
    delete made.lacks[key];
    if (made.fields[key] !== undefined) continue;
    delete made.fields[key];
    if (isGiven || faulty.includes(key))
      made.lacks[key] = Object.assign(new Lacks(), { broken: true, moot: true });
  }
  for (const name of Object.keys(kind.totals))
    for (const part of [made.fields, made.lacks]) delete part[name];
  const held = [...walk(typed, kind.shape)].flatMap(([raw, field]) => {
    const [entry, count] =
      field.counts && field.ref && typeof raw === "string" ? referent(run, raw, field) : [];
    return entry && COUNT.test(count ?? 1) ? { entry, count: count ?? 1 } : [];
  });
  addTotals(run, kind, held);
  return made;
}

function result(rules, entry, rule, modifier, value) {
  const inputs = value ? [["value", CALLS.value_of(new Ref(() => modifier, value))]] : [];
  return runOn(rules, entry).start(rule, entry, inputs).result;
}

/**
 * Why an entry cannot take a modifier: for a reader, as a `refusal` to follow its name, and as `check` words it.
 * As with a check, an unknown is no objection.
 */
export function objection(rules, entry, modifier, value) {
  const nameOf = ({ id }) => id.split("/")[2];
  const [pattern, what, example] = TAKES[modifier.takes] ?? [/^$/, "no value"];
  if (!pattern.test(value)) {
    const help = example
      ? `write it like \`${nameOf(modifier)} (${example})\``
      : `write \`${nameOf(modifier)}\` alone`;
    const refusal = `takes ${what}${/\d/.test(example) ? `, such as ${example}` : ""}`;
    return {
      refusal,
      rule: "wrong-bracket-value",
      message: `${modifier.name} takes ${what} in brackets`,
      help,
    };
  }
  const unfit = (refusal, reason, help = "take it off this list") => {
    const message = `${entry.name} cannot take ${shown(nameOf(modifier))}, which ${reason}`;
    return { refusal, rule: "unfit-modifier", message, help };
  };
  if (!modifier.edits[entry.schema])
    return unfit("is for another kind of thing", `is for ${modifier.kinds.join(" and ")}`);
  const had = (entry.has ?? []).flatMap((id) => rules.modifiers.all.find((each) => each.id === id) ?? []);
  const rival = had.find((other) => other === modifier || clash(other, modifier));
  if (rival === modifier) return unfit("is on it already", "it has already", "keep one of the two");
  if (rival)
    return unfit(
      `cannot go with ${rival.name}`,
      `cannot go with ${shown(nameOf(rival))}`,
      "keep one of the two",
    );
  const lacking = modifier.requires.find((id) => !entry.has?.includes(id));
  const needed = rules.modifiers.all.find(({ id }) => id === lacking);
  if (needed)
    return unfit(`requires ${needed.name}`, `requires ${shown(nameOf(needed))}`, "put that in front of it");
  const allowed = result(rules, entry, modifier.when, modifier, value);
  if (allowed instanceof Lacks || holds(allowed)) return undefined;
  return unfit(
    `is only for what has “${modifier.condition}”`,
    `is only for what has ${shown(modifier.condition, 100)}`,
  );
}

export function applied(rules, entry, modifier, value) {
  const { removes, becomes, adds } = modifier.edits[entry.schema];
  const { shape } = rules.kinds[entry.schema];
  const [run, typed, unknown] = [runOn(rules, entry), { ...entry.typed }, [...entry.unknown]];
  for (const [key, mark] of removes.filter(([key]) => Object.hasOwn(typed, key))) {
    if (mark === undefined) delete typed[key];
    else typed[key] = without(run, typed[key], mark, fieldOf(shape, key));
  }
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
  for (const [key, more] of Object.entries(adds))
    typed[key] = added(run, typed[key], more, fieldOf(shape, key));
  return { ...retyped(rules, entry, typed), unknown, has: [...(entry.has ?? []), modifier.id] };
}

/**
 * An entry as a variant `with` these `[name, value]` would be; `unknown` has the fields that they left so.
 * Each of `steps` has its `modifier`, if there is one, and its `refusal`, if it was not applied.
 */
export function modified(rules, start, ticks) {
  let entry = { ...start, fields: { ...start.fields, based_on: new Ref(() => start) }, unknown: [] };
  const steps = ticks.map(([name, value]) => {
    const [modifier, before] = [modifierOf(rules, name), entry];
    const step = { name, value, modifier, refusal: "is not here" };
    try {
      if (modifier) step.refusal = objection(rules, entry, modifier, value)?.refusal ?? "";
      if (!step.refusal) entry = applied(rules, entry, modifier, value);
    } catch (error) {
      if (!(error instanceof Misfire || error instanceof RangeError)) throw error;
      step.refusal = "cannot be worked out for this";
    }
    return { ...step, renames: entry.name !== before.name };
  });
  return { entry, steps };
}

/** Its derived stats that are known, each as `[name, value, shape]`. */
export function derived(rules, entry) {
  const { stats, tables } = rules.kinds[entry.schema];
  return stats.flatMap(([name, shape, id]) => {
    const run = runOn(rules, entry);
    const [value] = attempt(run, () =>
      id ? run.start(rules.stats[id], entry).result : run.ofEntry(entry, name),
    );
    return value === null || (tables.includes(name) && !value.length) ? [] : [[name, value, shape]];
  });
}
