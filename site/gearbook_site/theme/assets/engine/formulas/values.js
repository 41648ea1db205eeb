// What a formula computes with, and how large it may grow: the twin of `values.py`.
// A value is null, a boolean, a Fraction, a string, an array, Dice, a Record or a Ref.
import { Fraction, ONE, ZERO } from "../base/fractions.js";
import { writeNumber } from "../base/numbers.js";

export const MAX_SIZE = 10_000;
const TOO_LARGE = 10n ** 100n;
const TERM = String.raw`(?:(\d{0,9})[dD]([1-9]\d{0,8}|%|F)|(\d{1,99}))`;
export const DICE = new RegExp(`^-?${TERM}(?: ?[+-] ?${TERM})*$`);

/** A formula that cannot be worked out, though it knows all that it needs. */
export class Misfire extends Error {}
/**
 * An unknown. `broken` is one that nothing gets past, since a rule has a mistake, and `moot` one that only does
 * not apply. `about` has the entry and the key, where it is a field.
 */
export class Lacks extends Error {
  broken = false;
}
/** A `refuse` step. */
export class Refusal extends Lacks {}
/** An optional input that was left out, and turns out to be needed. Its message is the input's name. */
export class Unasked extends Lacks {}

export const lacking = (entry, key) => Object.assign(new Lacks(), { about: [entry, key] });

export function fail(error) {
  throw error;
}

/** For values of the wrong sort. What does not apply spreads as an unknown does. */
export const mismatch = (...values) =>
  fail(values.includes(null) ? Object.assign(new Lacks(), { moot: true }) : new Misfire());

export const exact = (value) =>
  value.abs().above < TOO_LARGE && value.below < TOO_LARGE ? value : fail(new Misfire());

export const isNumber = (value) => value instanceof Fraction || typeof value === "boolean";

export function number(value) {
  if (typeof value === "boolean") return value ? ONE : ZERO;
  return value instanceof Fraction ? value : mismatch(value);
}

export const whole = (value) => (number(value).isWhole ? number(value).above : mismatch(value));

export class Dice {
  /** `rolled` has the count and the sides of each sort of die. `bare` dice are written `d6`, not `1d6`. */
  constructor(rolled, fixed, bare = false) {
    Object.assign(this, { rolled, fixed, bare });
  }

  static read(text) {
    if (!DICE.test(text)) throw new Misfire();
    const terms = [...text.matchAll(new RegExp(`([+-]?) ?${TERM}`, "g"))];
    const dice = terms.filter(([, , , sides]) => sides);
    const fixed = terms.reduce(
      (sum, [, sign, , , digits]) => sum + (digits ? BigInt(sign + digits) : 0n),
      0n,
    );
    const rolled = dice.map(([, sign, count, sides]) => [BigInt(sign + (count || "1")), sides]);
    const bare = dice.some(([, , count]) => !count);
    return new Dice([], 0n, bare).plus(new Dice(rolled, fixed));
  }

  plus(other, sign = 1n) {
    const limited = (count) => exact(new Fraction(count)).above;
    const counts = new Map();
    for (const [count, sides] of [...this.rolled, ...other.rolled.map(([n, sides]) => [sign * n, sides])]) {
      const key = `${count < 0n} ${sides}`;
      counts.set(key, [limited((counts.get(key)?.[0] ?? 0n) + count), sides]);
    }
    const rolled = [...counts.values()].filter(([count]) => count);
    if (rolled.length > 20) throw new Misfire();
    return new Dice(rolled, limited(this.fixed + sign * other.fixed), this.bare || other.bare);
  }

  stat(key) {
    let [min, max] = [this.fixed, this.fixed];
    for (const [count, sides] of this.rolled) {
      const faces = sides === "F" ? [-1n, 1n] : [1n, BigInt(sides === "%" ? 100 : sides)];
      min += count * faces[Number(count < 0n)];
      max += count * faces[Number(count > 0n)];
    }
    return exact(key === "mean" ? new Fraction(min + max, 2) : new Fraction({ min, max }[key]));
  }

  toString() {
    const signed = (count) => (count < 0n ? `${count}` : `+${count}`);
    const terms = this.rolled.map(
      ([count, sides]) => `${this.bare ? signed(count).replace(/^(.)1$/, "$1") : signed(count)}d${sides}`,
    );
    return (terms.join("") + (this.fixed || !terms.length ? signed(this.fixed) : "")).replace(/^\+/, "");
  }
}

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

export const letters = (text) => [...text];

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
  return value instanceof Fraction ? value.sign !== 0 : Array.isArray(value) ? value.length > 0 : !!value;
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
export function written(value) {
  if (value === null || typeof value === "boolean") return { null: "none", true: "yes", false: "no" }[value];
  if (value instanceof Fraction) return writeNumber(value);
  if (value instanceof Record) return written([...value.values.values()]);
  if (Array.isArray(value)) return value.map(written).join(", ");
  return value instanceof Ref ? value.entry.name : `${value}`;
}
