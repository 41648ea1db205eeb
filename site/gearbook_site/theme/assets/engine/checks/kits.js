// A loadout as an entry of its game's `x-loadout` kind, with that kind's stats and checks run on it.

import { Fraction } from "../base/fractions.js";
import { addTotals, attempt, checked } from "../formulas/rulebook.js";
import { settle } from "../formulas/runner/inputs.js";
import { ABSENT, orLack, Run } from "../formulas/runner/operations.js";
import { figure } from "../formulas/runner/questions.js";
import { Record, Ref, written } from "../formulas/values.js";

export const placesFor = (kind, id) => kind.places.filter(({ kinds }) => kinds.includes(id.split("/")[1]));

function statOf(run, [key, display]) {
  const [value, unknown] = attempt(run, () => run.ofEntry(run.entry, key));
  const stat = { key, label: display.title, unknown };
  if (value === null) return unknown ? [stat] : [];
  const records = [value].flat().filter((each) => each instanceof Record);
  if (!display.columns) return [{ ...stat, text: figure(run, value, display) }];
  const cell = (row, [name, shown]) =>
    (row.values.get(name) ?? null) === null ? "—" : figure(run, row.values.get(name), shown);
  const rows = records.map((row) => display.columns.map((column) => cell(row, column)));
  return rows.length ? [{ ...stat, rows: [display.columns.map(([, { title }]) => title), ...rows] }] : [];
}

/** What the kind's schema says of how large a field may be. */
function* overLimit(run, kind) {
  const titles = run.rules.titles[kind.schema];
  const size = (value) => (Array.isArray(value) ? new Fraction(value.length) : value);
  const read = (way) =>
    size(orLack(() => way.split(".").reduce(run.get.bind(run), new Ref(() => run.entry))));
  for (const [key, { maxItems, "x-at-most": way }] of Object.entries(kind.limits)) {
    const has = read(key);
    const limits = [maxItems && new Fraction(maxItems), way && read(way)];
    const most = limits.find((each) => each instanceof Fraction && has?.compare?.(each) > 0);
    const message = most && `${titles[key]} may be at most ${written(most)}, not ${written(has)}`;
    if (most) yield { message, help: "", severity: "error", trail: [key] };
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

/**
 * `things` are `{id, count, place}`, `set` has the character's fields as text, and `base` is the ready-made kit
 * that gives whatever a form cannot. A fault has its `field`, and its `thing` if it is about one.
 * A thing that has modifiers can `modify` its entry, with house content or as it `isStated` without.
 */
export function judge(given, kind, things, set, base, isStated = false) {
  const beside = things.flatMap((thing) => thing.beside ?? []);
  const joined = (part) => Object.assign({}, ...[...beside, given].map((each) => each[part]));
  const rules = beside.length ? { ...given, entries: joined("entries"), games: joined("games") } : given;
  const [game] = kind.id.split("/");
  const fields = { ...kind.fields };
  for (const [key, value] of Object.entries(base?.fields ?? {})) {
    if (!(key in kind.totals) && !kind.inputs.some(({ name }) => name === key)) fields[key] = value;
  }
  const kit = { id: `${kind.id}/`, name: "This kit", slugs: [""], schema: kind.schema, fields, lacks: {} };
  fields.name = kit.name;
  const fresh = () => new Run(rules, game, kit);
  const run = fresh();

  const inputs = kind.inputs.map((own) => {
    const input = own.name in kind.fields ? { ...own, default: kind.fields[own.name] } : own;
    const settled = settle(new Run(rules, game), input, [], set);
    if (settled.objection || settled.value === ABSENT) delete fields[input.name];
    else fields[input.name] = settled.value;
    return settled;
  });
  const lists = new Map(kind.places.map(({ name }) => [name, []]));
  for (const thing of things) {
    const entry = entryOf(given, kind, thing, isStated);
    if (!entry) continue;
    const places = placesFor(kind, thing.id);
    const place = places.find(({ name }) => name === thing.place) ?? places[0];
    lists.get(place?.name)?.push({ thing, entry, count: thing.count });
  }
  for (const [name, list] of lists) {
    fields[name] = list.map(({ entry, count }, n) =>
      Object.assign(new Ref(() => entry, `${count}`, true), { trail: [name, new Fraction(n)] }),
    );
  }
  addTotals(run, kind, [...lists.values()].flat());

  const { faults: failed, skipped } = checked(run, kind);
  const faults = [...overLimit(run, kind), ...failed].map(({ trail: [field, place], ...fault }) => ({
    ...fault,
    field,
    thing: place === undefined ? undefined : lists.get(field)?.at(Number(place) || 0)?.thing,
  }));
  return { run, inputs, faults, skipped, stats: kind.stats.flatMap((stat) => statOf(fresh(), stat)) };
}
