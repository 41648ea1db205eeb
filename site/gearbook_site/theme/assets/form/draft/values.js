// A draft's values, which may have blanks in them.
import { isMapping } from "../../engine/schema/shapes.js";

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
