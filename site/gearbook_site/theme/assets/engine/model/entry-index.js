// Finding an entry by the name that a file gives it: the twin of `entry_index.py`.
import { splitReference } from "../base/references.js";

const formers = new WeakMap();

/** The game or pack of an entry or a file. */
export const gameOf = ({ id }) => id.split("/")[0];

/** The id that an entry has now. */
function currentId({ entries }, id) {
  if (Object.hasOwn(entries, id)) return id;
  if (!formers.has(entries)) {
    const ids = ({ id, slugs }) => slugs.slice(1).map((name) => [id.replace(/[^/]*$/, () => name), id]);
    formers.set(entries, new Map(Object.values(entries).flatMap(ids)));
  }
  return formers.get(entries).get(id);
}

/** The entry that `NAME`, `KIND/NAME` or `GAME/KIND/NAME` stands for, where `game` writes it. */
export function findEntry(rules, game, kinds, name, skip) {
  const parts = name.split("/");
  if (parts.length > 1 && kinds.length && !kinds.includes(parts.at(-2))) return undefined;
  const tails = parts.length > 1 ? [name] : kinds.map((kind) => `${kind}/${name}`);
  const { lineage } = rules.games[game];
  const ids = parts.length > 2 ? [name] : lineage.flatMap((each) => tails.map((tail) => `${each}/${tail}`));
  for (const id of ids) {
    const current = currentId(rules, id);
    if (current && current !== skip) return rules.entries[current];
  }
}

/** Where a name is looked up: in the pack of the file in hand, and then in any that may have written it. */
const homesOf = ({ rules, game, entry }) => [entry?.home ?? game, ...Object.keys(rules.games)];

/** The entry that `thrown (20/60)` names, if any, and what is in its brackets. */
export function referent(run, text, { ref }) {
  const [name, bracket] = splitReference(text);
  const home = homesOf(run).find((each) => findEntry(run.rules, each, ref, name));
  return [home && findEntry(run.rules, home, ref, name), bracket];
}

/** The kind of the file `PACK/KIND/NAME`, if that pack has it. */
export function kindOf(rules, id) {
  const [pack, kind, name] = id.split("/");
  return rules.kinds[rules.games[pack]?.kinds[kind === "tables" ? `tables/${name}` : kind]];
}
