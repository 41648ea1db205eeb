// An entry with other fields than the catalog gives it.
import { valueFrom } from "../formulas/runner/fields.js";
import { runOn } from "../formulas/runner/run.js";
import { lacking } from "../formulas/unknowns.js";
import { contentsOf, totalsOf } from "../model/bundles.js";
import { fieldOf, keysOf, narrowed, same } from "../schema/shapes.js";

/** Only what differs is read again. What cannot be read, or is `faulty`, is unknown. */
export function withFields(rules, entry, typed) {
  const shape = narrowed(rules.kinds[entry.schema].shape, typed);
  const fields = { ...entry.fields };
  const made = { ...entry, name: `${typed.name ?? entry.name}`.trim(), typed, fields };
  const run = runOn(rules, made);
  const faulty = entry.faulty ?? [];
  for (const key of new Set([...keysOf(shape), ...Object.keys({ ...entry.typed, ...typed }), ...faulty])) {
    const isTyped = Object.hasOwn(typed, key);
    const raw = isTyped ? typed[key] : fieldOf(shape, key).usual;
    if (key === "based_on" || (isTyped && same(raw, entry.typed[key]))) continue;
    delete fields[key];
    if (raw === undefined && !faulty.includes(key)) continue;
    const value = faulty.includes(key) ? undefined : valueFrom(run, raw, fieldOf(shape, key), [key]);
    fields[key] = value === undefined ? lacking({ cause: "mistake", entry: made, key }) : value;
  }
  made.totals = totalsOf(run, contentsOf(run));
  return made;
}
