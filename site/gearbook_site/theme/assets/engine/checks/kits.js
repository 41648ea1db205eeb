// A loadout as an entry of its game's `x-loadout` kind, with that kind's stats and checks run on it.
import { Fraction } from "../base/fractions.js";
import { isMisfire } from "../base/problems.js";
import { whyUnknown } from "../display/unknowns.js";
import { formatResult } from "../display/values.js";
import { runChecks, runStat } from "../formulas/rulebook.js";
import { settleInput } from "../formulas/runner/inputs.js";
import { Run, runOn } from "../formulas/runner/run.js";
import { isUnknown, NO_ANSWER } from "../formulas/unknowns.js";
import { ABSENT, Record, Ref, toText } from "../formulas/values.js";
import { totalsOf } from "../model/bundles.js";
import { errorAt } from "./fields.js";

export const loadoutKinds = (rules) => Object.values(rules.kinds).filter(({ loadout }) => loadout);

/** The lists of a kind that can hold the entry with this id. */
export const placesFor = (kind, id) =>
  kind.loadout.places.filter(({ kinds }) => kinds.includes(id.split("/")[1]));

/** With its `text`, or its `rows`, or why it is `unknown`. None if it does not apply. */
function kitStat(run, derived) {
  const { value, unknown } = runStat(run.rules, run.entry, derived);
  const { name: key, shape } = derived;
  const stat = { key, label: shape.title, unknown };
  if (value === null) return unknown ? [stat] : [];
  const columns = shape.fields ?? shape.item?.fields;
  if (!columns) return [{ ...stat, text: formatResult(run, value, shape) }];
  const cell = (row, [name, column]) => {
    const inner = row.values.get(name) ?? null;
    return inner === null ? "—" : formatResult(run, inner, column);
  };
  const records = [value].flat().filter((each) => each instanceof Record);
  const rows = records.map((row) => columns.map((column) => cell(row, column)));
  return rows.length ? [{ ...stat, rows: [columns.map(([, { title }]) => title), ...rows] }] : [];
}

/** The number that some keys with dots between them lead to, or the length of the list. */
function sizeAt(run, way) {
  try {
    const value = way.split(".").reduce((holder, key) => run.get(holder, key), new Ref(() => run.entry));
    return Array.isArray(value) ? new Fraction(value.length) : value;
  } catch (error) {
    if (isMisfire(error)) return NO_ANSWER;
    throw error;
  }
}

/** As `runChecks`, for what the kind's schema says of how large a field may be. */
function checkLimits(run, kind) {
  const [problems, skipped] = [[], []];
  for (const [key, { maxItems, "at-most": way }] of kind.shape.fields) {
    const limits = [];
    if (maxItems) limits.push(new Fraction(maxItems));
    if (way) limits.push(sizeAt(run, way));
    const has = limits.length ? sizeAt(run, key) : null;
    if (!(has instanceof Fraction)) continue;
    const title = kind.titles[key];
    const most = limits.find((limit) => limit instanceof Fraction && has.compare(limit) > 0);
    const unknown = limits.find(isUnknown);
    if (most) problems.push(errorAt([key], `${title} may be at most ${toText(most)}, not ${toText(has)}`));
    else if (unknown && has.sign)
      skipped.push({ name: `the limit on ${title}`, why: whyUnknown(run.rules, run.entry, unknown) });
  }
  return { problems, skipped };
}

/**
 * A thing as its kit's rules read it. One of the reader's own is `made`, by the rules that are `beside` it.
 * Its `version` tells it from others in the loadout that have the same id.
 */
function entryOf(rules, { id, made, modify, taken = [] }, depth) {
  if (made) return { ...made, version: id };
  const entry = rules.entries[id.split("~")[0]];
  return entry && { ...(modify?.(entry, depth) ?? entry), version: taken.join("~") };
}

/** The rules, with the entries and games that the reader's own things name. */
function withOwnThings(rules, things) {
  const beside = things.flatMap((thing) => thing.beside ?? []);
  if (!beside.length) return rules;
  const joined = (part) => Object.assign({}, ...[...beside, rules].map((each) => each[part]));
  return { ...rules, entries: joined("entries"), games: joined("games") };
}

/** A kit without things. It has those fields of its `base` that no input gives. */
function emptyKit({ schema, loadout }, base) {
  const isKept = ([key]) => !loadout.inputs.some(({ name }) => name === key);
  const kept = Object.fromEntries(Object.entries(base?.fields ?? {}).filter(isKept));
  const name = "This kit";
  return {
    id: `${loadout.id}/`,
    name,
    slugs: [""],
    schema,
    fields: { ...loadout.fields, ...kept, name },
  };
}

/**
 * `things` are `{id, count, place}`, `set` has the character's fields as text, and `base` is the ready-made kit
 * that gives whatever a form cannot. A problem has its `field`, and its `thing` if it is about one.
 * A thing that has modifiers can `modify` its entry, as it is beneath the top `depth` layers of packs.
 */
export function checkKit(given, kind, things, set, base, depth = 0) {
  const { loadout } = kind;
  const rules = withOwnThings(given, things);
  const kit = emptyKit(kind, base);
  const run = runOn(rules, kit);

  const inputs = loadout.inputs.map((own) => {
    const input = own.name in loadout.fields ? { ...own, default: loadout.fields[own.name] } : own;
    const settled = settleInput(new Run(rules, run.game), input, [], set);
    if (settled.objection || settled.value === ABSENT) delete kit.fields[input.name];
    else kit.fields[input.name] = run.asDeclared(input, settled.value);
    return settled;
  });
  const lists = new Map(loadout.places.map(({ name }) => [name, []]));
  for (const thing of things) {
    const entry = entryOf(given, thing, depth);
    const places = placesFor(kind, thing.id);
    const place = places.find(({ name }) => name === thing.place) ?? places[0];
    if (entry && place) lists.get(place.name).push({ thing, entry, count: thing.count });
  }
  for (const [name, list] of lists) {
    kit.fields[name] = list.map(
      ({ entry, count }, n) =>
        new Ref(() => entry, { bracket: `${count}`, counted: true, trail: [name, new Fraction(n)] }),
    );
  }
  kit.totals = totalsOf(run, [...lists.values()].flat());

  const outcomes = [checkLimits(run, kind), runChecks(rules, kit)];
  const skipped = outcomes.flatMap((each) => each.skipped);
  const problems = outcomes
    .flatMap((each) => each.problems)
    .map(({ trail: [field, place], ...problem }) => ({
      ...problem,
      field,
      thing: place === undefined ? undefined : lists.get(field)?.at(Number(place) || 0)?.thing,
    }));
  const stats = kind.derived.filter(({ isTotal }) => !isTotal).flatMap((derived) => kitStat(run, derived));
  return { run, inputs, problems, skipped, stats };
}
