// Exact numbers, as rulebooks write them: the twin of `numbers.py`.
import { Fraction, ONE } from "./fractions.js";
import { OverLimit } from "./problems.js";

export const NUMBER_PATTERN = [
  String.raw`(?:\d{1,15} )?\d{1,15}/\d{1,15}`,
  String.raw`[1-9]\d{0,2}(?:,\d{3}){1,4}(?!\d)(?:\.\d{1,15})?`,
  String.raw`\d{0,15}\.\d{1,15}`,
  String.raw`\d{1,15}`,
].join("|");
const NUMBER = new RegExp(`^(?:${NUMBER_PATTERN})$`);
const FRACTION_SIGNS = { "1/3": "⅓", "2/3": "⅔", "1/6": "⅙", "5/6": "⅚", "1/7": "⅐", "1/9": "⅑" };
const PLACES = 6;
const TOO_LARGE = 10n ** 100n;
export const HUNDRED = new Fraction(100);

const tenTo = (places) => new Fraction(10n ** BigInt(places));

/** Text with typeset signs and fractions as a keyboard has them: `−1½` is `-1 1/2`. */
export const plainDigits = (text) =>
  text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .replace(/[^¹²³⁰⁴-⁹]/gu, (mark) => mark.normalize("NFKC"))
    .replace(/[‐-―−]/g, "-")
    .replaceAll("⁄", "/")
    .trim()
    .replace(/\s+/g, " ");

function fromDecimal(digits) {
  const [whole, part = ""] = digits.split(".");
  return new Fraction(whole + part).over(tenTo(part.length));
}

/** `2`, `2.5`, `1,000`, `1/4` or `1 1/2`. Null for anything else. */
export function parseNumber(text) {
  if (!NUMBER.test(text) || /\/0+$/.test(text)) return null;
  const parts = text.replaceAll(",", "").split(" ");
  const values = parts.map((part) => (part.includes("/") ? Fraction.fromString(part) : fromDecimal(part)));
  return values.reduce((sum, value) => sum.plus(value));
}

/** The same, with a `+` or a `-` in front if it likes. */
export function parseSigned(text) {
  const value = parseNumber(text.replace(/^[-+]/, ""));
  return value && text.startsWith("-") ? value.negated() : value;
}

/** As a decimal where that is exact, or else as a fraction. */
export function formatNumber(value, places = PLACES) {
  const scaled = value.abs().times(tenTo(places));
  if (value.isWhole || !scaled.isWhole) return `${value}`;
  const digits = `${scaled}`.padStart(places + 1, "0");
  const sign = value.sign < 0 ? "-" : "";
  return `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/0+$/, "");
}

/** A number that is not negative, with any fraction after its whole part: `2.5`, `6⅔`, `6 4/7`. */
export function formatMixed(value) {
  if (value.times(tenTo(PLACES)).isWhole) return formatNumber(value);
  const whole = value.floor();
  const part = value.minus(whole);
  if (!whole.sign) return FRACTION_SIGNS[part] ?? `${part}`;
  return `${whole}${FRACTION_SIGNS[part] ?? ` ${part}`}`;
}

/** To four places, or to four digits where it is under 1. */
export function formatRounded(value) {
  let places = 4;
  while (value.sign && value.abs().times(tenTo(places)).compare(tenTo(3)) < 0) places++;
  return formatNumber(value.rounded(ONE.over(tenTo(places))), places);
}

/** What may or may not happen is never written as 0% or 100%. */
export function formatChance(value) {
  const text = `${formatNumber(value.times(HUNDRED).rounded(new Fraction(1, 10)))}%`;
  if (value.sign <= 0 || value.compare(ONE) >= 0) return text;
  return { "0%": "under 0.1%", "100%": "over 99.9%" }[text] ?? text;
}

/** A number of JSON's as the exact one that was typed. */
export function fractionOf(number) {
  const [digits, power = 0] = `${number}`.split("e");
  const scale = tenTo(Math.abs(power));
  return power < 0 ? fromDecimal(digits).over(scale) : fromDecimal(digits).times(scale);
}

/** A number within the limit. */
export function exact(value) {
  if (value.abs().above >= TOO_LARGE || value.below >= TOO_LARGE) throw new OverLimit();
  return value;
}
