// The reader's own entries, which only this browser has. An id is `GAME/KIND/_NAME`, which no entry's can be.
// Each is `{home, fields, link}`: the game or pack whose rules it has, all its fields, and the form that made it.
// Where modifiers gave it numbers that its fields round, it has those as `exact`.
import { compareNames } from "../../engine/base/ordering.js";
import { keysOf, recall, remember } from "../common/page.js";

const START = "own ";

export const isOwn = (id) => /^[^/]+\/[^/]+\/_/.test(id);

export function ownEntry(id) {
  try {
    const kept = JSON.parse(recall(START + id));
    const isExact = ([, number]) => typeof number === "string" && /^-?\d+\/[1-9]\d*$/.test(number);
    const isSound = typeof kept.home === "string" && (kept.exact ?? []).every(isExact);
    return isSound && kept.fields.name !== undefined ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** Each as `[id, entry]`, by name. */
export const ownEntries = () =>
  keysOf(START)
    .map((key) => [key.slice(START.length), ownEntry(key.slice(START.length))])
    .filter(([, kept]) => kept)
    .sort(([, a], [, b]) => compareNames(`${a.fields.name}`, `${b.fields.name}`));

/** Without an entry, it is removed. False if the browser will not keep it. */
export const keepOwn = (id, entry) => remember(START + id, entry ? JSON.stringify(entry) : "");
