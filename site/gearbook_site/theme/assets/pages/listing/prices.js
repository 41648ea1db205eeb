// What the table's rows cost under the chosen packs, from the file that `browser/prices.py` writes.
import { parseQuantity } from "../../engine/base/amounts.js";
import { Fraction, ONE, ZERO } from "../../engine/base/fractions.js";
import { joined } from "../../engine/cards/marks.js";
import { formatFigure } from "../../engine/display/values.js";
import { chosen } from "../common/page.js";

export class Prices {
  /** `stat` is null where the kind has no price. */
  constructor(list) {
    this.list = list;
    this.stat = chosen(list.stat) ?? null;
    this.units = (this.stat?.units ?? []).map(([name, worth]) => [name, Fraction.fromString(worth)]);
    /** Those that a budget may be typed in. */
    this.coins = this.stat?.unit && !this.units.length ? [[this.stat.unit, ONE]] : this.units;
  }

  /** Null if it is not known. Its `amount` buys a `lot` of that many. */
  of({ id }) {
    const price = chosen(this.list.prices[id] ?? []);
    return price ? { ...price, amount: Fraction.fromString(price.amount) } : null;
  }

  /** Null for a text that is no price. */
  parse(text) {
    const amount = this.stat && parseQuantity(text, this.coins);
    return amount && amount.sign >= 0 ? amount : null;
  }

  format(amount) {
    return formatFigure(amount, this.stat, this.units);
  }

  /** The sum of the prices that are known, how many those are, and whose they are. */
  total(rows) {
    const prices = rows.map((row) => this.of(row)).filter(Boolean);
    return {
      amount: prices.reduce((sum, { amount }) => sum.plus(amount), ZERO),
      known: prices.length,
      mark: joined(prices.map(({ mark }) => mark)),
    };
  }
}
