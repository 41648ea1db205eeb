// What a formula gives where it lacks something, and how that passes through arithmetic: the twin of `unknowns.py`.
import { Fraction, ONE } from "../base/fractions.js";
import { exact } from "../base/numbers.js";

/**
 * A value that is not known for want of its `lacks`. It may surely `hold` all the same, or be at `least` or at `most`
 * some number. That is true only of this very value, so whatever is worked out from it is `bare`.
 *
 * A lack's `cause` is `absent`, `mistake`, `refusal` or `input`. It has the `key` of the input, or of the field that an
 * `entry` lacks, or that a part of it does if it `isOfPart`. Any other has a `reason` in a player's words, and
 * `isMoot` if the value only does not apply.
 */
export class Unknown {
  constructor(lacks, { holds = null, least = null, most = null } = {}) {
    Object.assign(this, { lacks, holds, least, most });
  }

  get bare() {
    return new Unknown(this.lacks);
  }

  get cause() {
    return this.lacks.some(({ cause }) => cause === "mistake") ? "mistake" : this.lacks[0].cause;
  }

  /** The lack to tell of, where there is room for one. */
  get first() {
    return this.lacks.find(({ cause }) => cause === this.cause);
  }
}

export const isUnknown = (value) => value instanceof Unknown;
export const lacking = (lack) => new Unknown([{ cause: "absent", ...lack }]);

export const NO_ANSWER = lacking({ reason: "the rules give no answer for this" });
export const MOOT = lacking({ reason: "something that it needs does not apply", isMoot: true });
export const BROKEN_RULE = lacking({ cause: "mistake", reason: "a rule that it needs has a mistake" });

/** What lacks all that any of these values does. `known` is what is known of it. */
export function merged(values, known) {
  const markOf = ({ entry, ...rest }) => JSON.stringify([entry?.id, entry?.name, rest]);
  const lacks = values.filter(isUnknown).flatMap((each) => each.lacks);
  return new Unknown([...new Map(lacks.map((lack) => [markOf(lack), lack])).values()], known);
}

/** A value, where only yes or no matters: true, false or an unknown. */
export function truth(value) {
  if (isUnknown(value)) return value.holds ?? value.bare;
  if (value instanceof Fraction) return value.sign !== 0;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** A bound that is null is none. */
function boundsOf(value) {
  if (isUnknown(value)) return value;
  return value instanceof Fraction ? { least: value, most: value } : { least: null, most: null };
}

/** What a comparison gives for any two numbers within these bounds, if that is always the same. */
function compared(sign, first, second) {
  const [one, other] = sign.startsWith(">") ? [second, first] : [first, second];
  const order = (a, b) => (a && b ? a.compare(b) : Number.NaN);
  const [below, above] = [order(one.most, other.least), order(one.least, other.most)];
  if (sign === "==" || sign === "!=") return below < 0 || above > 0 ? sign === "!=" : null;
  const isStrict = !sign.endsWith("=");
  if (below < 0 || (below === 0 && !isStrict)) return true;
  return above > 0 || (above === 0 && isStrict) ? false : null;
}

const added = (one, other) => one && other && one.plus(other);
const taken = (one, other) => one && other && one.minus(other);
const isFactor = (value) => value instanceof Fraction && value.sign !== 0;

function scaled({ least, most }, factor) {
  const [one, other] = [least, most].map((bound) => bound && exact(bound.times(factor)));
  return factor.sign > 0 ? { least: one, most: other } : { least: other, most: one };
}

function boundsAfter(sign, one, other) {
  const [first, second] = [boundsOf(one), boundsOf(other)];
  if (sign === "+") return { least: added(first.least, second.least), most: added(first.most, second.most) };
  if (sign === "-") return { least: taken(first.least, second.most), most: taken(first.most, second.least) };
  if (sign === "/" && isFactor(other)) return scaled(first, ONE.over(other));
  if (sign === "*" && isFactor(other)) return scaled(first, other);
  return sign === "*" && isFactor(one) ? scaled(second, one) : {};
}

/** An operator or a function on two values, of which at least one is unknown. */
export function operate(sign, one, other) {
  if (!["==", "!=", "<", "<=", ">", ">="].includes(sign))
    return merged([one, other], boundsAfter(sign, one, other));
  return compared(sign, boundsOf(one), boundsOf(other)) ?? merged([one, other]);
}
