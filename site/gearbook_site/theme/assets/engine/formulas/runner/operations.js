// Running a rule's tree: the twin of `operations.py` and `runner.py`. Python has parsed and checked it.
import { Fraction } from "../../base/fractions.js";
import { capitalised, writeAmount } from "../../base/numbers.js";
import { CALLS, comparable, compare, items, limited, rolls } from "../functions.js";
import {
  Dice,
  fail,
  hasCells,
  holds,
  Lacks,
  lacking,
  Misfire,
  mismatch,
  number,
  Record,
  Ref,
  Refusal,
  size,
  Unasked,
  whole,
  written,
} from "../values.js";

const MAX_STEPS = 1_000_000;
const MAX_DEPTH = 32;
export const ABSENT = Symbol("absent");

/** What a function gives, or else the unknown that it meets. */
export function orLack(work) {
  try {
    return work();
  } catch (error) {
    return error instanceof Lacks ? error : fail(error);
  }
}

/** One rule at work, about an entry or none. `rules` is a game's file, as `browser_rules.py` writes it. */
export class Run {
  steps = [];
  rulings = [];
  skipped = [];
  slots = new Map();
  parts = {};

  constructor(rules, game, entry = null, budget = { left: MAX_STEPS }, depth = 0) {
    Object.assign(this, { rules, game, entry, budget, depth });
  }

  spend(steps) {
    this.budget.left -= steps;
    if (this.budget.left < 0) throw new Misfire();
  }

  made(value) {
    this.spend(size(value));
    return limited(value);
  }

  decode(data) {
    if (typeof data === "number") return new Fraction(data);
    if (Array.isArray(data)) return data.map((item) => this.decode(item));
    if (data instanceof Ref) return data;
    if (data?.fields) return new Record(data.fields.map(([key, value]) => [key, this.decode(value)]));
    if (data?.entry) return new Ref(() => this.rules.entries[data.entry], data.bracket, data.counted);
    return data?.number ? Fraction.read(data.number) : data;
  }

  units(measure) {
    return measure && this.decode(this.rules.games[this.game].units[measure]);
  }

  value([operation, ...parts]) {
    return OPERATIONS[operation](this, ...parts);
  }

  values(trees) {
    return trees.map((tree) => this.value(tree));
  }

  /** Runs another rule. Its `result` is its value, or what it lacks. */
  start({ tree, parts, weight }, entry, inputs = [], game = this.game) {
    if (this.depth > MAX_DEPTH) throw new Misfire();
    const run = new Run(this.rules, game, entry, this.budget, this.depth + 1);
    Object.assign(run, { parts, slots: new Map(inputs) });
    run.spend(weight);
    run.result = orLack(() => run.value(tree));
    return run;
  }

  join({ steps, rulings }) {
    this.steps.push(...steps.filter((step) => !this.steps.includes(step)));
    this.rulings.push(...rulings);
  }

  /** A field; or else a stat, whose steps join those of a rule that is about the same entry. */
  ofEntry(entry, key) {
    const stats = this.rules.schemas[entry.schema] ?? {};
    if (!Object.hasOwn(stats, key)) {
      if (Object.hasOwn(entry.fields, key)) return this.decode(entry.fields[key]);
      throw entry.lacks?.[key] ?? lacking(entry, key);
    }
    const done = this.start(this.rules.stats[stats[key]], entry, [], entry.id.split("/")[0]);
    if (entry.id === this.entry?.id) this.join(done);
    return given(done.result);
  }

  get(holder, key) {
    if (holder instanceof Ref) return this.ofEntry(holder.entry, key);
    if (holder instanceof Record && holder.broken?.includes(key)) broken();
    if (holder instanceof Record) return holder.values.has(key) ? holder.values.get(key) : fail(new Lacks());
    return holder instanceof Dice && ["min", "max", "mean"].includes(key)
      ? holder.stat(key)
      : mismatch(holder);
  }

