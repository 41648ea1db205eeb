// What each operation of a rule's tree does: the twin of `operations.py`. Python has parsed and checked the tree.
import { formatAmount } from "../../base/amounts.js";
import { Dice } from "../../base/dice.js";
import { Fraction } from "../../base/fractions.js";
import { isMisfire, Lacks } from "../../base/problems.js";
import { capitalised, listing } from "../../base/words.js";
import { compareKeys, FUNCTIONS, items, limited, OPERATORS, orderKeys, rolls } from "../functions.js";
import { BROKEN_RULE, isUnknown, lacking, operate, truth } from "../unknowns.js";
import { equal, hasCells, mismatch, number, Record, Ref, size, toText, whole } from "../values.js";
import * as logic from "./logic.js";
import { total } from "./totals.js";

const CALLS = { ...FUNCTIONS, ...OPERATORS };
const UNKNOWN_WORD = "unknown";

function* mapped(list, work) {
  for (const each of list) yield work(each);
}

const valuesOf = (run, trees) => mapped(trees, (tree) => run.value(tree));

/** All of them, or else the first that is unknown. */
function known(values) {
  const found = [];
  for (const value of values) {
    if (isUnknown(value)) return value.bare;
    found.push(value);
  }
  return found;
}

/** What a function gives for values that it needs all of. */
function withAll(given, work) {
  const values = known(given);
  try {
    return isUnknown(values) ? values : work(...values);
  } catch (error) {
    if (error instanceof Lacks) return error.unknown;
    throw error;
  }
}

/** An operation that needs all its values. `work` takes the run, and then those. */
function strict(work) {
  return (run, ...trees) => withAll(valuesOf(run, trees), (...values) => work(run, ...values));
}

function made(run, value) {
  run.spend(size(value));
  return limited(value);
}

function index(run, holder, place) {
  if (!Array.isArray(holder))
    return typeof place === "string" || place instanceof Dice
      ? run.get(holder, `${place}`)
      : mismatch(holder);
  const found = holder.at(Number(whole(place)));
  return found === undefined ? lacking({ reason: "something that it needs is not listed" }) : found;
}

/** Besides its place in the tree, a call costs the size of each list and text that it takes or makes. */
const apply = (run, name, given) =>
  withAll(given, (...values) => {
    const result = CALLS[name](...values);
    run.spend([...values, result].reduce((sum, value) => sum + size(value) - 1, 0));
    return result;
  });

const valueAfter = (run, one, tree) =>
  isUnknown(one) ? logic.pastUnknown(() => run.value(tree), one) : run.value(tree);

const applyToTwo = (run, name, one, other) =>
  isUnknown(one) || isUnknown(other) ? operate(name, one, other) : apply(run, name, [one, other]);

/** That a list has an entry rests on a house value only if a pack put that entry there. */
function membership(run, name, first, second) {
  const one = run.apart(() => run.value(first));
  const other = run.apart(() => valueAfter(run, one[0], second));
  const [[holder, isHouse], [item, isHouseItem]] = name === "has" ? [one, other] : [other, one];
  const isOfEntries = Array.isArray(holder) && holder.every((each) => each instanceof Ref);
  run.house ||= isHouseItem;
  run.house ||= isOfEntries ? holder.some((each) => each.isHouse && equal(each, item)) : isHouse;
  return applyToTwo(run, name, one[0], other[0]);
}

function call(run, name, ...trees) {
  if (["has", "in", "not in"].includes(name)) return membership(run, name, ...trees);
  if (trees.length !== 2) return apply(run, name, valuesOf(run, trees));
  const one = run.value(trees[0]);
  return applyToTwo(run, name, one, valueAfter(run, one, trees[1]));
}

/** Each comparison of `least <= ap <= most`. */
function* links(run, signs, first, ...rest) {
  let other = run.value(first);
  for (const [place, sign] of signs.entries()) {
    const one = other;
    other = valueAfter(run, one, rest[place]);
    yield applyToTwo(run, sign, one, other);
  }
}

/**
 * A loop is `[slot, list, condition]`. Beside its item, it keeps the list and its place in that.
 * Where a value that is `idle` makes no difference, as a no makes none to `any`, nor does its condition.
 */
