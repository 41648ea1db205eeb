// What each operation of a rule's tree does: the twin of `operations.py`. Python has parsed and checked the tree.
import { formatAmount } from "../../base/amounts.js";
import { Fraction } from "../../base/fractions.js";
import { fail, Lacks, orLack, orThrow } from "../../base/problems.js";
import { capitalised } from "../../base/words.js";
import { comparable, compare, FUNCTIONS, items, limited, OPERATORS, rolls } from "../functions.js";
import {
  hasCells,
  holds,
  mismatch,
  number,
  Record,
  Ref,
  Refusal,
  size,
  toText,
  Unasked,
  whole,
} from "../values.js";

const CALLS = { ...FUNCTIONS, ...OPERATORS };

const cost = (values) => values.reduce((sum, value) => sum + size(value) - 1, 0);
const cells = (trees, work) => new Map(Object.entries(trees).map(([key, tree]) => [key, work(tree)]));
const broken = () => fail(new Lacks({ broken: true }));

function made(run, value) {
  run.spend(size(value));
  return limited(value);
}

function index(run, holder, place) {
  if (!Array.isArray(holder)) return typeof place === "string" ? run.get(holder, place) : mismatch(holder);
  const found = holder.at(Number(whole(place)));
  return found === undefined ? fail(new Lacks()) : found;
}

/** A loop is `[slot, list, condition]`. Beside its item, it keeps the list and its place in that. */
function* loop(run, body, [[slot, source, condition], ...rest], weight) {
  const every = items(run.value(source));
  for (const [place, item] of every.entries()) {
    run.spend(weight);
    run.slots.set(slot, item).set(`${slot} in`, [every, place]);
    if (!holds(run.value(condition))) continue;
    if (rest.length) yield* loop(run, body, rest, weight);
    else yield run.value(body);
  }
}

/** A table that names a loadout's thing gives its modifiers too, or two of its rows could not be told apart. */
function cellOf(run, tree) {
  if (tree[0] !== "get" || tree[2] !== "name") return run.value(tree);
  const holder = run.value(tree[1]);
  return holder instanceof Ref && holder.entry.version ? holder.entry.name : run.get(holder, "name");
}

/** `any` and `all` stop at the item that decides, so a later one may be unknown. */
const quantifier = (decisive) => (run, tree) => {
  for (const value of tree[0] === "for" ? loop(run, ...tree.slice(1)) : made(run, items(run.value(tree)))) {
    if (holds(value) === decisive) return decisive;
  }
  return !decisive;
};

export const OPERATIONS = {
  broken,
  value: (run, data) => run.decode(data),
  entry: (run) => new Ref(() => run.entry),
  input: (run, name) => (run.slots.has(name) ? run.slots.get(name) : fail(new Unasked({ message: name }))),
  item: (run, slot) => run.slots.get(slot),
  part(run, slot) {
    const work = () => run.value(run.parts[slot]);
    if (!run.slots.has(slot)) run.slots.set(slot, orLack(work));
    return orThrow(run.slots.get(slot));
  },
  forget(run, slots, tree) {
    for (const slot of slots) run.slots.delete(slot);
    return run.value(tree);
  },
  get: (run, tree, key) => run.get(run.value(tree), key),
  index: (run, ...trees) => index(run, ...run.values(trees)),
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
  list: (run, ...trees) => made(run, run.values(trees)),
  record: (run, trees) => new Record(cells(trees, (tree) => cellOf(run, tree))),
  for: (run, ...parts) => made(run, [...loop(run, ...parts)]),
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
    return value === null || (value instanceof Lacks && !value.broken)
      ? run.value(otherwise)
      : orThrow(value);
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
    const every = made(run, items(list));
    const keys = comparable(by === null ? every : every.map((item) => index(run, item, by)));
    const sign = holds(reverse) ? -1 : 1;
    return [...keys.keys()].sort((a, b) => sign * compare(keys[a], keys[b])).map((place) => every[place]);
  },
  rolls: (run, ...trees) => rolls((steps) => run.spend(steps), ...run.values(trees)),
  earlier(run, slot) {
    const [every, place] = run.slots.get(`${slot} in`);
    run.spend(place);
    return every.slice(0, place);
  },
  amount: (run, tree, measure) => formatAmount(number(run.value(tree)), run.units(run.value(measure))),
  sentence: (run, ...trees) => made(run, run.values(trees).map(toText).join("")),
  do: (run, ...trees) => run.values(trees).at(-1),
  say: (run, tree) => {
    const sentence = capitalised(run.value(tree));
    run.steps.push(sentence);
  },
  ruling: (run, id) => run.rulings.push(id),
  refuse: (run, tree) => fail(new Refusal({ message: run.value(tree) })),
};
