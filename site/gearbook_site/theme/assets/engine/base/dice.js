// Dice, such as `2d6+1` or `6d6x3`: the twin of `dice.py`.
import { Fraction } from "./fractions.js";
import { exact, plainDigits } from "./numbers.js";
import { OverLimit } from "./problems.js";

const TIMES = String.raw`(?: ?[xX×*] ?[1-9]\d{0,8})?`;
const TERM = String.raw`(?:(?:\d{1,9}[dD](?![\d%F])|\d{0,9}[dD](?:[1-9]\d{0,8}|%|F))${TIMES}|\d{1,99})`;
/** It admits `2d+1`, which needs a game's `usual_die`. */
export const DICE_PATTERN = new RegExp(`^-?${TERM}(?: ?[+-] ?${TERM})*$`);
const PARTS = /([+-]?) ?(?=[\ddD])(\d*)(?:([dD])(\d+|%|F|)(?: ?[xX×*] ?(\d+))?)?/g;
const MAX_SORTS = 20;

const limited = (whole) => exact(new Fraction(whole)).above;
const size = (whole) => (whole < 0n ? -whole : whole);
/** The lowest and the highest. */
export const facesOf = (sides) => ({ F: [-1n, 1n], "%": [1n, 100n] })[sides] ?? [1n, BigInt(sides)];

/** With the terms of each sort as one. A die that is taken away does not cancel one that is added. */
function gathered(terms, sortOf) {
  const sorts = new Map();
  for (const term of terms) {
    const sort = `${term.number < 0n} ${sortOf(term.sides)} ${term.times}`;
    sorts.set(sort, { ...term, number: limited((sorts.get(sort)?.number ?? 0n) + term.number) });
  }
  return sorts;
}

/**
 * Each of `terms` is a `number` of dice with so many `sides`, whose sum is multiplied by `times`.
 * `typed` is a field's own text, `bare` dice are `d6` for `1d6`, and with a `sideless` letter the `usualDie` is `2d`.
 */
export class Dice {
  constructor({ terms = [], fixed = 0n, usualDie = null, bare = false, sideless = "", typed = null }) {
    Object.assign(this, { terms, fixed, usualDie, bare, sideless, typed });
  }

  typedAs(typed) {
    return new Dice({ ...this, typed });
  }

  plus(other) {
    const terms = [...gathered([...this.terms, ...other.terms], String).values()].filter(
      ({ number }) => number,
    );
    if (terms.length > MAX_SORTS) throw new OverLimit();
    return new Dice({
      terms,
      fixed: limited(this.fixed + other.fixed),
      usualDie: this.usualDie ?? other.usualDie,
      bare: this.bare || other.bare,
      sideless: this.sideless || other.sideless,
    });
  }

  /** With the result multiplied. No more dice are rolled. */
  times(factor) {
    const terms = this.terms.map(({ number, sides, times }) => ({
      number: factor < 0n ? -number : number,
      sides,
      times: limited(times * size(factor)),
    }));
    return new Dice({
      ...this,
      terms: factor ? terms : [],
      fixed: limited(this.fixed * factor),
      typed: null,
    });
  }

  get stats() {
    let [least, most] = [this.fixed, this.fixed];
    for (const { number, sides, times } of this.terms) {
      const [one, other] = facesOf(sides).map((face) => number * times * face);
      least += number < 0n ? other : one;
      most += number < 0n ? one : other;
    }
    return {
      min: exact(new Fraction(least)),
      max: exact(new Fraction(most)),
      mean: exact(new Fraction(least + most, 2)),
    };
  }

  /** A text that is the same for two that roll the same dice. */
  get rolled() {
    const sorts = [...gathered(this.terms, facesOf)].map(([sort, { number }]) => `${number} ${sort}`);
    return `${sorts.sort().join(";")};${this.fixed}`;
  }

  formatTerm({ number, sides, times }) {
    const [sign, multiplier] = [number < 0n ? "-" : "+", times === 1n ? "" : `x${times}`];
    if (this.sideless && sides === `${this.usualDie}`)
      return sign + size(number) + this.sideless + multiplier;
    return `${sign}${this.bare && size(number) === 1n ? "" : size(number)}d${sides}${multiplier}`;
  }

  toString() {
    if (this.typed !== null) return this.typed;
    const terms = this.terms.map((term) => this.formatTerm(term));
    if (this.fixed || !terms.length) terms.push(this.fixed < 0n ? `${this.fixed}` : `+${this.fixed}`);
    return terms.join("").replace(/^\+/, "");
  }
}

/** Dice as a player types them, made fit for the grammar: `+1d6 − 1` is `1d6 - 1`. */
export const plainDice = (text) => plainDigits(text).replace(/^\+/, "");

/** Null for a text that is not dice, or that goes past a limit. */
export function parseDice(text, usualDie = null) {
  if (!DICE_PATTERN.test(text)) return null;
  const terms = [];
  let [fixed, bare, sideless] = [0n, false, ""];
  for (const [, sign, number, letter, sides, times = 1] of text.matchAll(PARTS)) {
    if (!letter) {
      fixed += BigInt(sign + number);
      continue;
    }
    if (!sides && !usualDie) return null;
    if (!number) bare = true;
    if (!sides) sideless = letter;
    terms.push({
      number: BigInt(sign + (number || "1")),
      sides: sides || `${usualDie}`,
      times: BigInt(times),
    });
  }
  try {
    return new Dice({ usualDie, bare, sideless }).plus(new Dice({ terms, fixed }));
  } catch (error) {
    if (error instanceof OverLimit) return null;
    throw error;
  }
}