function* loop(run, body, loops, weight, idle = null) {
  if (!loops.length) {
    yield run.value(body);
    return;
  }
  const [[slot, source, condition], ...rest] = loops;
  const inner = () => loop(run, body, rest, weight, idle);
  function isIdle() {
    for (const value of inner()) if (truth(value) !== idle) return false;
    return true;
  }
  const [every, isHouse] = run.apart(() => withAll([run.value(source)], items));
  run.house ||= isHouse;
  if (isUnknown(every)) {
    yield every;
    return;
  }
  for (const [place, item] of every.entries()) {
    run.spend(weight);
    run.put(slot, item, isHouse);
    run.slots.set(`${slot} in`, [every, place]);
    const holds = truth(run.value(condition));
    if (holds === true) yield* inner();
    else if (holds !== false && (idle === null || logic.pastUnknown(isIdle, holds) !== true)) yield holds;
  }
}

const quantifier = (stopsAt) => (run, tree) => {
  const [operation, ...parts] = tree;
  if (operation === "for") return logic.quantified(loop(run, ...parts, !stopsAt), stopsAt);
  if (operation === "list") return logic.quantified(valuesOf(run, parts), stopsAt);
  return withAll([run.value(tree)], (list) => logic.quantified(made(run, items(list)), stopsAt));
};

/** A loop ends at its first value, so it does not matter what is unknown of later items. */
function firstOf(run, tree) {
  const values = tree[0] === "for" ? loop(run, ...tree.slice(1)) : withAll([run.value(tree)], items);
  if (isUnknown(values)) return values;
  for (const value of values) return isUnknown(value) ? value.bare : value;
  return lacking({ reason: "a list that it needs is empty" });
}

/** Steps, and then a value. A step that gives an unknown, as a refusal does, ends it. */
function inSteps(run, ...trees) {
  const [outcomes] = run.apart(() => known(valuesOf(run, trees.slice(0, -1))));
  return isUnknown(outcomes) ? outcomes : run.value(trees.at(-1));
}

/** What stands in a sentence's braces never changes a result. */
function blank(run, tree) {
  try {
    const value = run.value(tree);
    return isUnknown(value) ? UNKNOWN_WORD : value;
  } catch (error) {
    if (isMisfire(error) && run.budget.left >= 0) return UNKNOWN_WORD;
    throw error;
  }
}

/** A table that names a loadout's thing gives its modifiers too, or two of its rows could not be told apart. */
function cellOf(run, tree) {
  if (tree[0] !== "get" || tree[2] !== "name") return run.value(tree);
  const holder = run.value(tree[1]);
  return holder instanceof Ref && holder.entry.version ? holder.entry.name : run.get(holder, "name");
}

const byKeys = (trees, values) => new Map(Object.keys(trees).map((key, place) => [key, values[place]]));

/** Each `[value, isHouse]`; or else the first that is unknown. */
function eachApart(run, trees, work) {
  const found = [];
  for (const tree of trees) {
    const [value, isHouse] = run.apart(() => work(tree));
    if (isUnknown(value)) return value.bare;
    found.push([value, isHouse]);
  }
  return found;
}

const valuesIn = (pairs) => pairs.map(([value]) => value);
const houseKeys = (trees, pairs) => Object.keys(trees).filter((_, place) => pairs[place][1]);

function record(run, trees) {
  const cells = eachApart(run, Object.values(trees), (tree) => cellOf(run, tree));
  if (isUnknown(cells)) return cells;
  return new Record(byKeys(trees, valuesIn(cells)), { house: houseKeys(trees, cells) });
}

/** Only a piece with a number is marked as house. */
function sentence(run, ...trees) {
  const values = eachApart(run, trees, (tree) => run.value(tree));
  if (isUnknown(values)) return values;
  const pieces = values.map(([value, isHouse]) => [toText(value), isHouse && /\p{Nd}/u.test(toText(value))]);
  const text = valuesIn(pieces).join("");
  run.pieces.set(capitalised(text), pieces);
  run.house ||= values.some(([, isHouse]) => isHouse);
  return made(run, text);
}

/** A cell of the authors' table is their number, whatever chose its row. */
function get(run, tree, key) {
  const [holder, isHouse] = run.apart(() => run.value(tree));
  run.house ||= isHouse && !(holder instanceof Ref || holder?.owner);
  return run.get(holder, key);
}

function ask(run, id, trees) {
  const given = Object.values(trees).map((tree) => run.apart(() => run.value(tree)));
  return run.ask(id, byKeys(trees, valuesIn(given)), houseKeys(trees, given));
}

