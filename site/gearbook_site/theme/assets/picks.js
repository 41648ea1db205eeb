// A choice of entries with counts, written `GAME/gear/rope=2&GAME/gear/axe` in a link or in the browser's storage.
import { addressOf } from "./page.js";

export const countFrom = (text) => Math.min(Math.max(Math.floor(Number(text)) || 1, 1), 999_999);

export function parse(text) {
  const pairs = [...new URLSearchParams(text.replace(/^#/, ""))];
  // The skip link's anchor is no entry.
  return new Map(pairs.filter(([id]) => id !== "_main").map(([id, count]) => [id, countFrom(count)]));
}

export const write = (picks) =>
  [...picks]
    .map(([id, count]) => encodeURIComponent(id).replaceAll("%2F", "/") + (count > 1 ? `=${count}` : ""))
    .join("&");

export const oneOfEach = (ids) => new Map(ids.map((id) => [id, 1]));
export const linkTo = (page, picks) => `${addressOf(`_${page}`)}#${write(picks)}`;
