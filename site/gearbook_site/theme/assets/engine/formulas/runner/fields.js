// An entry's fields as formulas see them, and a formula's value as a field: the twin of `fields.py`.
import { formatAmount, parseAmount } from "../../base/amounts.js";
import { Dice } from "../../base/dice.js";
import { Fraction } from "../../base/fractions.js";
import { fractionOf } from "../../base/numbers.js";
import { homesOf, referent } from "../../model/entry-index.js";
import { fieldOf, isMapping, itemOf, narrowed } from "../../schema/shapes.js";
import { Record, Ref, toText } from "../values.js";

/** In the units of the pack in hand, or of any that may have written it. Null if it is no amount in any. */
export function amountIn(run, text, measure) {
  for (const home of homesOf(run)) {
    const units = run.decode(run.rules.games[home].units[measure]);
    const amount = units && parseAmount(text, units);
    if (amount) return amount;
  }
  return null;
}

function valueOfText(run, text, shape, trail) {
  if (shape.ref) {
    const [entry, bracket] = referent(run, text, shape);
    return entry ? Object.assign(new Ref(() => entry, bracket, Boolean(shape.counts)), { trail }) : undefined;
  }
  if (shape.measure) return amountIn(run, text, shape.measure) ?? undefined;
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
  return Object.assign(new Record(values.filter(([key]) => !broken.includes(key))), { trail, broken });
}

/** Undefined for a name or an amount that cannot be read, and for a list that has one. */
export function valueFrom(run, raw, whole, trail) {
  const shape = narrowed(whole, raw);
  if (typeof raw === "string") return valueOfText(run, raw, shape, trail);
  if (typeof raw === "number") return fractionOf(raw);
  if (isMapping(raw)) return valueOfMapping(run, raw, shape, trail);
  if (!Array.isArray(raw)) return raw;
  const values = raw.map((item, n) => valueFrom(run, item, itemOf(shape, n), [...trail, new Fraction(n)]));
  return values.includes(undefined) ? undefined : values;
}

/** A derived stat differs from a field in that any number may be an amount, and a name has no brackets. */
export function asTyped(run, value, shape, isDerived = false) {
  if (Array.isArray(value)) return value.map((item) => asTyped(run, item, shape.item ?? {}, isDerived));
  if (value instanceof Record) {
    const cells = [...value.values].filter(([, cell]) => cell !== null);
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
