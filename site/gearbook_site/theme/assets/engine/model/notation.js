// How a game writes its amounts and dice, and so what a typed value means: the twin of `notation.py`.
import { parseAmount } from "../base/amounts.js";
import { parseDice } from "../base/dice.js";
import { Fraction } from "../base/fractions.js";
import { fractionOf } from "../base/numbers.js";
import { splitReference } from "../base/references.js";
import { alike, fieldOf, isMapping, itemOf, narrowed } from "../schema/shapes.js";

const notations = new WeakMap();

class Notation {
  constructor({ units, usualDie }) {
    const read = ([name, worth]) => [name, Fraction.fromString(worth)];
    this.units = new Map(Object.entries(units).map(([measure, each]) => [measure, each.map(read)]));
    this.usualDie = usualDie;
  }

  /** In the first of its units. Null if it is no amount. */
  amount(text, measure) {
    return this.units.has(measure) ? parseAmount(text, this.units.get(measure)) : null;
  }

  /** Null if they are none. */
  dice(text) {
    return parseDice(text, this.usualDie)?.typedAs(text) ?? null;
  }

  /** A value with one spelling for all the ways to write it: `15 sp` and `1 gp 5 sp`, or `d6` and `1d6`. */
  meaning(raw, whole) {
    const shape = narrowed(whole, raw);
    if (Array.isArray(raw)) return raw.map((item, n) => this.meaning(item, itemOf(shape, n)));
    if (isMapping(raw)) {
      const cells = Object.entries(raw).map(([key, cell]) => [key, this.meaning(cell, fieldOf(shape, key))]);
      return Object.fromEntries(cells);
    }
    if (typeof raw === "number" && shape.measure) return `\0${fractionOf(raw)}`;
    return typeof raw === "string" ? this.meaningOfText(raw, shape) : raw;
  }

  /** What could be read starts with a character that no one types, so it is never taken for what could not. */
  meaningOfText(text, shape) {
    if (shape.ref) {
      const [name, bracket] = splitReference(text);
      if (shape.counts) return `${name} (${bracket || 1})`;
      return bracket && this.dice(bracket) ? `\0${name} ${this.dice(bracket).rolled}` : text;
    }
    if (shape.measure) return `\0${this.amount(text, shape.measure) ?? `?${text}`}`;
    return shape.format === "dice" ? `\0${this.dice(text)?.rolled ?? `?${text}`}` : text;
  }

  areEqual(one, other, shape) {
    return alike(this.meaning(one, shape), this.meaning(other, shape));
  }
}

/** The one that holds in these rules, for a game and all its packs. */
export function notationOf({ notation }) {
  if (!notations.has(notation)) notations.set(notation, new Notation(notation));
  return notations.get(notation);
}
