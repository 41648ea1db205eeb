// A loadout as an entry of its game's `x-loadout` kind, with that kind's stats and checks run on it.
import { Fraction } from "../base/fractions.js";
import { orLack } from "../base/problems.js";
import { formatResult } from "../display/values.js";
import { runChecks, runStat } from "../formulas/rulebook.js";
import { settleInput } from "../formulas/runner/inputs.js";
import { Run, runOn } from "../formulas/runner/run.js";
import { ABSENT, Record, Ref, toText } from "../formulas/values.js";
import { addTotals } from "../model/bundles.js";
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

/** What the kind's schema says of how large a field may be. */
function* overLimit(run, kind) {
  function sizeAt(way) {
    const value = orLack(() =>
      way.split(".").reduce((holder, key) => run.get(holder, key), new Ref(() => run.entry)),
    );
    return Array.isArray(value) ? new Fraction(value.length) : value;
  }
  for (const [key, { maxItems, "at-most": way }] of kind.shape.fields) {
    const limits = [];
    if (maxItems) limits.push(new Fraction(maxItems));
    if (way) limits.push(sizeAt(way));
    const has = limits.length ? sizeAt(key) : null;
    if (!(has instanceof Fraction)) continue;
    const most = limits.find((limit) => limit instanceof Fraction && has.compare(limit) > 0);
    if (most) yield errorAt([key], `${kind.titles[key]} may be at most ${toText(most)}, not ${toText(has)}`);
  }
}

/**
 * A thing as its kit's rules read it. One of the reader's own is `made`, by the rules that are `beside` it.
 * Its `version` tells it from others in the loadout that have the same id.
 */
function entryOf(rules, kind, { id, made, modify, taken = [] }, isStated) {
  const none = Object.fromEntries(Object.values(kind.totals).map(([key]) => [key, [null]]));
  if (made) return { ...made, version: id, shares: { ...none, ...made.shares } };
  const entry = rules.entries[id.split("~")[0]];
  return entry && { ...(modify?.(entry, isStated) ?? entry), version: taken.join("~") };
}

/** The rules, with the entries and games that the reader's own things name. */
function withOwnThings(rules, things) {
  const beside = things.flatMap((thing) => thing.beside ?? []);
  if (!beside.length) return rules;
  const joined = (part) => Object.assign({}, ...[...beside, rules].map((each) => each[part]));
  return { ...rules, entries: joined("entries"), games: joined("games") };
}

/** A kit without things. It has those fields of its `base` that no input gives. */
function emptyKit({ schema, totals, loadout }, base) {
  const isKept = ([key]) => !(key in totals) && !loadout.inputs.some(({ name }) => name === key);
  const kept = Object.fromEntries(Object.entries(base?.fields ?? {}).filter(isKept));
  const name = "This kit";
  return {
    id: `${loadout.id}/`,
    name,
    slugs: [""],
    schema,
    fields: { ...loadout.fields, ...kept, name },
    lacks: {},
  };
}

/**
 * `things` are `{id, count, place}`, `set` has the character's fields as text, and `base` is the ready-made kit
 * that gives whatever a form cannot. A problem has its `field`, and its `thing` if it is about one.
 * A thing that has modifiers can `modify` its entry, with house content or as it `isStated` without.
 */
export function checkKit(given, kind, things, set, base, isStated = false) {
  const { loadout } = kind;
  const rules = withOwnThings(given, things);
  const kit = emptyKit(kind, base);
  const run = runOn(rules, kit);

  const inputs = loadout.inputs.map((own) => {
    const input = own.name in loadout.fields ? { ...own, default: loadout.fields[own.name] } : own;
    const settled = settleInput(new Run(rules, run.game), input, [], set);
    if (settled.objection || settled.value === ABSENT) delete kit.fields[input.name];
    else kit.fields[input.name] = settled.value;
    return settled;
  });
  const lists = new Map(loadout.places.map(({ name }) => [name, []]));
  for (const thing of things) {
    const entry = entryOf(given, kind, thing, isStated);
    const places = placesFor(kind, thing.id);
    const place = places.find(({ name }) => name === thing.place) ?? places[0];
    if (entry && place) lists.get(place.name).push({ thing, entry, count: thing.count });
  }
  for (const [name, list] of lists) {
    kit.fields[name] = list.map(({ entry, count }, n) =>
      Object.assign(new Ref(() => entry, `${count}`, true), { trail: [name, new Fraction(n)] }),
    );
  }
  addTotals(run, [...lists.values()].flat());

  const { problems: failed, skipped } = runChecks(rules, kit);
  const problems = [...overLimit(run, kind), ...failed].map(({ trail: [field, place], ...problem }) => ({
    ...problem,
    field,
    thing: place === undefined ? undefined : lists.get(field)?.at(Number(place) || 0)?.thing,
  }));
  const stats = kind.derived.filter(({ id }) => id).flatMap((derived) => kitStat(run, derived));
  return { run, inputs, problems, skipped, stats };
}
