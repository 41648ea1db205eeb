// What is spent of a loadout's things: by each thing's key, and then by field, a number for each copy.
// A list leaves out the full copies at its end. It is written `_spent.KEY=ammo.3-0-1`, once for each field.
// What is spent is kept, not what is left, so that it stays true when a pack or a release changes the most.
import { presentOf } from "../common/page.js";
import { writeKey } from "../common/picks.js";

export const SPENT = "_spent.";

/** Without the full copies at its end. */
export const trimmed = (list) => list.slice(0, list.findLastIndex(Boolean) + 1);
const padded = (list, length) => Array.from({ length }, (_, copy) => list?.[copy] ?? 0);
const longest = (fields) => Math.max(0, ...[...fields.values()].map((list) => list.length));

/** `pairs` are those of a link, which may be anything. */
export function readSpent(pairs, picks) {
  const spent = new Map([...picks.keys()].map((key) => [key, new Map()]));
  for (const [name, text] of pairs) {
    const key = name.slice(SPENT.length);
    const [, field, numbers] = /^(.+)\.([\d-]+)$/s.exec(text) ?? [];
    if (!name.startsWith(SPENT) || !picks.has(key) || !field) continue;
    const list = numbers.split("-", picks.get(key)).map((each) => Math.min(each, Number.MAX_SAFE_INTEGER));
    spent.get(key).set(presentOf.field(field, presentOf.id(key.split(/[@~]/)[0])), list);
  }
  return spent;
}

export const writeSpent = (spent, picks) =>
  [...picks.keys()].flatMap((key) =>
    [...(spent.get(key) ?? [])]
      .filter(([, list]) => list.some(Boolean))
      .map(
        ([field, list]) => `${SPENT}${writeKey(key)}=${encodeURIComponent(field)}.${trimmed(list).join("-")}`,
      )
      .sort(),
  );

/** One thing's, where the copies of two rows come to be in one. */
export function together(first = new Map(), second = new Map()) {
  const fields = new Set([...first.keys(), ...second.keys()]);
  return new Map(
    [...fields].map((field) => [
      field,
      [...padded(first.get(field), longest(first)), ...(second.get(field) ?? [])],
    ]),
  );
}

/** One thing's, where its count changes. Copies that are used up go first, and then the last ones. */
export function recounted(fields, uses, from, to) {
  const isUsedUp = (copy) =>
    uses.length > 0 && uses.every(({ key, most }) => fields.get(key)?.[copy] >= most);
  const usedUp = [...Array(longest(fields)).keys()].filter(isUsedUp);
  const gone = new Set(usedUp.slice(0, Math.max(from - to, 0)));
  const kept = (list) => list.filter((_, copy) => !gone.has(copy)).slice(0, to);
  return new Map([...fields].map(([field, list]) => [field, kept(list)]));
}

/** One field's list, with other numbers for some `copies` from the `first` on. */
export const replaced = (list, { first, copies }, numbers) => {
  const after = list.slice(first + copies);
  return [
    ...padded(list, first),
    ...(after.length ? padded(numbers, copies) : numbers.slice(0, copies)),
    ...after,
  ];
};