  index(holder, place) {
    if (!Array.isArray(holder)) return typeof place === "string" ? this.get(holder, place) : mismatch(holder);
    const found = holder.at(Number(whole(place)));
    return found === undefined ? fail(new Lacks()) : found;
  }

  /** What an entry gives for an input, or ABSENT where that leaves it out. */
  fromEntry(input, entry, earlier) {
    const kind = entry.id.split("/")[1];
    if (!Object.hasOwn(input.sources, kind)) return ABSENT;
    const done = this.start(input.sources[kind], entry, earlier);
    this.join(done);
    const { result } = done;
    const isLeftOut = result instanceof Lacks && !(result instanceof Refusal) && mayBeUnknown(input, result);
    return isLeftOut || (result === null && input.optional) ? ABSENT : given(result);
  }

  defaultOf(input) {
    return "default" in input ? this.decode(input.default) : ABSENT;
  }

  /** `told` has each input's value, or what it lacks. */
  ask(id, told) {
    const question = this.rules.questions[id];
    for (const [name, value] of told) {
      const input = question.inputs.find((each) => each.name === name);
      if (value instanceof Lacks && !(input && mayBeUnknown(input, value))) throw value;
    }
    const entry = told.get("entry");
    if (told.has("entry") && !(entry instanceof Ref)) mismatch(entry);
    const inputs = new Map();
    for (const input of question.inputs) {
      let value = told.has(input.name) ? told.get(input.name) : ABSENT;
      if (entry && value === ABSENT) value = this.fromEntry(input, entry.entry, inputs);
      if (value === ABSENT || value instanceof Lacks) value = this.defaultOf(input);
      if (value !== ABSENT) inputs.set(input.name, value);
    }
    const done = this.start(question, null, inputs);
    const answers = given(done.result);
    this.steps.push(...done.steps);
    this.rulings.push(...done.rulings);
    return answers;
  }

  /** A loop is `[slot, list, condition]`. Beside its item, it keeps the list and its place in that. */
  *loop(body, [[slot, source, condition], ...rest], weight) {
    const every = items(this.value(source));
    for (const [place, item] of every.entries()) {
      this.spend(weight);
      this.slots.set(slot, item).set(`${slot} in`, [every, place]);
      if (!holds(this.value(condition))) continue;
      if (rest.length) yield* this.loop(body, rest, weight);
      else yield this.value(body);
    }
  }
}

const given = (result) => (result instanceof Lacks ? fail(result) : result);
const mayBeUnknown = (input, lack) => input.optional && !("default" in input) && !lack.broken;
const cost = (values) => values.reduce((sum, value) => sum + size(value) - 1, 0);
const cells = (trees, work) => new Map(Object.entries(trees).map(([key, tree]) => [key, work(tree)]));
const broken = () => fail(Object.assign(new Lacks(), { broken: true }));

/** A table that names a loadout's thing gives its modifiers too, or two of its rows could not be told apart. */
function cellOf(run, tree) {
  if (tree[0] !== "get" || tree[2] !== "name") return run.value(tree);
  const holder = run.value(tree[1]);
  return holder instanceof Ref && holder.entry.version ? holder.entry.name : run.get(holder, "name");
}

/** `any` and `all` stop at the item that decides, so a later one may be unknown. */
const quantifier = (decisive) => (run, tree) => {
  for (const value of tree[0] === "for" ? run.loop(...tree.slice(1)) : run.made(items(run.value(tree)))) {
    if (holds(value) === decisive) return decisive;
  }
  return !decisive;
};

