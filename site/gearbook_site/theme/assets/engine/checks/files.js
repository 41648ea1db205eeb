// What `gearbook check` would say of one file, if it stood in the catalog. `tests/site/test_verdict.py` holds it to that.

import { shown, unique } from "../base/words.js";
import { read } from "../reading/fields.js";
import { same } from "../schema/shapes.js";
import { editsOf, resolved } from "../views/resolver.js";
import { broken, orUnjudged } from "./entries.js";
import { halfOf, schemaFaults } from "./fields.js";
import { fileNameFaults, nameFaults } from "./names.js";
import { amended, gameOf, misplaced, packFaults } from "./packs.js";
import { onlyCheck, unjudged } from "./unjudged.js";

export function kindOf(rules, id) {
  const [pack, kind, name] = id.split("/");
  return rules.kinds[rules.games[pack]?.kinds[kind === "tables" ? `tables/${name}` : kind]];
}

const filesOf = (entry) => entry?.files ?? (entry ? [{ id: entry.id, typed: entry.typed }] : []);

/** The file alone. A field with a mistake is `faulty`, and left out of it, so that nothing follows from that. */
function readFile(rules, id, fields, doubts) {
  const kind = kindOf(rules, id);
  const inherits = "amends" in fields || "based_on" in fields;
  const edits = kind.shape.closed && inherits ? Object.keys(kind.edits) : editsOf(kind, fields);
  const shape = {
    ...kind.shape,
    fields: [...kind.shape.fields, ...edits.map((key) => [key, kind.edits[key]])],
  };
  const { typed, faults, bad } = read(fields, shape);
  const { json } = rules.games[gameOf({ id })].strict[kind.schema] ?? kind;
  const schema = halfOf(json, inherits || Boolean(typed.incomplete) || edits.length > 0);
  const isAbsent = ([key]) => Object.hasOwn(kind.edits, key) && !edits.includes(key);
  schema.properties = Object.fromEntries(Object.entries(schema.properties).filter((each) => !isAbsent(each)));
  const unfit = orUnjudged(doubts, () => schemaFaults(typed, schema, shape, bad, kind.formulas));
  const trails = [
    ...bad,
    ...unfit.flatMap(({ trail, missing = [] }) => (trail.length ? [trail] : missing.map((key) => [key]))),
  ];
  const faulty = unique(trails.map(([key]) => key));
  const sound = Object.fromEntries(Object.entries(typed).filter(([key]) => !faulty.includes(key)));
  return { file: { id, typed: sound, faulty }, typed, faults: [...faults, ...unfit] };
}

/** The rules with an entry in place of any that has its id, and among those of its kind that formulas go through. */
function withEntry(rules, entry) {
  const [owner, kind] = entry.id.split("/");
  const games = Object.entries(rules.games).map(([id, game]) => {
    const every = game.lineage.includes(owner) && Object.hasOwn(game.named, kind) && game.named[kind];
    const ids = every && unique([...every.map((each) => each.entry), entry.id]).sort();
    return [
      id,
      ids ? { ...game, named: { ...game.named, [kind]: ids.map((each) => ({ entry: each })) } } : game,
    ];
  });
  return { ...rules, games: Object.fromEntries(games), entries: { ...rules.entries, [entry.id]: entry } };
}

/** An entry of these files, and all that is wrong with it as a whole. */
function judged(before, id, files) {
  const depth = (file) => before.games[gameOf(file)].lineage.length;
  const slugs = [id.split("/")[2], ...files.flatMap(({ typed }) => typed.formerly ?? [])];
  const blank = {
    id,
    name: slugs[0],
    slugs,
    schema: kindOf(before, id).schema,
    typed: {},
    fields: {},
    shares: {},
  };
  const ordered = files.toSorted((one, other) => depth(one) - depth(other));
  Object.assign(blank, { files: ordered, home: gameOf(ordered.at(-1)), faulty: [], unknown: [] });
  const rules = withEntry(before, { ...blank, ...before.entries[id], slugs });
  const merging = resolved(rules, blank);
  const entry = Object.assign(rules.entries[id], merging.entry, { takes: merging.entry.typed.takes });
  if (!merging.isWhole || entry.typed.withdrawn === true)
    return { rules, entry, merging, faults: [], unjudged: [] };
  const found = broken(rules, entry, entry.faulty.length > 0 || !(entry.base || files[1]));
  if (!found.isUnfit) found.faults.push(...nameFaults(rules, entry));
  return { rules, entry, merging, ...found };
}

