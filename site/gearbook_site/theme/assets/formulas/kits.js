// A loadout as an entry of its game's `x-loadout` kind, with that kind's stats and checks run on it.
import { figure } from "./asking.js";
import { Fraction, ZERO } from "./fractions.js";
import { settle } from "./inputs.js";
import { ABSENT, orLack, Run } from "./running.js";
import { Lacks, lacking, Misfire, Record, Ref, Refusal, written } from "./values.js";
import { capitalised } from "./writing.js";

export const placesFor = (kind, id) => kind.places.filter(({ kinds }) => kinds.includes(id.split("/")[1]));

/** The twin of `bundles.total`, from the share that Python has worked out for each thing. */
function addTotals(run, kind, held) {
  const kit = run.entry;
  for (const [name, [key, isExact]] of Object.entries(kind.totals)) {
    const shares = held.map(({ entry, count }) => [
      count,
      entry,
      ...(entry.shares[key] ?? [null, entry.name]),
    ]);
    const known = shares.filter(([, , share]) => share !== null);
    const sum = known.reduce((all, [n, , share]) => all.plus(run.decode(share).times(new Fraction(n))), ZERO);
    const [, entry, , unknown] = shares.find((share) => share[3]) ?? [];
    if (!known.length && !unknown) kit.fields[name] = null;
    else if (isExact ? !unknown : unknown && sum.sign) kit.fields[name] = sum;
    else if (unknown) kit.lacks[name] = lacking({ ...entry, name: unknown }, key);
  }
}

/** What an unknown is, to follow "because". Empty where a value only does not apply. */
function wanting(run, lack) {
  if (lack instanceof Refusal) return lack.message.replaceAll("`", "");
  if (!lack.about) return lack.moot ? "" : "the rules give no answer for this kit";
  const [entry, key] = lack.about;
  const title = run.rules.titles[entry.schema]?.[key] ?? capitalised(key.replace(/[_-]/g, " "));
  return entry.id === run.entry.id ? `${title} is not given` : `${entry.name} has no ${title}`;
}

/** What a rule gives, as `[value, why not]`. */
function attempt(run, work) {
  try {
    const value = orLack(work);
    return value instanceof Lacks ? [null, wanting(run, value)] : [value, ""];
  } catch (error) {
    if (!(error instanceof Misfire || error instanceof RangeError)) throw error;
    return [null, wanting(run, new Lacks())];
  }
}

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
    const most = limits.find((each) => each instanceof Fraction && has.compare?.(each) > 0);
    const message = most && `${titles[key]} may be at most ${written(most)}, not ${written(has)}`;
    if (most) yield { message, help: "", severity: "error", field: key };
  }
}

/**
 * `things` are `{id, count, place}`, `set` has the character's fields as text, and `base` is the ready-made kit
 * that gives whatever a form cannot. A fault has its `field`, and its `thing` if it is about one.
 */
export function judge(rules, kind, things, set, base) {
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
  for (const thing of things.filter(({ id }) => Object.hasOwn(rules.entries, id))) {
    const places = placesFor(kind, thing.id);
    const place = places.find(({ name }) => name === thing.place) ?? places[0];
    lists.get(place?.name)?.push({ thing, entry: rules.entries[thing.id], count: thing.count });
  }
  for (const [name, list] of lists) {
    fields[name] = list.map(({ entry, count }, n) =>
      Object.assign(new Ref(() => entry, `${count}`, true), { trail: [name, new Fraction(n)] }),
    );
  }
  addTotals(run, kind, [...lists.values()].flat());

  const faults = [...overLimit(run, kind)];
  const skipped = [];
  for (const check of kind.checks) {
    const [done, why] = attempt(run, () => fresh().start(check, kit));
    for (const { values } of Array.isArray(done?.result) ? done.result : []) {
      const [field, place] = values.get("at");
      const thing = lists.get(field)?.at(Number(`${place}`) || 0);
      const { message, help } = Object.fromEntries(values);
      faults.push({ message, help, severity: check.severity, field, thing: place && thing?.thing });
    }
    const lacks = done ? [...done.skipped, done.result].filter((each) => each instanceof Lacks) : [];
    const reasons = [...new Set([why, ...lacks.map((lack) => wanting(run, lack))])].filter(Boolean);
    if (reasons.length) skipped.push({ name: check.name, reasons });
  }
  return { run, inputs, faults, skipped, stats: kind.stats.flatMap((stat) => statOf(fresh(), stat)) };
}