const OPERATIONS = {
  broken,
  value: (run, data) => run.decode(data),
  entry: (run) => new Ref(() => run.entry),
  input: (run, name) => (run.slots.has(name) ? run.slots.get(name) : fail(new Unasked(name))),
  item: (run, slot) => run.slots.get(slot),
  part(run, slot) {
    const work = () => run.value(run.parts[slot]);
    if (!run.slots.has(slot)) run.slots.set(slot, orLack(work));
    return given(run.slots.get(slot));
  },
  forget(run, slots, tree) {
    for (const slot of slots) run.slots.delete(slot);
    return run.value(tree);
  },
  get: (run, tree, key) => run.get(run.value(tree), key),
  index: (run, ...trees) => run.index(...run.values(trees)),
  call(run, name, ...trees) {
    const values = run.values(trees);
    const result = CALLS[name](...values);
    run.spend(cost([...values, result]));
    return result;
  },
  chain(run, signs, first, ...rest) {
    let other = run.value(first);
    return signs.every((sign, place) => {
      const one = other;
      other = run.value(rest[place]);
      run.spend(cost([one, other]));
      return CALLS[sign](one, other);
    });
  },
  list: (run, ...trees) => run.made(run.values(trees)),
  record: (run, trees) => new Record(cells(trees, (tree) => cellOf(run, tree))),
  for: (run, ...loop) => run.made([...run.loop(...loop)]),
  any: quantifier(true),
  all: quantifier(false),
  if: (run, condition, then, otherwise) => run.value(holds(run.value(condition)) ? then : otherwise),
  and(run, one, other) {
    const first = run.value(one);
    return holds(first) ? run.value(other) : first;
  },
  or(run, one, other) {
    const first = run.value(one);
    return holds(first) ? first : run.value(other);
  },
  default(run, tree, otherwise) {
    const value = orLack(() => run.value(tree));
    return value === null || (value instanceof Lacks && !value.broken) ? run.value(otherwise) : given(value);
  },
  attempt(run, tree) {
    const value = orLack(() => run.value(tree));
    if (!(value instanceof Lacks)) return value;
    run.skipped.push(value);
    return null;
  },
  place: (run, tree, otherwise) => orLack(() => run.value(tree))?.trail ?? run.value(otherwise),
  within(run, ...trees) {
    const [place, step] = run.values(trees);
    return place.length ? [...place, step] : place;
  },
  position: (run, slot) => new Fraction(run.slots.get(`${slot} in`)[1]),
  named: (run, id) => run.decode(run.rules.games[run.game].named[id] ?? broken()),
  entries: (run, kind) => OPERATIONS.named(run, kind),
  row(run, rows, _table, trees) {
    const every = items(run.value(rows));
    const wanted = cells(trees, (tree) => run.value(tree));
    run.spend(every.length * size([...wanted.values()]));
    return every.find((row) => row instanceof Record && hasCells(row, wanted)) ?? fail(new Lacks());
  },
  ask(run, id, trees) {
    const told = cells(trees, (tree) => orLack(() => run.value(tree)));
    return run.ask(id, told);
  },
  sorted(run, ...trees) {
    const [list, by, reverse] = run.values(trees);
    const every = run.made(items(list));
    const keys = comparable(by === null ? every : every.map((item) => run.index(item, by)));
    const sign = holds(reverse) ? -1 : 1;
    return [...keys.keys()].sort((a, b) => sign * compare(keys[a], keys[b])).map((place) => every[place]);
  },
  rolls: (run, ...trees) => rolls((steps) => run.spend(steps), ...run.values(trees)),
  earlier(run, slot) {
    const [every, place] = run.slots.get(`${slot} in`);
    run.spend(place);
    return every.slice(0, place);
  },
  amount: (run, tree, measure) => writeAmount(number(run.value(tree)), run.units(run.value(measure))),
  sentence: (run, ...trees) => run.made(run.values(trees).map(written).join("")),
  do: (run, ...trees) => run.values(trees).at(-1),
  say: (run, tree) => {
    const sentence = capitalised(run.value(tree));
    run.steps.push(sentence);
  },
  ruling: (run, id) => run.rulings.push(id),
  refuse: (run, tree) => fail(new Refusal(run.value(tree))),
};
