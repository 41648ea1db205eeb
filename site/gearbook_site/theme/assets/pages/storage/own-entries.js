// The reader's own entries, which only this browser has. An id is `GAME/KIND/_NAME`, which no entry's can be.
// Each is `{home, fields, link}`: the game or pack whose rules it has, all its fields, and the form that made it.
import { keysOf, recall, remember } from "../common/page.js";

const START = "own ";

export const isOwn = (id) => /^[^/]+\/[^/]+\/_/.test(id);

export function ownEntry(id) {
  try {
    const kept = JSON.parse(recall(START + id));
    return typeof kept.home === "string" && kept.fields.name !== undefined ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** Each as `[id, entry]`. */
export const ownEntries = () =>
  keysOf(START)
    .sort()
    .map((key) => [key.slice(START.length), ownEntry(key.slice(START.length))])
    .filter(([, kept]) => kept);

/** Without an entry, it is removed. False if the browser will not keep it. */
export const keepOwn = (id, entry) => remember(START + id, entry ? JSON.stringify(entry) : "");
