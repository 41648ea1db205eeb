// Fields as they are typed, and as formulas see them: the twin of `fields.py`, and of `as_typed`.
// A shape is as `browser_shapes.py` writes it.

import { amountOf, splitReference } from "../base/amounts.js";
import { Fraction } from "../base/fractions.js";
import { writeAmount } from "../base/numbers.js";
import { Dice, Misfire, Record, Ref, written } from "../formulas/values.js";
import { find } from "../model/entry-index.js";

export const isMapping = (raw) => raw?.constructor === Object;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const fieldOf = (shape, key) => shape.fields?.find(([name]) => name === key)?.[1] ?? shape.other ?? {};
export const itemOf = (shape, n) => shape.first?.[n] ?? shape.item ?? {};
export const keysOf = (shape) => shape.fields?.map(([key]) => key) ?? [];

export const shapeAt = (shape, trail) =>
  trail.reduce((outer, step) => (typeof step === "number" ? itemOf : fieldOf)(outer, step), shape);

/** As JSON Schema calls it. */
export function typeOf(raw) {
  if (raw === null || Array.isArray(raw)) return raw ? "array" : "null";
  return Number.isInteger(raw) ? "integer" : typeof raw;
}

/** The shape with its branches decided for a value. */
export function given(shape, raw) {
  const fits = ([known]) => Object.entries(known).every(([key, value]) => raw?.[key] === value);
  const branch = shape.branches?.find(fits)?.[1];
  return branch ? { ...branch, fields: [...new Map([...shape.fields, ...branch.fields])] } : shape;
}

export function fractionOf(number) {
  const [digits, power = 0] = `${number}`.split("e");
  const scale = new Fraction(10n ** BigInt(Math.abs(power)));
  return Fraction.read(digits)[power < 0 ? "over" : "times"](scale);
}

/** Where a name or a unit is looked up: in the pack of the file in hand, and then in any that may have written it. */
const homesOf = ({ rules, game, entry }) => [entry?.home ?? game, ...Object.keys(rules.games)];

/** The entry that `thrown (20/60)` names, if any, and what is in its brackets. */
export function referent(run, text, { ref }) {
  const [name, bracket] = splitReference(text);
  const home = homesOf(run).find((each) => find(run.rules, each, ref, name));
  return [home && find(run.rules, home, ref, name), bracket];
}

/** An amount; or a sentence on how to write it; or nothing, where the game has no such measure. */
export function amountIn(run, text, measure) {
  const units = homesOf(run).map((home) => run.decode(run.rules.games[home].units[measure]));
  const found = units.filter((each) => each?.length).map((each) => amountOf(text, each));
  return found.find((each) => each instanceof Fraction) ?? found[0];
}

/** What a function gives, or nothing if it meets a name or an amount that cannot be read. */
export function ifRead(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Misfire)) throw error;
  }
}

export function valueFrom(run, raw, whole, trail) {
  const shape = given(whole, raw);
  if (Array.isArray(raw)) {
    return raw.map((item, n) => valueFrom(run, item, itemOf(shape, n), [...trail, new Fraction(n)]));
  }
  if (isMapping(raw)) {
    const usual = (shape.fields ?? []).filter(([key, field]) => !Object.hasOwn(raw, key) && "usual" in field);
    const cells = [...Object.entries(raw), ...usual.map(([key, field]) => [key, field.usual])];
    const values = cells.map(([key, cell]) => [
      key,
      ifRead(() => valueFrom(run, cell, fieldOf(shape, key), [...trail, key])),
    ]);
    const broken = values.flatMap(([key, value]) => (value === undefined ? [key] : []));
    return Object.assign(new Record(values.filter(([key]) => !broken.includes(key))), { trail, broken });
  }
  if (typeof raw !== "string") return typeof raw === "number" ? fractionOf(raw) : raw;
  if (!shape.ref && !shape.measure) return raw.replace(/\n+$/, "");
  if (shape.ref) {
    const [entry, bracket] = referent(run, raw, shape);
    if (entry) return Object.assign(new Ref(() => entry, bracket, Boolean(shape.counts)), { trail });
  } else {
    const amount = amountIn(run, raw, shape.measure);
    if (amount instanceof Fraction) return amount;
  }
  throw new Misfire();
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
  if (value instanceof Ref)
    return value.entry.slugs[0] + (value.bracket && !isDerived ? ` (${value.bracket})` : "");
  if (!(value instanceof Fraction)) return value instanceof Dice ? `${value}` : value;
  const isText = shape.types?.includes("string");
  if (shape.measure && (isText || isDerived)) return writeAmount(value, run.units(shape.measure));
  if (isText && !isDerived && !shape.types.includes("integer")) return written(value);
  return Number(value.above) / Number(value.below);
}

/** A value and every value inside it, each with its shape and its trail. */
export function* walk(raw, whole, trail = []) {
  const shape = given(whole, raw);
  yield [raw, shape, trail];
  if (Array.isArray(raw))
    for (const [n, item] of raw.entries()) yield* walk(item, itemOf(shape, n), [...trail, n]);
  if (isMapping(raw))
    for (const [key, cell] of Object.entries(raw)) yield* walk(cell, fieldOf(shape, key), [...trail, key]);
}
