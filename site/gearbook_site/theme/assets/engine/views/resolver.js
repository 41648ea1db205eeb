// The entry that one file would make, or help to make, if it stood in the catalog: the twin of `resolver.py`.
// A file is `{id, typed}`, and may have `faulty`: its fields that have a mistake, and are left out.
// One of the reader's own may have the `exact` numbers of the variant that it was made from.
import { splitReference } from "../base/references.js";
import { runOn } from "../formulas/runner/run.js";
import { applyAdds, applyRemoval, editsOf, inherits, parseRemoval } from "../model/edits.js";
import { findEntry, gameOf, kindOf } from "../model/entry-index.js";
import { isMapping } from "../schema/shapes.js";
import { withFields } from "./entries.js";
import { applyModifier, askedFor, modifierById } from "./modifiers.js";

const withFaulty = (entry, key) => ({ ...entry, faulty: [...entry.faulty, key] });

/** The entry that a file amends, if it says so and there is one. */
function amendedBy(rules, { id, typed: { amends } }) {
  const [game, folder] = id.split("/");
  const [, beneath] = rules.games[game].lineage;
  if (!amends || !beneath) return undefined;
  return findEntry(rules, beneath, [], amends.includes("/") ? amends : `${folder}/${amends}`);
}

/** All the files of an entry, with this one in place of any that has its id: its own first, then its amendments. */
function filesWith(rules, entry, file) {
  const known = entry ? (entry.files ?? [{ id: entry.id, typed: entry.typed }]) : [];
  const depth = (each) => rules.games[gameOf(each)].lineage.length;
  return [file, ...known.filter(({ id }) => id !== file.id)].sort((a, b) => depth(a) - depth(b));
}

/** The rules with an entry in place of any that has its id, and among those of its kind that formulas go through. */
function withEntry(rules, entry) {
  const [owner, kind] = entry.id.split("/");
  const games = Object.entries(rules.games).map(([id, game]) => {
    if (!game.lineage.includes(owner) || !Object.hasOwn(game.named, kind)) return [id, game];
    const ids = new Set([...game.named[kind].map((each) => each.entry), entry.id]);
    const every = [...ids].sort().map((each) => ({ entry: each }));
    return [id, { ...game, named: { ...game.named, [kind]: every } }];
  });
  return { ...rules, games: Object.fromEntries(games), entries: { ...rules.entries, [entry.id]: entry } };
}

/** Whether an entry is the one with this id, or is based on it at any remove. */
function restsOn(rules, entry, id) {
  const seen = new Set();
  for (let each = entry; each && !seen.has(each); each = rules.entries[each.fields.based_on?.entry]) {
    if (each.id === id) return true;
    seen.add(each);
  }
  return false;
}

/** The `base` that a file gives the entry with this id, or else the `refusal`. */
function baseOf(rules, id, file) {
  const [game, kind] = file.id.split("/");
  const name = file.typed.based_on;
  const base = findEntry(rules, game, [kind], name, id) ?? findEntry(rules, game, [kind], name);
  if (!base || base.schema !== kindOf(rules, id).schema)
    return { refusal: `there is no “${name}” to base this on` };
  if (restsOn(rules, base, id)) return { refusal: `with ${base.name}, this would be based on itself` };
  return { base };
}

/** Where an entry may have any field, `also_called` is a stat unless it is a list of texts. */
function inheritedFrom(base) {
  const { formerly, also_called, ...fields } = base.typed;
  const isStat =
    also_called && !(Array.isArray(also_called) && also_called.every((each) => typeof each === "string"));
  return isStat ? { ...fields, also_called } : fields;
}

/** It stops at the first modifier that cannot be applied, which goes to the `report`. So does what each one asks for. */
function withModifiers(rules, start, file, { refusals, asked }) {
  let [entry, isRefused] = [start, false];
  for (const [n, text] of file.typed.with.entries()) {
    const [name, value] = splitReference(text);
    const modifier = modifierById(rules, findEntry(rules, gameOf(file), ["modifiers"], name)?.id);
    if (modifier?.input) asked.set(text, askedFor(rules, entry, modifier));
    if (isRefused) continue;
    const next = modifier
      ? applyModifier(rules, entry, modifier, value ?? "")
      : { entry, refusal: `“${name}” is not a modifier here` };
    isRefused = Boolean(next.refusal);
    if (isRefused) refusals.push({ trail: ["with", n], message: next.refusal });
    entry = next.entry;
  }
  return isRefused ? withFaulty(entry, "with") : entry;
}

function withFile(rules, start, file, report) {
  const kind = rules.kinds[start.schema];
  const edits = editsOf(kind, file.typed);
  const entry =
    edits.includes("with") && inherits(file.typed) ? withModifiers(rules, start, file, report) : start;
  const [run, typed] = [runOn(rules, entry), { ...entry.typed }];
  if (edits.includes("removes")) {
    for (const removal of file.typed.removes) {
      applyRemoval(run, typed, parseRemoval(run, removal, kind.shape, typed), kind.shape);
    }
  }
  const sets = Object.keys(file.typed).filter((key) => !edits.includes(key) && key !== "amends");
  for (const key of sets) typed[key] = file.typed[key];
  if (edits.includes("adds")) applyAdds(run, typed, file.typed.adds, kind.shape);
  const faulty = [...entry.faulty.filter((key) => !sets.includes(key)), ...(file.faulty ?? [])];
  for (const key of faulty) delete typed[key];
  return withFields(rules, { ...entry, faulty }, typed);
}

/**
 * Gives the `entry`, and the `rules` that have it. `refusals` are of a base or a modifier that cannot be taken, each
 * with its `trail` and `message`. The entry `isWhole` unless it lacks what it is based on or amends.
 * `asked` has how to ask for the value of each item of `with` whose modifier describes that.
 */
export function resolve(before, file) {
  const amended = amendedBy(before, file);
  const id = amended?.id ?? file.id;
  const kind = kindOf(before, id);
  const files = filesWith(before, before.entries[id], file);
  const names = [id, ...files.flatMap(({ typed }) => typed.formerly ?? [])];
  const slugs = names.map((name) => `${name}`.split("/").at(-1));
  const blank = { id, name: slugs[0], slugs, schema: kind.schema, home: gameOf(files.at(-1)) };
  Object.assign(blank, { typed: {}, fields: {}, faulty: [], unknown: [], exact: file.exact });
  const rules = withEntry(before, { ...blank, ...before.entries[id], slugs });

  const report = { refusals: [], asked: new Map() };
  const basing = files.findLast(({ typed }) => "based_on" in typed);
  const { base, refusal } = basing ? baseOf(rules, id, basing) : {};
  let entry = withFields(rules, blank, {});
  if (base) {
    const variant = { ...blank, fields: { based_on: { entry: base.id } }, has: base.has, exact: base.exact };
    entry = withFields(rules, variant, inheritedFrom(base));
  }
  for (const each of files) entry = withFile(rules, entry, each, report);

  const isWhole = !refusal && !entry.faulty.includes("based_on") && Boolean(amended || !file.typed.amends);
  // Whatever names this entry finds it as it is now.
  entry = Object.assign(rules.entries[id], entry, {
    takes: isMapping(entry.typed.takes) ? "text" : entry.typed.takes,
  });
  return {
    rules,
    entry,
    isWhole,
    refusals: refusal ? [{ trail: ["based_on"], message: refusal }] : report.refusals,
    asked: report.asked,
  };
}
