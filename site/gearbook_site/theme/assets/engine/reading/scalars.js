// What one typed value means, led by its shape: the twin of `scalars.py`, less its messages.
import { isUnit } from "../base/amounts.js";
import { DICE_PATTERN } from "../base/dice.js";
import { formatNumber, fractionOf, HUNDRED, parseSigned, plainDigits } from "../base/numbers.js";
import { splitReference } from "../base/references.js";
import { fold, isName, sameWord, slug } from "../base/words.js";

/** A number as YAML has it. */
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const YES_OR_NO = { yes: true, y: true, on: true, true: true, no: false, n: false, off: false, false: false };

export const isDecimal = (text) => DECIMAL.test(text);

/** `1/4` or `1 1/2` as a decimal. Rulebooks write `20/60` and `4/2` for two numbers, and `1/3` has no exact one. */
function decimalOfFraction(digits) {
  const value = parseSigned(digits);
  const [above, below] = digits
    .split(/[-+ /]/)
    .slice(-2)
    .map(Number);
  const isFraction = value && above > 0 && above < below && Number(value.below) === below;
  const decimal = isFraction ? formatNumber(value) : "";
  return isDecimal(decimal) ? decimal : null;
}

/**
 * The `value` of a number as people write them: `010`, `−1`, `2,5`, `1/4`. Where it is not one number, `unclear`
 * says why: its `separator` has two meanings, it is a `fraction` without a decimal, or it has too many `digits`.
 */
function readDigits(text, isWhole) {
  let digits = plainDigits(text).replace(/^[“”‘’]+|[“”‘’]+$/g, "");
  const grouped = isWhole ? /^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/ : /^[-+]?[1-9]\d{0,2}(,\d{3})+$/;
  if (grouped.test(digits)) return { unclear: "separator", digits };
  digits = digits.replace(/(?<=\d)_(?=\d)/g, "").replace(/^([-+]?\d+),(?=\d+$)/, "$1.");
  if (/^[-+]?(\d+ )?\d+\/\d+$/.test(digits)) {
    digits = isWhole ? null : decimalOfFraction(digits);
    if (!digits) return { unclear: "fraction" };
  }
  if (!isDecimal(digits)) return {};
  const value = Number(digits);
  const significant = (each) => each.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");
  if (Math.abs(value) > 2 ** 53 || significant(digits) !== significant(`${value}`))
    return { unclear: "digits" };
  if (isWhole && !Number.isInteger(value)) return {};
  // `-0` is 0.
  return { value: value || 0 };
}

/** The same, with the field's own unit if it likes: `3 lbs` where it is in `lb`, and `5%` where it is a share of 1. */
export function readNumber(text, shape) {
  const isWhole = !shape.types?.includes("number");
  const unit = shape.unit ?? (shape.percent ? "%" : "");
  const [, before, digits, after] = /^(\D*?) ?([-+]?\.?\d[\d.,/ ]*?) ?(\D*)$/.exec(plainDigits(text)) ?? [];
  if (!unit || !digits || !isUnit(before + after, unit)) return readDigits(text, isWhole);
  const read = readDigits(digits, isWhole);
  if (read.value === undefined || !shape.percent || unit !== "%") return read;
  return { value: Number(formatNumber(fractionOf(read.value).over(HUNDRED), 30)) };
}

/** A reference with its name spelled as files are: `Thrown (20/60)` is `thrown (20/60)`. */
function readReference(text, shape) {
  const [name, value] = shape.ref ? splitReference(text) : [text, null];
  const parts = name.replace(/\.yaml$/, "").split("/");
  const names = parts.map((part) => (isName(part) ? part : slug(part)));
  if (!names.every(Boolean)) return text;
  return value === null ? names.join("/") : `${names.join("/")} (${value})`;
}

/** The choice of which a text is another spelling, or the label. */
function readChoice(text, { choices = [], labels = {} }) {
  const spelled = new Map(choices.map((choice) => [`${choice}`, choice]));
  const word = sameWord(text, [...spelled.keys()]);
  if (word !== undefined) return spelled.get(word);
  const labelled = new Map(Object.entries(labels).map(([key, label]) => [`${label}`, spelled.get(key)]));
  return labelled.get(sameWord(text, [...labelled.keys()]));
}

/** The value of a text. What cannot fit its shape is returned as it is. */
export function meaning(text, shape) {
  const { types = ["string"] } = shape;
  const choice = shape.choices?.includes(text) ? text : readChoice(text, shape);
  if (choice !== undefined) return choice;
  if (!types.includes("string")) {
    if (types.includes("boolean") && Object.hasOwn(YES_OR_NO, fold(text))) return YES_OR_NO[fold(text)];
    return types.includes("integer") ? (readNumber(text, shape).value ?? text) : text;
  }
  // Where a number and a text may both stand, a file's `6` is the number.
  const { value } = types.includes("integer") && isDecimal(text) ? readNumber(text, shape) : {};
  if (value !== undefined) return value;
  if (shape.ref || shape.name) return readReference(text, shape);
  return shape.format === "dice" && DICE_PATTERN.test(plainDigits(text)) ? plainDigits(text) : text;
}
