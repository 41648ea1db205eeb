// How numbers, amounts and chances are written and read: the twin of `notation.py`.
import { Fraction, ONE, ZERO } from "./fractions.js";

const HUNDRED = new Fraction(100);
const tenTo = (places) => new Fraction(10n ** BigInt(places));

/** `2.5`, `1,500` or `1 1/2`. */
function readNumber(text) {
  const [, sign, whole, part] = /^(-?)(\d+) (\d+\/\d+)$/.exec(text) ?? [];
  if (part) return Fraction.read(sign + part)?.plus(Fraction.read(sign + whole)) ?? null;
  return Fraction.read(/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text) ? text.replaceAll(",", "") : text);
}

/** A number as people type it; or, given units, `1 gp 5 sp` or `$1.09`. Null if it is neither. */
export function readTyped(typed, units) {
  const spaced = typed.slice(0, 200).replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ");
  const text = spaced
    .normalize("NFKC")
    .replace(/[‐-―−]/g, "-")
    .replaceAll("⁄", "/")
    .trim();
  const plain = readNumber(text);
  if (plain || !units?.length || !text) return plain;
  const fold = (unit) => unit.toLowerCase().replace(/s?\.?$/, "");
  let total = ZERO;
  for (const part of text.split(/(?<=[^\d\s,]),? +(?=\d)(?!.*\d$)/)) {
    const [, before, digits, after] = /^([^\d.]*?) ?([\d.](?:[\d.,/ ]*\d)?) ?(\D*)$/.exec(part) ?? [];
    const unit = digits && !before !== !after && before + after;
    const worth =
      unit && (units.find(([name]) => name === unit) ?? units.find(([name]) => fold(name) === fold(unit)));
    const count = worth && readNumber(digits);
    if (!count) return null;
    total = total.plus(count.times(worth[1]));
  }
  return total;
}

/** As a decimal where that is exact, or else as a fraction. */
export function writeNumber(value, places = 6) {
  const scaled = value.abs().times(tenTo(places));
  if (value.isWhole || !scaled.isWhole) return `${value}`;
  const digits = `${scaled}`.padStart(places + 1, "0");
  return `${value.sign < 0 ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(
    /0+$/,
    "",
  );
}

/** To four places, or to four digits where it is under 1. */
export function writeRounded(value) {
  let places = 4;
  while (value.sign && value.abs().times(tenTo(places)).compare(tenTo(3)) < 0) places++;
  return writeNumber(value.rounded(ONE.over(tenTo(places))), places);
}

/** What may or may not happen is never written as 0% or 100%. */
export function writeChance(value) {
  const text = `${writeNumber(value.times(HUNDRED).rounded(new Fraction(1, 10)))}%`;
  const unsure = value.sign > 0 && value.compare(ONE) < 0;
  return (unsure && { "0%": "under 0.1%", "100%": "over 99.9%" }[text]) || text;
}

/** An amount as it is said: `$1.09`, `1 gp 5 sp`, `2.5 lb`. Each of `units` has its worth in the first. */
export function writeAmount(value, units) {
  if (value.sign < 0) return `-${writeAmount(value.negated(), units)}`;
  const [[first]] = units;
  if (/\p{Sc}$/u.test(first) && first !== "¢") {
    const { isWhole, above } = value.times(HUNDRED);
    if (!isWhole) return first + writeNumber(value);
    return `${first}${(above / 100n).toLocaleString("en")}.${`${above % 100n}`.padStart(2, "0")}`;
  }
  const steps = [];
  for (const unit of units) if (!steps.length || unit[1].compare(steps.at(-1)[1]) < 0) steps.push(unit);
  let rest = value;
  const parts = steps.flatMap(([name, worth], place) => {
    const count = place === steps.length - 1 ? rest.over(worth) : rest.over(worth).floor();
    rest = rest.minus(count.times(worth));
    return count.sign ? [`${writeNumber(count)} ${name}`] : [];
  });
  return parts.join(" ") || `${ZERO} ${first}`;
}

/** With a capital first letter, unless it starts with dice. */
export const capitalised = (text) =>
  /^d[0-9%F]/.test(text) ? text : text.replace(/^./u, (first) => first.toUpperCase());

/** A number as a stat block shows it. `units` are those of its measure, if it has one. */
export function writeFigure(value, { percent, signed, unit = "" }, units) {
  if (units?.length) return writeAmount(value, units);
  if (percent) return writeChance(value).replace("-", "−");
  const text = (signed && value.sign > 0 ? "+" : "") + writeRounded(value).replace("-", "−");
  return ["", "%", "×", "°"].includes(unit) ? text + unit : `${text} ${unit}`;
}

/** A message of the command line's, as a page says it. */
export const sentence = (text) => text && capitalised(text.replaceAll("`", "")).replace(/(?<![.!?])$/, ".");
