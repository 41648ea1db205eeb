// What a formula computes with, and how large it may grow: the twin of `values.py`.
// A value is null, a boolean, a Fraction, a string, an array, Dice, a Record, a Ref or an Unknown.
import { Dice, parseDice } from "../base/dice.js";
import { Fraction, ONE, ZERO } from "../base/fractions.js";
import { formatNumber } from "../base/numbers.js";
import { fail, Lacks, Misfire } from "../base/problems.js";
import { letters } from "../base/words.js";
import { MOOT } from "./unknowns.js";

export const MAX_SIZE = 10_000;
/** What a field or an input is where it is left out, and has no default. */
export const ABSENT = Symbol("absent");

/** For values of the wrong sort. What does not apply spreads as an unknown does. */
export const mismatch = (...values) => fail(values.includes(null) ? new Lacks(MOOT) : new Misfire());

export const isNumber = (value) => value instanceof Fraction || typeof value === "boolean";

export function number(value) {
  if (typeof value === "boolean") return value ? ONE : ZERO;
  return value instanceof Fraction ? value : mismatch(value);
}

export const whole = (value) => (number(value).isWhole ? number(value).above : mismatch(value));

/**
 * One that was typed has its `owner`; and, if the browser read it, its `trail` there and its `broken` fields.
 * `house` are the fields that rest on a house value.
 */
export class Record {
  constructor(pairs, typed = {}) {
    Object.assign(this, typed);
    this.values = new Map(pairs);
    this.size = size([...this.values.values()]);
  }
}

export class Ref {
  /** `find` gives the entry, which may itself refer back to whoever lists it. */
  constructor(find, { bracket = null, counted = false, usualDie = null, trail, isHouse = false } = {}) {
    Object.assign(this, { find, bracket, counted, usualDie, trail, isHouse });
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

/** A text or a number is equal to the dice that it stands for. */
function isRollOf(dice, value) {
  if (isNumber(value)) return !dice.terms.length && equal(new Fraction(dice.fixed), value);
  const other = typeof value === "string" ? parseDice(value, dice.usualDie) : value;
  return other instanceof Dice && dice.rolled === other.rolled;
}

export function equal(one, other) {
  if (isNumber(one) && isNumber(other)) return !number(one).compare(number(other));
  if (other instanceof Ref && !(one instanceof Ref)) return equal(other, one);
  if (one instanceof Ref && typeof other === "string") {
    const cut = other.lastIndexOf("/");
    const { id, slugs } = one.entry;
    return slugs.includes(other.slice(cut + 1)) && (cut < 0 || `/${id}`.includes(`/${other.slice(0, cut)}/`));
  }
  if (one instanceof Dice) return isRollOf(one, other);
  if (other instanceof Dice) return isRollOf(other, one);
  if (one === null || one?.constructor !== other?.constructor) return one === other;
  if (Array.isArray(one)) return one.length === other.length && one.every((x, n) => equal(x, other[n]));
  if (one instanceof Record) return one.values.size === other.values.size && hasCells(one, other.values);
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

/** A value as formulas see it, from its JSON in the entry `owner`, if any. One that is so already stays as it is. */
export function decode(rules, data, owner) {
  if (typeof data === "number") return new Fraction(data);
  if (Array.isArray(data)) return data.map((item) => decode(rules, item, owner));
  if (data?.constructor !== Object) return data;
  if (data.fields) {
    const cells = data.fields.map(([key, value]) => [key, decode(rules, value, owner)]);
    return new Record(cells, { owner, house: data.house });
  }
  const { usualDie } = rules.notation;
  if (data.entry) return new Ref(() => rules.entries[data.entry], { ...data, usualDie });
  if (data.dice) return parseDice(data.dice, usualDie).typedAs(data.dice);
  return Fraction.fromString(data.number);
}
