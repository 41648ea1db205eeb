// Finding an entry by the name that a file gives it: the twin of `Entries`.
import { listing, shown, spelled, unique } from "../base/words.js";

const formers = new WeakMap();

/** The id that an entry has now. */
export function currentId({ entries }, id) {
  if (Object.hasOwn(entries, id)) return id;
  if (!formers.has(entries)) {
    const ids = ({ id, slugs }) => slugs.slice(1).map((name) => [id.replace(/[^/]*$/, () => name), id]);
    formers.set(entries, new Map(Object.values(entries).flatMap(ids)));
  }
  return formers.get(entries).get(id);
}

/** The entry that `NAME`, `KIND/NAME` or `GAME/KIND/NAME` stands for, where `game` writes it. */
export function find(rules, game, kinds, name, skip) {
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

/** A modifier that is taken for a trait or a base, or the other way round. */
function mistakenKind(rules, game, kinds, name) {
  const { equipment } = rules.games[game];
  if (equipment.includes("modifiers")) return "";
  if (`${kinds}` !== "modifiers") {
    const is = kinds.every((kind) => equipment.includes(kind)) && find(rules, game, ["modifiers"], name);
    return is ? `that is a modifier, which a variant lists as ${shown(`with: [${name}]`)}` : "";
  }
  const other = find(rules, game, equipment, name);
  return other ? `that is among the ${other.id.split("/")[1]}; \`adds\` puts one of those in a list` : "";
}

/** The help for a name that finds nothing, in the form in which it was written. */
export function suggest(rules, game, kinds, name) {
  const slashes = kinds.length || name.includes("/") ? Math.min(name.split("/").length - 1, 2) : 1;
  const near = slashes < 2 ? rules.games[game].lineage : Object.keys(rules.games);
  const ids = Object.keys(rules.entries)
    .map((id) => id.split("/"))
    .filter(([owner, kind]) => near.includes(owner) && (!kinds.length || kinds.includes(kind)));
  const names = unique(ids.map((id) => id.slice(2 - slashes).join("/"))).sort();
  const other = kinds.length && !slashes && mistakenKind(rules, game, kinds, name);
  if (other) return other;
  const meant = spelled(name, names);
  if (meant) return `did you mean ${shown(meant, 120)}?`;
  return kinds.length && names.length
    ? `use ${listing(names)}, or add an entry with this name`
    : "check the spelling against the file's name, or add the entry";
}
