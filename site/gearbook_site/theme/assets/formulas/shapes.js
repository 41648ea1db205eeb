// Fields as they are typed, and as formulas see them: the twin of `fields.py`, and of `as_typed`.
// A shape is as `modifier_rules.py` writes it.
import { Fraction } from "./fractions.js";
import { Dice, Misfire, Record, Ref, written } from "./values.js";
import { readTyped, writeAmount } from "./writing.js";

export const isMapping = (raw) => raw?.constructor === Object;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const fieldOf = (shape, key) => shape.fields?.find(([name]) => name === key)?.[1] ?? {};
export const keysOf = (shape) => shape.fields?.map(([key]) => key) ?? [];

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

/** The entry that `thrown (20/60)` names, if any, and what is in its brackets. */
export function referent({ rules, game }, text, shape) {
  const [, name = text.trim(), bracket = null] = /^\s*(\S.*?)\s*\(\s*([^()]*?)\s*\)\s*$/s.exec(text) ?? [];
  const cut = name.lastIndexOf("/") + 1;
  const named = Object.values(rules.entries).filter(
    ({ id, slugs }) =>
      slugs.includes(name.slice(cut)) &&
      shape.ref.includes(id.split("/")[1]) &&
      `/${id}`.includes(`/${name.slice(0, cut)}`),
  );
  return [named.find(({ id }) => id.startsWith(`${game}/`)) ?? named[0], bracket];
}

export function valueFrom(run, raw, whole, trail) {
  const shape = given(whole, raw);
  if (Array.isArray(raw)) {
    return raw.map((item, n) => valueFrom(run, item, shape.item ?? {}, [...trail, new Fraction(n)]));
  }
  if (isMapping(raw)) {
    const usual = (shape.fields ?? []).filter(([key, field]) => !Object.hasOwn(raw, key) && "usual" in field);
    const cells = [...Object.entries(raw), ...usual.map(([key, field]) => [key, field.usual])];
    return new Record(
      cells.map(([key, cell]) => [key, valueFrom(run, cell, fieldOf(shape, key), [...trail, key])]),
    );
  }
  if (typeof raw !== "string") return typeof raw === "number" ? fractionOf(raw) : raw;
  if (!shape.ref && !shape.measure) return raw.replace(/\n+$/, "");
  if (shape.ref) {
    const [entry, bracket] = referent(run, raw, shape);
    if (entry) return Object.assign(new Ref(() => entry, bracket, Boolean(shape.counts)), { trail });
  } else {
    // A pack may have written it in a unit of its own.
    for (const { units } of Object.values(run.rules.games)) {
      const amount = readTyped(raw, run.decode(units[shape.measure]));
      if (amount) return amount;
    }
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

/** A value and every value inside it, each with its shape. */
export function* walk(raw, whole) {
  const shape = given(whole, raw);
  yield [raw, shape];
  if (Array.isArray(raw)) for (const item of raw) yield* walk(item, shape.item ?? {});
  if (isMapping(raw)) for (const [key, cell] of Object.entries(raw)) yield* walk(cell, fieldOf(shape, key));
}