function column(run, rows, key) {
  run.spend(size(rows));
  const having = items(rows).filter((row) => row instanceof Record && row.values.has(key));
  return having.map((row) => run.get(row, key));
}

/** The tree of its `rows` gets them from the table. */
const row = (run, rows, _slug, trees) =>
  withAll(valuesOf(run, [rows, ...Object.values(trees)]), (list, ...values) => {
    const [every, wanted] = [items(list), byKeys(trees, values)];
    run.spend(every.length * size(values));
    const found = every.filter((each) => each instanceof Record && hasCells(each, wanted));
    if (!found.length) {
      const cells = values.map((value) => `“${toText(value)}”`);
      return lacking({ reason: `${toText(run.value(rows[1]))} has no row for ${listing(cells, "and")}` });
    }
    // Of two rows for the same dice, the one that writes them the same way.
    const dice = [...wanted].filter(
      ([key, value]) => value instanceof Dice || found[0].values.get(key) instanceof Dice,
    );
    return (
      found.find(({ values }) => dice.every(([key, value]) => `${values.get(key)}` === `${value}`)) ??
      found[0]
    );
  });

function sorted(run, list, by, reverse) {
  const every = made(run, items(list));
  const values = by === null ? every : known(mapped(every, (item) => index(run, item, by)));
  if (isUnknown(values)) return values;
  const [keys, sign] = [orderKeys(values), truth(reverse) ? -1 : 1];
  return [...keys.keys()].sort((a, b) => sign * compareKeys(keys[a], keys[b])).map((place) => every[place]);
}

/** Where a value is typed in the entry in hand, if it knows. */
function place(run, tree, otherwise) {
  const found = run.value(tree)?.trail ?? run.value(otherwise);
  return isUnknown(found) ? [] : found;
}

export const OPERATIONS = {
  broken: () => BROKEN_RULE,
  value: (run, data) => run.decode(data),
  entry: (run) => run.entry && new Ref(() => run.entry),
  input: (run, key) => (run.slots.has(key) ? run.slot(key) : lacking({ cause: "input", key })),
  item: (run, slot) => run.slot(slot),
  part(run, slot) {
    if (!run.slots.has(slot)) run.put(slot, ...run.apart(() => run.value(run.parts[slot])));
    return run.slot(slot);
  },
  forget(run, slots, tree) {
    for (const slot of slots) run.slots.delete(slot);
    return run.value(tree);
  },
  get,
  index: strict(index),
  call,
  chain: (run, ...parts) => logic.quantified(links(run, ...parts), false),
  list: strict((run, ...values) => made(run, values)),
  record,
  for: (run, ...parts) => made(run, known(loop(run, ...parts))),
  any: quantifier(true),
  all: quantifier(false),
  first: firstOf,
  if: logic.choice,
  and: logic.both,
  or: logic.either,
  not: logic.negation,
  decided: logic.decided,
  default: logic.withDefault,
  verdict: logic.verdict,
  findings: (run, ...parts) => logic.findings(loop(run, ...parts, false)),
  "as number"(run, tree) {
    const value = run.value(tree);
    return value === null || isUnknown(value) ? value : number(value);
  },
  // A text that is compared with an amount. One that is none stays a text.
  "as amount": strict((run, value, measure) =>
    typeof value === "string" ? (run.notation.amount(value, measure) ?? value) : value,
  ),
  named: (run, id) => run.decode(run.rules.games[run.game].named[id] ?? BROKEN_RULE),
  entries: (run, kind) => OPERATIONS.named(run, kind),
  total,
  row,
  column: strict(column),
  ask,
  sorted: strict(sorted),
  rolls: strict((run, ...values) => rolls((steps) => run.spend(steps), ...values)),
  earlier(run, slot) {
    const [every, position] = run.slots.get(`${slot} in`);
    run.spend(position);
    return every.slice(0, position);
  },
  position: (run, slot) => new Fraction(run.slots.get(`${slot} in`)[1]),
  place,
  within: strict((_, trail, step) => (trail.length ? [...trail, step] : trail)),
  amount: strict((run, value, measure) => formatAmount(number(value), run.units(measure))),
  blank,
  sentence,
  do: inSteps,
  say: strict((run, text) => run.steps.push(capitalised(text))),
  ruling: (run, id) => run.rulings.push(id),
  refuse: strict((_, reason) => lacking({ cause: "refusal", reason })),
};
