// The reader's own entries, which only this browser has. An id is `GAME/KIND/_NAME`, which no entry's can be.
// Each is `{home, fields, link}`: the game or pack whose rules it has, all its fields, and the form that made it.
// Where modifiers gave it numbers that its fields round, it has those as `exact`. A `picture` is as a card has it,
// with a `data:` address for its `file`.
import { compareNames } from "../../engine/base/ordering.js";
import { keysOf, presentOf, recall, remember } from "../common/page.js";

const START = "own ";

export const isOwn = (id) => /^[^/]+\/[^/]+\/_/.test(id);

/** It stays under the id that it was kept by until it is next changed, though its kind may have another name by now. */
function keyOf(id) {
  if (recall(START + id)) return START + id;
  return keysOf(START).find((key) => presentOf.id(key.slice(START.length)) === id) ?? START + id;
}

/** Its present id, unless another has that. */
function idOf(key) {
  const id = presentOf.id(key.slice(START.length));
  return keyOf(id) === key ? id : key.slice(START.length);
}

export const inPresentNames = (id, kept) => ({
  ...kept,
  fields: presentOf.fields(kept.fields, presentOf.id(id)),
});

export function ownEntry(id) {
  try {
    const kept = JSON.parse(recall(keyOf(id)));
    const isExact = ([, number]) => typeof number === "string" && /^-?\d+\/[1-9]\d*$/.test(number);
    const isSound = typeof kept.home === "string" && (kept.exact ?? []).every(isExact);
    return isSound && kept.fields.name !== undefined ? inPresentNames(id, kept) : undefined;
  } catch {
    return undefined;
  }
}

/** Each as `[id, entry]`, by name. */
export const ownEntries = () =>
  keysOf(START)
    .map(idOf)
    .map((id) => [id, ownEntry(id)])
    .filter(([, kept]) => kept)
    .sort(([, a], [, b]) => compareNames(`${a.fields.name}`, `${b.fields.name}`));

/** Without an entry, it is removed. False if the browser will not keep it. */
export function keepOwn(id, entry) {
  const before = keyOf(id);
  const isKept = remember(START + id, entry ? JSON.stringify(entry) : "");
  if (isKept && before !== START + id) remember(before, "");
  return isKept;
}
