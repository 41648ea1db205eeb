// Between what is in a box and the value that a file would hold.
import { withPoint } from "../controls.js";
import { isMapping } from "../formulas/shapes.js";
import { readTyped } from "../formulas/writing.js";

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

function number(text, { unit }) {
  const bare = unit && text.endsWith(unit) ? text.slice(0, -unit.length).trim() : text;
  const read = readTyped(withPoint(bare));
  const value = read && Number(read.above) / Number(read.below);
  return read && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : text;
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
