// A choice of entries with counts, written `GAME/gear/rope=2&GAME/gear/axe` in a link or in the browser's storage.
import { addressOf } from "./page.js";

export const countFrom = (text) => Math.min(Math.max(Math.floor(Number(text)) || 1, 1), 999_999);

export function parse(text) {
  const pairs = [...new URLSearchParams(text.replace(/^#/, ""))];
  // No id starts with `_`, as the skip link's anchor and a loadout's own fields do.
  return new Map(pairs.filter(([id]) => !id.startsWith("_")).map(([id, count]) => [id, countFrom(count)]));
}

export const write = (picks) =>
  [...picks]
    .map(
      ([id, count]) =>
        encodeURIComponent(id).replace(/%2F|%40/g, decodeURIComponent) + (count > 1 ? `=${count}` : ""),
    )
    .join("&");

export const oneOfEach = (ids) => new Map(ids.map((id) => [id, 1]));
export const linkTo = (page, picks) => `${addressOf(`_${page}`)}#${write(picks)}`;
