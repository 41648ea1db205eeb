// Dice, such as `2d6+1`: the twin of `dice.py`.
import { Fraction } from "./fractions.js";
import { exact } from "./numbers.js";
import { Misfire } from "./problems.js";

const TERM = String.raw`(?:\d{0,9}[dD](?:[1-9]\d{0,8}|%|F)|\d{1,99})`;
export const DICE_PATTERN = new RegExp(`^-?${TERM}(?: ?[+-] ?${TERM})*$`);
const MAX_SORTS = 20;

export const isDice = (text) => DICE_PATTERN.test(text);

/** The count and the sides of each term. A plain number has no sides. */
function termsOf(text) {
  return [...text.matchAll(new RegExp(`([+-]?) ?(${TERM})`, "g"))].map(([, sign, term]) => {
    const [count, sides] = term.split(/[dD]/);
    return [BigInt(sign + (count || "1")), sides];
  });
}

function rangeOf(count, sides) {
  const [lowest, highest] = { F: [-1n, 1n], "%": [1n, 100n] }[sides] ?? [1n, BigInt(sides)];
  return count < 0n ? [count * highest, count * lowest] : [count * lowest, count * highest];
}

const limitedCount = (count) => exact(new Fraction(count)).above;
const withSign = (count) => (count < 0n ? `${count}` : `+${count}`);

/** `rolled` has the count and the sides of each sort of die. `bare` dice are written `d6`, not `1d6`. */
export class Dice {
  constructor(rolled, fixed, bare = false) {
    Object.assign(this, { rolled, fixed, bare });
  }

  /** Null for a text that is not dice. */
  static parse(text) {
    if (!isDice(text)) return null;
    const terms = termsOf(text);
    const rolled = terms.filter(([, sides]) => sides);
    const fixed = terms.filter(([, sides]) => !sides).reduce((sum, [count]) => sum + count, 0n);
    return new Dice([], 0n, /(?<!\d)[dD]/.test(text)).plus(new Dice(rolled, fixed));
  }

  plus(other, sign = 1n) {
    const counts = new Map();
    for (const [count, sides] of [...this.rolled, ...other.rolled.map(([n, sides]) => [sign * n, sides])]) {
      // A die that is taken away does not cancel one that is added.
      const sort = `${count < 0n} ${sides}`;
      counts.set(sort, [limitedCount((counts.get(sort)?.[0] ?? 0n) + count), sides]);
    }
    const rolled = [...counts.values()].filter(([count]) => count);
    if (rolled.length > MAX_SORTS) throw new Misfire();
    return new Dice(rolled, limitedCount(this.fixed + sign * other.fixed), this.bare || other.bare);
  }

  get stats() {
    const ranges = this.rolled.map((term) => rangeOf(...term));
    const least = ranges.reduce((sum, [low]) => sum + low, this.fixed);
    const most = ranges.reduce((sum, [, high]) => sum + high, this.fixed);
    return {
      min: exact(new Fraction(least)),
      max: exact(new Fraction(most)),
      mean: exact(new Fraction(least + most, 2)),
    };
  }

  toString() {
    const terms = this.rolled.map(([count, sides]) => {
      if (this.bare && count === 1n) return `+d${sides}`;
      if (this.bare && count === -1n) return `-d${sides}`;
      return `${withSign(count)}d${sides}`;
    });
    if (this.fixed || !terms.length) terms.push(withSign(this.fixed));
    return terms.join("").replace(/^\+/, "");
  }
}
