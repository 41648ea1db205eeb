// What a schema says of each value, as `shapes_json.py` writes it: the twin of `shapes.py`.
import { capitalised } from "../base/words.js";

export const isMapping = (raw) => raw?.constructor === Object;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
export const fieldOf = (shape, key) => shape.fields?.find(([name]) => name === key)?.[1] ?? shape.other ?? {};
export const itemOf = (shape, n) => shape.first?.[n] ?? shape.item ?? {};
export const keysOf = (shape) => shape.fields?.map(([key]) => key) ?? [];

export const titleOf = (shape, key) => shape.title ?? capitalised(key.replace(/[_-]/g, " "));

export const shapeAt = (shape, trail) =>
  trail.reduce(
    (outer, step) => (typeof step === "number" ? itemOf(outer, step) : fieldOf(outer, step)),
    shape,
  );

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

/** As JSON Schema calls it. */
export function typeOf(raw) {
  if (raw === null) return "null";
  if (Array.isArray(raw)) return "array";
  return Number.isInteger(raw) ? "integer" : typeof raw;
}

/** The shape with its branches decided for a value. */
export function narrowed(shape, raw) {
  const fits = ([known]) => Object.entries(known).every(([key, value]) => raw?.[key] === value);
  const branch = shape.branches?.find(fits)?.[1];
  return branch ? { ...branch, fields: [...new Map([...shape.fields, ...branch.fields])] } : shape;
}

/** A value and every value inside it, each with its shape and its trail. */
export function* walk(raw, whole, trail = []) {
  const shape = narrowed(whole, raw);
  yield [raw, shape, trail];
  if (Array.isArray(raw))
    for (const [n, item] of raw.entries()) yield* walk(item, itemOf(shape, n), [...trail, n]);
  if (isMapping(raw))
    for (const [key, cell] of Object.entries(raw)) yield* walk(cell, fieldOf(shape, key), [...trail, key]);
}
