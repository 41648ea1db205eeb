// A choice of entries with counts, written `GAME/gear/rope=2&GAME/gear/axe` in a link or in the browser's storage.
import { addressOf, presentOf } from "./page.js";

export const countFrom = (text) => Math.min(Math.max(Math.floor(Number(text)) || 1, 1), 999_999);

/** Picks that have come to have the same `present` name are counted together. */
export function parse(text, present = presentOf.pick) {
  const pairs = [...new URLSearchParams(text.replace(/^#/, ""))];
  const picks = new Map();
  // No id starts with `_`, as the skip link's anchor and a loadout's own fields do.
  for (const [written, count] of new Map(pairs.filter(([id]) => !id.startsWith("_")))) {
    const key = present(written);
    picks.set(key, countFrom((picks.get(key) ?? 0) + countFrom(count)));
  }
  return picks;
}

export const writeKey = (id) => encodeURIComponent(id).replace(/%2F|%40/g, decodeURIComponent);
export const write = (picks) =>
  [...picks].map(([id, count]) => writeKey(id) + (count > 1 ? `=${count}` : "")).join("&");

export const oneOfEach = (ids) => new Map(ids.map((id) => [id, 1]));
export const linkTo = (page, picks) => `${addressOf(`_${page}`)}#${write(picks)}`;
