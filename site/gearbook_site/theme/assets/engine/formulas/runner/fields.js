// An entry's fields as formulas see them, and a formula's value as a field: the twin of `fields.py`.
import { formatAmount } from "../../base/amounts.js";
import { Dice } from "../../base/dice.js";
import { Fraction } from "../../base/fractions.js";
import { fractionOf } from "../../base/numbers.js";
import { referent } from "../../model/entry-index.js";
import { fieldOf, isMapping, itemOf, narrowed } from "../../schema/shapes.js";
import { Record, Ref, toText } from "../values.js";

/** What a modifier has worked out is as exact as it was, though its field has rounded it. */
function exactly({ entry }, raw) {
  const [, number] = entry.exact?.find(([rounded]) => rounded === raw) ?? [];
  return number && Fraction.fromString(number);
}

function valueOfText(run, text, shape, trail) {
  const { notation } = run;
  if (shape.ref) {
    const [entry, bracket] = referent(run, text, shape);
    const listed = { bracket, counted: Boolean(shape.counts), usualDie: notation.usualDie, trail };
    return entry ? new Ref(() => entry, listed) : undefined;
  }
  if (shape.measure) return exactly(run, text) ?? notation.amount(text, shape.measure) ?? undefined;
  if (shape.format === "dice") return notation.dice(text) ?? undefined;
  return text.replace(/\n+$/, "");
}

function valueOfMapping(run, raw, shape, trail) {
  const usual = (shape.fields ?? []).filter(([key, field]) => !Object.hasOwn(raw, key) && "usual" in field);
  const cells = [...Object.entries(raw), ...usual.map(([key, field]) => [key, field.usual])];
  const values = cells.map(([key, cell]) => [
    key,
    valueFrom(run, cell, fieldOf(shape, key), [...trail, key]),
  ]);
  const broken = values.filter(([, value]) => value === undefined).map(([key]) => key);
  return new Record(
    values.filter(([key]) => !broken.includes(key)),
    { owner: run.entry, trail, broken },
  );
}

/** Undefined for a name, an amount or dice that cannot be read, and for a list that has one. */
export function valueFrom(run, raw, whole, trail) {
  const shape = narrowed(whole, raw);
  if (typeof raw === "string") return valueOfText(run, raw, shape, trail);
  if (typeof raw === "number") return exactly(run, raw) ?? fractionOf(raw);
  if (isMapping(raw)) return valueOfMapping(run, raw, shape, trail);
  if (!Array.isArray(raw)) return raw;
  const values = raw.map((item, n) => valueFrom(run, item, itemOf(shape, n), [...trail, new Fraction(n)]));
  return values.includes(undefined) ? undefined : values;
}

/** Each fraction in a formula's value, as `[raw, exact]`, where `raw` is that value `asTyped`. */
export function fractionsIn(value, raw) {
  if (Array.isArray(value)) return value.flatMap((item, n) => fractionsIn(item, raw[n]));
  if (value instanceof Record) return [...value.values].flatMap(([key, cell]) => fractionsIn(cell, raw[key]));
  return value instanceof Fraction && !value.isWhole ? [[raw, `${value}`]] : [];
}

/** A derived stat differs from a field in that any number may be an amount, and a name has no brackets. */
export function asTyped(run, value, shape, isDerived = false) {
  if (Array.isArray(value)) return value.map((item) => asTyped(run, item, shape.item ?? {}, isDerived));
  if (value instanceof Record) {
    // A cell that is null is left out, and so is an empty list where leaving it out means the same.
    const isEmpty = (list) => Array.isArray(list) && !list.length;
    const isStated = ([key, cell]) => cell !== null && !(isEmpty(cell) && isEmpty(fieldOf(shape, key).usual));
    const cells = [...value.values].filter(isStated);
    return Object.fromEntries(
      cells.map(([key, cell]) => [key, asTyped(run, cell, fieldOf(shape, key), isDerived)]),
    );
  }
  if (value instanceof Ref) {
    const [name] = value.entry.slugs;
    return value.bracket && !isDerived ? `${name} (${value.bracket})` : name;
  }
  if (value instanceof Dice) return `${value}`;
  if (!(value instanceof Fraction)) return value;
  const isText = shape.types?.includes("string");
  if (shape.measure && (isText || isDerived)) return formatAmount(value, run.units(shape.measure));
  if (isText && !isDerived && !shape.types.includes("integer")) return toText(value);
  return value.toNumber();
}