/** A fault as the file is told of it. None if it is inherited, and so told of another file already. */
function blamed(fault, { merging }, file, inherited) {
  const gone =
    !fault.trail.length && fault.missing?.find((key) => merging.removed.some((path) => same(path, [key])));
  if (gone) {
    const help = `give it another value instead${gone === "name" ? "" : ", or write `incomplete: true`"}`;
    const message = `${shown(gone)} is required, so it cannot be removed`;
    return blamed({ rule: fault.rule, trail: [gone], message, help }, { merging }, file, inherited);
  }
  const origin = fault.trail.length ? merging.origin(fault.trail) : undefined;
  const isMet = (each) =>
    each.rule === fault.rule &&
    same(each.trail, fault.trail) &&
    (fault.trail.length || each.message === fault.message);
  if (origin?.file !== file && inherited().some(isMet)) return [];
  return origin?.modifier ? { ...fault, message: `with ${origin.modifier.name}, ${fault.message}` } : fault;
}

/** The file in one choice of packs. `target` is the id of the entry that it is part of. */
function inChoice(before, file, target) {
  const others = filesOf(before.entries[target]).filter(({ id }) => id !== file.id);
  const outcome = judged(before, target, [file, ...others]);
  const { rules, entry, merging } = outcome;
  const beneath = entry.files.slice(0, entry.files.indexOf(file));
  const inherited = () =>
    beneath.length
      ? judged(before, target, beneath).faults
      : entry.base
        ? broken(before, entry.base, true).faults
        : [];
  const faults = [
    ...merging.faults.filter((each) => each.file === file || !rules.warnings[each.rule]),
    ...packFaults(rules, entry, file),
    ...outcome.faults.flatMap((each) => blamed(each, outcome, file, inherited)),
  ];
  return { entry, faults, doubts: [...outcome.unjudged, ...unjudged(rules, before, entry, file)] };
}

/**
 * `id` is a file's `PACK/KIND/NAME`, and `rules` are those of its pack, as `rulesWith` gives them.
 * The result's `typed` is the file as it is read, which is what the problems are about.
 */
export function verdict(rules, { id, typed: fields }) {
  const [kind, doubts] = [kindOf(rules, id), []];
  const { file, typed, faults } = readFile(rules, id, fields, doubts);
  const [target, unamended] = "amends" in file.typed ? amended(rules, file, kind) : [];
  const isLost = !target && "amends" in typed;
  const { entry, ...own } = inChoice(rules, file, target?.id ?? id);
  faults.push(...fileNameFaults(rules, file, entry.id), ...misplaced(rules, file, kind));
  faults.push(...(isLost ? [unamended ?? []].flat() : own.faults));
  doubts.push(...own.doubts);
  // `check` goes on to each choice of packs that has this one, and tells what is new there.
  for (const wider of isLost ? [] : (rules.above ?? [])) {
    const there = inChoice(wider, file, entry.id);
    const isNew = (one) =>
      !faults.some(
        (each) => same(each.trail, one.trail) && (each.rule === one.rule || one.trail[0] === "with"),
      );
    const pack = Object.values(wider.games).at(-1).name;
    const more = (each) =>
      each.rule === "hidden-by-pack" ? each : { ...each, pack, message: `with ${pack}, ${each.message}` };
    faults.push(...there.faults.filter(isNew).map(more));
    doubts.push(...there.doubts);
  }
  const problems = faults.map(({ trail, rule, severity, message, help, missing, pack }) => ({
    ...{ trail, rule, message, help, missing, pack },
    severity: severity ?? (rules.warnings[rule] ? "warning" : "error"),
  }));
  return { entry, typed, problems, unjudged: unique(doubts).map(onlyCheck) };
}
