// What an entry is called, and what it names outside its stats: the twin of `names.py`, and of a part of
// `references.py` and `resolving.py`. These need every entry of the game.

import { KIND_TABLE, links } from "../base/amounts.js";
import { nameAmong } from "../base/signs.js";
import { fault, isName, nearest, shown, slug, unique } from "../base/words.js";
import { currentId, find, suggest } from "../model/entry-index.js";
import { keysOf } from "../schema/shapes.js";
import { referencesOf, unknownReference, valuesOf } from "./relations.js";

const RESERVED = /^(con|prn|aux|nul|com[1-9]|lpt[1-9])$/;
const PLACEHOLDER = /^new-entry(-\d+)?$/;
const folderOf = (id) => id.replace(/[^/]*$/, "");
export const pathOf = (id) => `catalog/${id}.yaml`;

/** Of the file itself: its own NAME, and its `formerly`. `rules` are those without it. */
export function* fileNameFaults(rules, { id, typed }, entryId) {
  const name = id.split("/")[2];
  if (!isName(name)) {
    const message = `${shown(`${name}.yaml`)} is not named with lower-case letters, digits and hyphens only`;
    yield fault(
      "bad-file-name",
      ["name"],
      message,
      `rename it to ${shown(`${slug(name) || "unnamed"}.yaml`, 120)}`,
    );
  } else if (RESERVED.test(name)) {
    const message = `Windows cannot have a file called ${shown(name)}`;
    yield fault("bad-file-name", ["name"], message, `rename it, say to \`${name}-1\``);
  }
  const heir = currentId(rules, id);
  if (heir && heir !== id && id === entryId) {
    const message = `${shown(name)} is a former name of ${heir}`;
    yield fault("former-name-taken", ["name"], message, "give this file another name");
  }
  for (const [n, former] of (typed.formerly ?? []).entries()) {
    const [trail, old] = [["formerly", n], folderOf(entryId) + former];
    const owner = old === entryId ? old : currentId(rules, old);
    if (former.includes("/") || !/[\p{L}\p{N}]/u.test(former)) {
      yield fault("former-name-taken", trail, `${shown(former)} is not a file's name`, "give the NAME alone");
    } else if (owner && (owner !== entryId || old === entryId)) {
      const message = `${shown(former)} cannot be a former name, because it finds ${owner}`;
      yield fault("former-name-taken", trail, message, "take it off this list");
    } else if (RESERVED.test(former)) {
      const message = `a former name keeps a page on the site, and Windows cannot have one at ${shown(former)}`;
      yield fault("reserved-name", trail, message, "take it off this list");
    }
  }
}

function* ofName(rules, { id, name, slugs, files, schema }) {
  const isNamesake = (other) =>
    other.id !== id && other.name.toLowerCase() === name.toLowerCase() && folderOf(other.id) === folderOf(id);
  const namesakes = Object.values(rules.entries).filter(
    (each) => isNamesake(each) && !rules.withdrawn[each.id],
  );
  const owner = namesakes.find((each) => each.slugs[0] === slug(name)) ?? namesakes[0];
  if (owner && !rules.kinds[schema].formulas && files.some(({ typed }) => typed.name)) {
    const message = `${pathOf(owner.id)} is called ${shown(name)} too`;
    yield fault("repeated-name", ["name"], message, "give it a name of its own, or delete one file");
  }
  if (PLACEHOLDER.test(slugs[0]) && slug(name) && !PLACEHOLDER.test(slug(name))) {
    const message = `this file still has the template's name, ${shown(slugs[0])}`;
    const kin = Object.values(rules.entries).filter((each) => folderOf(each.id) === folderOf(id));
    const meant = nameAmong(name, slug(name), new Map(kin.map((each) => [each.slugs[0], each.name])));
    yield fault("placeholder-name", ["name"], message, `rename it to ${shown(`${meant}.yaml`, 120)}`);
  }
}

function embeddingHelp(target, kinds) {
  const [kind] = target.split(/[\s?:]/);
  if (/^[^/\\]+\.(png|jpe?g|webp)$/i.test(target))
    return `show a picture as ${shown(`![words](${target})`, 120)}`;
  if (kinds.includes(kind)) return `write a filter like \`![[${kind} where FIELD == 'VALUE']]\``;
  const meant = !kind.includes("/") && nearest(kind, kinds);
  return meant && `did you mean ${shown(meant)}?`;
}

function* deadLinks(rules, game, text, trail, isRule) {
  const kinds = rules.games[game].equipment;
  for (const { 0: quote, groups } of links(text)) {
    const name = groups.target.trim();
    if (name.startsWith("=")) continue;
    const target = find(rules, game, [], name);
    if (groups.embed && kinds.includes(KIND_TABLE.exec(name)?.[1])) {
      const message = "only a rule's text can show a kind's table";
      if (!isRule) yield fault("dead-link", trail, message, "move this to a file in rules/");
    } else if (!target) {
      const help = (groups.embed && embeddingHelp(name, kinds)) || suggest(rules, game, [], name);
      yield fault("dead-link", trail, `${shown(quote, 100)} leads to no entry`, help);
    } else if (groups.embed && target.id.split("/")[1] !== "tables") {
      const message = `only a table can be shown in place, and ${target.id} is not one`;
      yield fault("dead-link", trail, message, "take away the `!`, or put a space after it");
    }
  }
}

export function* nameFaults(rules, entry) {
  const { id, home, typed } = entry;
  yield* ofName(rules, entry);
  for (const [raw, { markdown }, trail] of valuesOf(rules, entry)) {
    if (markdown && typeof raw === "string")
      yield* deadLinks(rules, home, raw, trail, id.split("/")[1] === "rules");
  }
  const named = referencesOf(rules, entry);
  if (entry.base) named.push({ trail: ["based_on"], target: entry.base });
  for (const key of ["requires", "excludes"]) {
    for (const [n, name] of (typed[key] ?? []).entries()) {
      const [trail, ref] = [[key, n], name.includes("/") ? [] : [id.split("/")[1]]];
      named.push({ trail, target: find(rules, home, ref, name) });
      if (!named.at(-1).target) yield unknownReference(rules, home, { trail, name, shape: { ref } });
    }
  }
  for (const { trail, target } of named.filter((each) => rules.withdrawn[each.target?.id])) {
    const message = `${target.id} is withdrawn, but is still named by ${shown(id)}`;
    yield fault("still-needed", trail, message, "withdraw that too, or amend it to do without it");
  }
  for (const [n, key] of (typed.needs ?? []).entries()) {
    const fields = unique(Object.values(rules.kinds).flatMap(({ shape }) => keysOf(shape))).sort();
    const meant = !fields.includes(key) && nearest(key, fields);
    const help = `did you mean ${shown(meant, 120)}?`;
    if (meant) yield fault("unknown-needed-field", ["needs", n], `no kind has a field ${shown(key)}`, help);
  }
}
