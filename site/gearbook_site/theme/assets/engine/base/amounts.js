// Amounts, references and links as a file must write them: with `writing.js`, the twin of `notation.py`.
import { Fraction, ZERO } from "./fractions.js";
import { writeAmount } from "./numbers.js";
import { listing, shown } from "./words.js";

const TERM = "(?:(?:[1-9]\\d{0,3})?[dD](?:[1-9]\\d{0,3}|%|F)|\\d{1,9})";
const NUMBER = String.raw`(?:\d{1,15} )?\d{1,15}/\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4}(?!\d)(?:\.\d{1,15})?|\d{0,15}\.\d{1,15}|\d{1,15}`;
const PART = new RegExp(
  String.raw`^(?:([^\d\s.,+-]+) ?(${NUMBER})(?:,? |$)|(${NUMBER}) ?([^\d,]+?)\.?(?:,? (?=[\d.])|$))`,
);
const UNIT_NAMES = `lb pound, oz ounce, kg kilo kilogram, g gram, ft foot feet ' ′, in inch inches " ”, yd yard, \
mi mile, m metre meter, km kilometre kilometer, s sec second, min minute, h hr hour`;
/** What is escaped, or quoted as code, in Markdown. */
export const LITERAL =
  /\\.|^ {0,3}(?<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^ {0,3}\k<fence>|(?![\s\S]))|(?<!`)(?<ticks>`{1,9})(?!`)[^\n]*?\k<ticks>/;
const LINK = /(?<embed>!?)\[\[(?<target>[^[\]|\n]{1,300})(?:\|(?<label>[^[\]\n]{1,300}))?\]\]/;

export const COUNT = /^[1-9]\d{0,8}$/;
/** Each sort of value in brackets: its form, its name, and an example. */
export const TAKES = {
  integer: [/^[-+]?\d{1,9}$/, "a whole number", "1"],
  dice: [new RegExp(`^-?${TERM}(?: ?[+-] ?${TERM}){0,20}$`), "dice", "1d8"],
  text: [/./s, "a value", "…"],
};

/** Text with typeset signs and fractions as a keyboard has them: `−1½` is `-1 1/2`. */
export const plainDigits = (text) =>
  text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .replace(/[^¹²³⁰⁴-⁹]/gu, (mark) => mark.normalize("NFKC"))
    .replace(/[‐-―−]/g, "-")
    .replaceAll("⁄", "/")
    .trim()
    .replace(/\s+/g, " ");

/** `2.5`, `1,000` or `1 1/2`. Null for a part of nothing. */
export function sumOf(digits) {
  const parts = digits.replaceAll(",", "").split(" ").map(Fraction.read);
  return parts.includes(null) ? null : parts.reduce((sum, part) => sum.plus(part));
}

const bare = (unit) => unit.toLowerCase().trim().replace(/\.+$/, "");

/** Whether a word is one way to write a unit: `lbs.` and `Pounds` are `lb`. */
export function isUnit(word, unit) {
  const every = UNIT_NAMES.split(", ").map((names) => names.split(" "));
  const singular = (name) => name.replace(/(?<=[\p{L}\p{N}_]{2})s$/u, "");
  const same = every.find((names) => names.includes(bare(unit))) ?? [bare(unit)];
  return same.some((name) => singular(name) === singular(bare(word)));
}

/** `$1.09` or `1 gp 5 sp` in the first of the units; or else a sentence on how to write it. */
export function amountOf(text, units) {
  let [rest, total] = [plainDigits(text.slice(0, 200)), ZERO];
  if (rest === "0") return total;
  if (/\d,(?!\d{3}(?!\d))\d/.test(rest)) return "write decimals with a point, not a comma";
  const [names, spellings] = [units.map(([name]) => name), new Map(units.map(([u, n]) => [bare(u), n]))];
  for (let found = PART.exec(rest); found && text.length <= 200; found = PART.exec(rest)) {
    const [unit, count] = [found[1] ?? found[4], sumOf(found[2] ?? found[3])];
    const word = unit.toLowerCase();
    const worth = new Map(units).get(unit) ?? spellings.get(word) ?? spellings.get(word.replace(/s$/, ""));
    if (!worth) {
      const same = names.find((name) => isUnit(unit, name));
      const convert = `convert it to ${listing(names)}, or declare it there with its worth`;
      return `${shown(unit)} is not declared in game.yaml; ${same ? `write ${shown(same)} for it` : convert}`;
    }
    if (!count) return "write a number like `2`, `2.5` or `1/4`";
    total = total.plus(count.times(worth));
    rest = rest.slice(found[0].length);
    if (!rest) return total;
  }
  return `write a number and its unit, like ${shown(writeAmount(new Fraction(2), units))}`;
}

/** The name and the bracketed value of `thrown (20/60)`. */
export function splitReference(text) {
  const [, name, bracket] = /^(\S.*)\(([^()]*)\)$/s.exec(text.trim()) ?? [];
  return name ? [name.trim(), bracket.trim()] : [text.trim(), null];
}

/** Each `[[target]]`, `[[target|label]]` and `![[target]]` that is not escaped or quoted as code. */
export const links = (text) =>
  [...text.matchAll(new RegExp(`${LITERAL.source}|${LINK.source}`, "gm"))].filter(
    ({ groups }) => groups.target,
  );

export const PICTURE = String.raw`!\[[^[\]\n]{0,300}\]\((?:\./|\.\./[^\s/\\().]+/)?[^:/\\()\n]{1,200}\.(?:png|jpe?g|webp)\)`;
export const KIND_TABLE = /^\s*([^\s/]+)(?:\s+where\s+.*\S)?\s*$/;
