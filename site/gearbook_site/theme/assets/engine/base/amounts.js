// Amounts of a measure, such as `1 gp 5 sp` or `2 lb`: the twin of `amounts.py`.
// `units` are those of one measure, each as `[name, worth in the first]`.
import { ZERO } from "./fractions.js";
import { formatMixed, HUNDRED, NUMBER_PATTERN, parseNumber, plainDigits } from "./numbers.js";

const PART = new RegExp(
  String.raw`^(?:([^\d\s.,+-]+) ?(${NUMBER_PATTERN})(?:,? |$)|(${NUMBER_PATTERN}) ?([^\d,]+?)\.?(?:,? (?=[\d.])|$))`,
);
const UNIT_NAMES = [
  "lb pound",
  "oz ounce",
  "kg kilo kilogram",
  "g gram",
  "ft foot feet ' ’ ′",
  'in inch inches " ”',
  "yd yard",
  "mi mile",
  "m metre meter",
  "km kilometre kilometer",
  "s sec second",
  "min minute",
  "h hr hour",
].map((names) => names.split(" "));
const MAX_LENGTH = 200;

const bare = (unit) => unit.toLowerCase().trim().replace(/\.+$/, "");

/** Whether a word is one way to write a unit: `lbs.` and `Pounds` are `lb`. */
export function isUnit(word, unit) {
  const singular = (name) => name.replace(/(?<=[\p{L}\p{N}_]{2})s$/u, "");
  const spellings = UNIT_NAMES.find((names) => names.includes(bare(unit))) ?? [bare(unit)];
  return spellings.some((name) => singular(name) === singular(bare(word)));
}

function worthOf(unit, units, inAnySpelling) {
  const spellings = new Map(units.map(([name, worth]) => [bare(name), worth]));
  const word = unit.toLowerCase();
  const worth = new Map(units).get(unit) ?? spellings.get(word) ?? spellings.get(word.replace(/s$/, ""));
  if (worth || !inAnySpelling) return worth;
  return units.find(([name]) => isUnit(unit, name))?.[1];
}

/** `$1.09`, `25 gp`, `1 gp 5 sp` or `2 lb.`, in the first of the units. Null for anything else. */
export function parseAmount(text, units, inAnySpelling = false) {
  let rest = plainDigits(text.slice(0, MAX_LENGTH));
  if (rest === "0") return ZERO;
  const hasDecimalComma = /\d,(?!\d{3}(?!\d))\d/.test(rest);
  if (!rest || hasDecimalComma || text.length > MAX_LENGTH) return null;
  let total = ZERO;
  while (rest) {
    const found = PART.exec(rest);
    if (!found) return null;
    const worth = worthOf(found[1] ?? found[4], units, inAnySpelling);
    const count = parseNumber(found[2] ?? found[3]);
    if (!worth || !count) return null;
    total = total.plus(count.times(worth));
    rest = rest.slice(found[0].length);
  }
  return total;
}

/** A number as a player types it, with a sign and one of the units if they like: `+2`, `72 feet`. Or else null. */
export function parseQuantity(text, units = []) {
  const digits = plainDigits(text.slice(0, MAX_LENGTH));
  const unsigned = digits.replace(/^[-+]/, "");
  if (text.length > MAX_LENGTH || unsigned.startsWith(" ")) return null;
  const value = parseNumber(unsigned) ?? parseAmount(unsigned, units, true);
  return value && digits.startsWith("-") ? value.negated() : value;
}

/** An amount as it is said: `$1.09`, `1 gp 5 sp`, `2.5 lb`, `6⅔ cp`. */
export function formatAmount(value, units) {
  if (value.sign < 0) return `-${formatAmount(value.negated(), units)}`;
  const [[first]] = units;
  if (/\p{Sc}$/u.test(first) && first !== "¢") {
    const { isWhole, above: cents } = value.times(HUNDRED);
    if (!isWhole) return first + formatMixed(value);
    return `${first}${(cents / 100n).toLocaleString("en")}.${`${cents % 100n}`.padStart(2, "0")}`;
  }
  const steps = [];
  for (const unit of units) if (!steps.length || unit[1].compare(steps.at(-1)[1]) < 0) steps.push(unit);
  let rest = value;
  const parts = steps.flatMap(([name, worth], place) => {
    const count = place === steps.length - 1 ? rest.over(worth) : rest.over(worth).floor();
    rest = rest.minus(count.times(worth));
    return count.sign ? [`${formatMixed(count)} ${name}`] : [];
  });
  return parts.join(" ") || `0 ${first}`;
}
