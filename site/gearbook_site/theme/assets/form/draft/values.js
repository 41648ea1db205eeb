// Between what is in a box and the value that a file would hold.

import { isUnit, plainDigits, sumOf } from "../../engine/base/amounts.js";
import { writeNumber } from "../../engine/base/numbers.js";
import { isMapping } from "../../engine/schema/shapes.js";
import { withPoint } from "../../pages/common/inputs.js";

/** A row that was added, or a name, with nothing in it yet. */
export const BLANK = Object.freeze({});
export const isEmpty = (raw) => isMapping(raw) && !Object.keys(raw).length;
export const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

/** Without its blanks; undefined if there is nothing else. */
export function pruned(raw) {
  if (isEmpty(raw)) return undefined;
  if (!raw || typeof raw !== "object") return raw;
  const parts = Object.entries(raw).map(([key, part]) => [key, pruned(part)]);
  const left = parts.filter(([, part]) => part !== undefined);
  if (parts.length && !left.length) return undefined;
  return Array.isArray(raw) ? left.map(([, part]) => part) : Object.fromEntries(left);
}

/** The same, whatever the order of their fields and the end of their last lines. */
export function alike(one, other) {
  if (typeof one === "string" && typeof other === "string") return one.trimEnd() === other.trimEnd();
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => alike(one[key], own(other, key)))
  );
}

export const textOf = (raw) =>
  raw === undefined ? "" : typeof raw === "string" ? raw.trimEnd() : JSON.stringify(raw, null, 1);

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const MOST_DIGITS = 15;

/** Rulebooks write `20/60` and `4/2` for two numbers, and `1/3` has no exact decimal. */
function decimalOf(digits) {
  const [, sign, parts, above, below] = /^([-+]?)((?:\d{1,9} )?(\d{1,9})\/(\d{1,9}))$/.exec(digits) ?? [];
  if (!parts) return withPoint(digits);
  const isFraction = +above > 0 && +above < +below && sumOf(parts).below === BigInt(below);
  return isFraction ? sign + writeNumber(sumOf(parts)) : digits;
}

/** Only what has one meaning is a number: `1,250` may be a little over one, and a whole `1.250` over a thousand. */
function number(text, { types, percent, unit = percent && "%" }) {
  const [, bare, word] = /^(.*\d) ?(\D+)$/.exec(plainDigits(text)) ?? [];
  const hasUnit = Boolean(unit && word) && isUnit(word, unit);
  const digits = decimalOf(hasUnit ? bare : plainDigits(text));
  const isGrouped = !types.includes("number") && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(digits);
  if (!DECIMAL.test(digits) || isGrouped || digits.replace(/\D/g, "").length > MOST_DIGITS) return text;
  return Number(hasUnit && percent && unit === "%" ? `${digits}e-2` : digits) || 0;
}

/** The number that a box was taken to hold, where that is not just what was typed. */
export function readingOf(box, shape) {
  const value = valueIn(box, shape);
  return typeof value === "number" && !DECIMAL.test(box.trim()) ? value : undefined;
}

/** What cannot be read as its shape wants stays text, and the verdict then says what is wrong with it. */
export function valueIn(box, shape) {
  const text = box.trim();
  const may = (...types) => !shape.types || types.some((type) => shape.types.includes(type));
  if (!text) return undefined;
  if (may("integer", "number") && !may("string", "boolean", "null", "array", "object"))
    return number(text, shape);
  try {
    const read = JSON.parse(text);
    const type = read === null ? "null" : Array.isArray(read) ? "array" : typeof read;
    if (type === "number" ? may("integer", "number") && `${read}` === text : type !== "string" && may(type)) {
      return read;
    }
  } catch {
    // Then it is plain words.
  }
  return text.includes("\n") ? `${box.replace(/^\s*\n/, "").trimEnd()}\n` : text;
}
