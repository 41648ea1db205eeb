// A choice of entries with counts, written `GAME/gear/rope=2&GAME/gear/axe` in a link or in the browser's storage.
import { addressOf, recall, remember } from "./page.js";

export const MOST_COMPARED = 4;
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

/** Adds to the reader's `loadout` or to what they `compare`, and says so with a link there. */
export function addTo(list, ids, status) {
  let picks = parse(recall(list));
  for (const id of ids) picks.set(id, list === "loadout" ? (picks.get(id) ?? 0) + 1 : 1);
  if (list === "compare") {
    const alike = [...picks.keys()].filter(
      (id) => id.split("/")[1] === ids[0].split("/")[1] && id !== ids[0],
    );
    picks = oneOfEach([...alike, ids[0]].slice(-MOST_COMPARED));
  }
  const kept = remember(list, write(picks));
  const link = Object.assign(document.createElement("a"), {
    href: linkTo(list, picks),
    textContent: "See it",
  });
  if (list === "compare") return location.assign(link.href);
  const total = ids.length === 1 ? `${picks.get(ids[0])} in your loadout. ` : "Added. ";
  status.replaceChildren(kept ? total : "This browser keeps nothing, so keep the link. ", link);
}
