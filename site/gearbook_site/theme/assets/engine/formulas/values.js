// What a formula computes with, and how large it may grow: the twin of `values.py`.
// A value is null, a boolean, a Fraction, a string, an array, Dice, a Record or a Ref.
import { Dice } from "../base/dice.js";
import { Fraction, ONE, ZERO } from "../base/fractions.js";
import { formatNumber } from "../base/numbers.js";
import { fail, Lacks, Misfire } from "../base/problems.js";
import { letters } from "../base/words.js";

export const MAX_SIZE = 10_000;
/** What a field or an input is where it is left out, and has no default. */
export const ABSENT = Symbol("absent");

/** A `refuse` step. */
export class Refusal extends Lacks {}
/** An optional input that was left out, and turns out to be needed. Its message is the input's name. */
export class Unasked extends Lacks {}

/** For values of the wrong sort. What does not apply spreads as an unknown does. */
export const mismatch = (...values) =>
  fail(values.includes(null) ? new Lacks({ moot: true }) : new Misfire());

export const isNumber = (value) => value instanceof Fraction || typeof value === "boolean";

export function number(value) {
  if (typeof value === "boolean") return value ? ONE : ZERO;
  return value instanceof Fraction ? value : mismatch(value);
}

export const whole = (value) => (number(value).isWhole ? number(value).above : mismatch(value));

export class Record {
  constructor(pairs) {
    this.values = new Map(pairs);
    this.size = size([...this.values.values()]);
  }
}

export class Ref {
  /** `find` gives the entry, which may itself refer back to whoever lists it. */
  constructor(find, bracket = null, counted = false) {
    Object.assign(this, { find, bracket, counted });
  }

  get entry() {
    return this.find();
  }
}

/** What it costs to go through a value once. */
export function size(value) {
  if (typeof value === "string")
    return 1 + (value.length < 100 ? 0 : Math.floor(letters(value).length / 100));
  if (!Array.isArray(value)) return value instanceof Record ? value.size : 1;
  let total = 1 + value.length;
  for (const item of value) if (!Array.isArray(item) || total <= 2 * MAX_SIZE) total += size(item) - 1;
  return total;
}

export function holds(value) {
  if (value instanceof Fraction) return value.sign !== 0;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function equal(one, other) {
  if (isNumber(one) && isNumber(other)) return !number(one).compare(number(other));
  if (other instanceof Ref && !(one instanceof Ref)) return equal(other, one);
  if (one instanceof Ref && typeof other === "string") {
    const cut = other.lastIndexOf("/");
    const { id, slugs } = one.entry;
    return slugs.includes(other.slice(cut + 1)) && (cut < 0 || `/${id}`.includes(`/${other.slice(0, cut)}/`));
  }
  if (one === null || one?.constructor !== other?.constructor) return one === other;
  if (Array.isArray(one)) return one.length === other.length && one.every((x, n) => equal(x, other[n]));
  if (one instanceof Record) return one.values.size === other.values.size && hasCells(one, other.values);
  if (one instanceof Dice) return one.fixed === other.fixed && `${one.rolled}` === `${other.rolled}`;
  return one instanceof Ref ? isSameThing(one.entry, other.entry) : one === other;
}

/** Two things of a loadout differ by their modifiers, but each is still the entry that the catalog names. */
function isSameThing(one, other) {
  const isNamed = one.version === undefined || other.version === undefined;
  return one.id === other.id && (isNamed || one.version === other.version);
}

export const hasCells = ({ values }, cells) =>
  [...cells].every(([key, value]) => values.has(key) && equal(values.get(key), value));

/** A value as a sentence has it. */
export function toText(value) {
  if (value === null || typeof value === "boolean") return { null: "none", true: "yes", false: "no" }[value];
  if (value instanceof Fraction) return formatNumber(value);
  if (value instanceof Record) return toText([...value.values.values()]);
  if (Array.isArray(value)) return value.map(toText).join(", ");
  return value instanceof Ref ? value.entry.name : `${value}`;
}

/** A value as formulas see it, from its JSON. One that is so already stays as it is. */
export function decode(rules, data) {
  if (typeof data === "number") return new Fraction(data);
  if (Array.isArray(data)) return data.map((item) => decode(rules, item));
  if (data instanceof Ref) return data;
  if (data?.fields) return new Record(data.fields.map(([key, value]) => [key, decode(rules, value)]));
  if (data?.entry) return new Ref(() => rules.entries[data.entry], data.bracket, data.counted);
  return data?.number ? Fraction.fromString(data.number) : data;
}
