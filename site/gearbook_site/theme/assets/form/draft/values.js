// A draft's values, which may have blanks in them.
import { isMapping } from "../../engine/schema/shapes.js";

/** A row that was added, or a name, with nothing in it yet. */
export const BLANK = Object.freeze({});
export const isEmpty = (raw) => isMapping(raw) && !Object.keys(raw).length;

/** Without its blanks; undefined if there is nothing else. */
export function pruned(raw) {
  if (isEmpty(raw)) return undefined;
  if (!raw || typeof raw !== "object") return raw;
  const parts = Object.entries(raw).map(([key, part]) => [key, pruned(part)]);
  const left = parts.filter(([, part]) => part !== undefined);
  if (parts.length && !left.length) return undefined;
  return Array.isArray(raw) ? left.map(([, part]) => part) : Object.fromEntries(left);
}
