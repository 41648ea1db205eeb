// Fills in `presentOf`, by which links and what a reader has kept outlast the catalog's names.
// Only a site that has former names loads this. `former_names.py` writes them in:
//
//   ids       each entry's id, by a former one
//   kinds     each `GAME/KIND`, by a former one
//   shelves   the number of an outline, by `GAME/KIND` or `GAME/tables/NAME`
//   outlines  by number, what is renamed in a value or in each of its items: `fields` and `choices` by their former names;
//             the outline of each field in `inner`, and of any `other`; and, if it names an entry, the `homes` to look in
//   bases     each pack's game
//   kits      each game's loadout kinds
import { presentOf } from "./page.js";

const { ids, kinds, shelves, outlines, bases, kits } = "__FORMER__";

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const inside = (outline, key) => outlines[own(outline?.inner, key) ?? outline?.other];
const fieldIn = (outline, key) => own(outline?.fields, key) ?? key;

/** Of an entry, one of the reader's own, or a `GAME/KIND`. */
function id(given) {
  const moved = given.replace(/^[^/]*\/[^/]*/, (shelf) => own(kinds, shelf) ?? shelf);
  return own(ids, given) ?? own(ids, moved) ?? moved;
}

/** An id with its modifiers and its place. */
const pick = (key) => key.replace(/^[^@~]*/, id);

/** For a present id, or a `GAME/KIND`. */
const outlineOf = (subject) =>
  outlines[own(shelves, subject) ?? own(shelves, subject.split("/", 2).join("/"))];

/** The name and the rest of `thrown (20)`. */
const withBrackets = (text) => /^(.*?)(\s*\([^()]*\))?$/s.exec(text).slice(1);

function reference(name, { choices, homes }) {
  const steps = name.split("/").length;
  if (steps === 1) return own(choices, name) ?? name;
  if (steps > 2) return id(name);
  const home = homes.find((each) => id(`${each}/${name}`) !== `${each}/${name}`);
  return home ? id(`${home}/${name}`).slice(home.length + 1) : name;
}

/** A value that is there under its present name too stays under its former one, so that neither is lost. */
function withKeys(mapping, outline, change) {
  const cells = Object.entries(mapping).map(([given, cell]) => {
    const key = Object.hasOwn(mapping, fieldIn(outline, given)) ? given : fieldIn(outline, given);
    return [key, change(cell, inside(outline, key))];
  });
  return Object.fromEntries(cells);
}

function value(raw, outline) {
  if (!outline || raw === null) return raw;
  if (Array.isArray(raw)) return raw.map((item) => value(item, outline));
  if (typeof raw === "object") return withKeys(raw, outline, value);
  if (typeof raw !== "string") return raw;
  if (!outline.homes) return own(outline.choices, raw) ?? raw;
  const [name, brackets = ""] = withBrackets(raw);
  return reference(name, outline) + brackets;
}

/** A key such as `damage.type`, and the outline of what it leads to. */
function follow(path, start) {
  let outline = start;
  const keys = path.split(".").map((given) => {
    const key = fieldIn(outline, given);
    outline = inside(outline, key);
    return key;
  });
  return [keys.join("."), outline];
}

const field = (path, subject) => follow(path, outlineOf(subject))[0];
const fields = (typed, subject) => value(typed, outlineOf(subject));

/** The filters, ranges and order in a table's address. */
function query(state, shelf) {
  const pairs = [...state].map(([name, text]) => {
    if (name === "sort") return [name, text.replace(/[^-].*/, (key) => field(key, shelf))];
    const [, test, path] = /^(is|min|max)\.(.+)/.exec(name) ?? [];
    if (!test) return [name, text];
    const [key, outline] = follow(path, outlineOf(shelf));
    return [`${test}.${key}`, test === "is" ? value(text, outline) : text];
  });
  return new URLSearchParams(pairs);
}

/** As `drafts.js` has it. */
function draft(given, subject) {
  const versions = (first, outline) =>
    Object.fromEntries(Object.entries(first ?? {}).map(([name, raw]) => [name, value(raw, outline)]));
  const changes = { values: value, was: value, first: versions, unknown: value };
  const parts = Object.entries(changes)
    .filter(([part]) => given[part])
    .map(([part, change]) => [part, withKeys(given[part], outlineOf(subject), change)]);
  return { ...given, ...Object.fromEntries(parts) };
}

/** The outline of the kind of kit whose rules a loadout has in a game. */
function kitOf(game, set) {
  const chosen = id(set.get(game) ?? "").split("/")[1];
  const offered = own(kits, game) ?? [];
  return outlineOf(offered.find((kind) => kind.split("/")[1] === chosen) ?? offered[0] ?? "");
}

/** A loadout's pick, whose place is a field of its kit. */
function thing(key, set) {
  const [home] = key.split("/");
  return pick(key).replace(/@(.*)/, (_, place) => `@${fieldIn(kitOf(own(bases, home) ?? home, set), place)}`);
}

/** A loadout's kits, and its characters' fields. One that takes several choices has a line for each. */
function character(set) {
  const pairs = [...set].map(([name, text]) => {
    const [, game, given] = /^([^/]*)\/(.*)/.exec(name) ?? [];
    if (!game) return [name, name === "name" ? text : id(text)];
    const key = fieldIn(kitOf(game, set), given);
    if (key !== given && set.has(`${game}/${key}`)) return [name, text];
    return [`${game}/${key}`, value(text.split("\n"), inside(kitOf(game, set), key)).join("\n")];
  });
  return new Map(pairs);
}

const pairsOf = (part) => Object.values(outlines).flatMap((outline) => Object.entries(outline[part] ?? {}));

/**
 * Modifiers as `[name, value]`. A formula may say which values one takes, so a value is replaced by what it is
 * now called only if that leaves fewer faults, as `faultsWith` counts them.
 */
function ticks(given, faultsWith) {
  const names = [
    ...pairsOf("choices"),
    ...Object.entries(ids).map((pair) => pair.map((each) => each.split("/")[2])),
  ];
  let best = given;
  for (const [place, [name, text]] of given.entries()) {
    const meant = new Set([id(text), ...names.filter(([old]) => old === text).map(([, now]) => now)]);
    meant.delete(text);
    for (const other of meant) {
      const trial = best.with(place, [name, other]);
      if (faultsWith(trial) < faultsWith(best)) best = trial;
    }
  }
  return best;
}

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+|[^\s_]/gu) ?? [];
const spaced = (text) => ` ${wordsOf(text.replace(/(?<=\p{L})-(?=\p{L})/gu, " ")).join(" ")} `;

/** A stat as it was once worded. That is `now`, if only fields and choices that are renamed tell the two apart. */
function wording(was, now) {
  const wanted = spaced(now);
  let text = spaced(was);
  for (const [old, name] of [...pairsOf("fields"), ...pairsOf("choices")].map((pair) => pair.map(spaced))) {
    if (wanted.includes(name)) text = text.replaceAll(old, () => name);
  }
  return text === wanted && text !== spaced(was) ? now : was;
}

Object.assign(presentOf, { id, pick, thing, character, field, fields, query, draft, ticks, wording });
