// An entry's fields and derived stats, each with its label and its words: the twin of `facts.py`.

import { runStat } from "../formulas/rulebook.js";
import { asTyped } from "../formulas/runner/fields.js";
import { runOn } from "../formulas/runner/run.js";
import { fieldOf, keysOf, narrowed, titleOf, walk } from "../schema/shapes.js";
import { present } from "./values.js";

/** `requires` and `excludes` name entries of their own entry's kind. */
function shapeOfField(shape, key, entry) {
  const field = fieldOf(shape, key);
  return ["requires", "excludes"].includes(key)
    ? { ...field, item: { ref: [entry.id.split("/")[1]] } }
    : field;
}

/** By key, in the order in which they are shown. */
export function factsOf(rules, entry) {
  const [run, kind] = [runOn(rules, entry), rules.kinds[entry.schema]];
  const [whole, facts] = [narrowed(kind.shape, entry.typed), new Map()];
  function add(key, raw, shape, more) {
    facts.set(key, {
      ...present(run, raw, shape),
      key,
      label: titleOf(shape, key),
      raw,
      shape,
      ...more,
    });
  }
  for (const key of [...keysOf(whole), ...Object.keys(entry.typed)]) {
    if (!Object.hasOwn(entry.typed, key) || kind.unshown.includes(key)) continue;
    add(key, entry.typed[key], shapeOfField(whole, key, entry));
  }
  for (const stat of kind.derived) {
    const { value } = runStat(rules, entry, stat);
    if (value === null || (stat.isTable && !value.length)) continue;
    const key = facts.has(stat.name) ? `${stat.name}-derived` : stat.name;
    add(key, asTyped(run, value, stat.shape, true), stat.shape, { derived: true });
  }
  return new Map([...kind.columns.filter((key) => facts.has(key)).map((key) => [key, null]), ...facts]);
}

/** Whether a fact says nothing but what those that it `x-repeats` do. */
export function onlyRepeats(fact, facts) {
  const terms = ({ raw, shape }) =>
    [...walk(raw, shape)].flatMap(([leaf]) =>
      typeof leaf === "object" ? [] : (`${leaf}`.toLowerCase().match(/[\p{L}\p{N}_]+(?:[./]\d+)*/gu) ?? []),
    );
  const others = [fact.shape.repeats].flat().flatMap((key) => facts.get(key) ?? []);
  const said = others.filter(
    ({ raw }) => typeof raw !== "number" || typeof fact.raw !== "number" || raw === fact.raw,
  );
  return said.length > 0 && terms(fact).every((term) => said.flatMap(terms).includes(term));
}
