// Runs the browser's modules on the cases of `test_twin.py`, from standard input to standard output.
import { text } from "node:stream/consumers";

const load = (name) => import(`../../site/gearbook_site/theme/assets/engine/${name}.js`);
const { parseAmount } = await load("base/amounts");
const { parseDice } = await load("base/dice");
const { Fraction } = await load("base/fractions");
const { fractionOf } = await load("base/numbers");
const { compareNames } = await load("base/ordering");
const { Misfire } = await load("base/problems");
const { checkEntry } = await load("checks/entries");
const { checkKit, loadoutKinds } = await load("checks/kits");
const { relationProblems } = await load("checks/relations");
const { factsOf } = await load("display/facts");
const { formatResult } = await load("display/values");
const { runChecks } = await load("formulas/rulebook");
const { limitsOf, readInput } = await load("formulas/runner/inputs");
const { answer, piecesOf } = await load("formulas/runner/questions");
const { Run } = await load("formulas/runner/run");
const { isUnknown } = await load("formulas/unknowns");
const { ABSENT, Record, toText } = await load("formulas/values");
const { notationOf } = await load("model/notation");
const { meaning } = await load("reading/scalars");
const { withFields } = await load("views/entries");
const { applyTicks } = await load("views/modifiers");

const shown = (rules, entry) => [...factsOf(rules, entry).values()].map(({ label, text }) => [label, text]);
const unitsOf = (rules, measure) => new Run(rules, "mint").units(measure);

function exactly(value) {
  if (isUnknown(value)) {
    const lacks = value.lacks.map(({ cause, entry, key, isOfPart }) =>
      entry ? `${isOfPart ? "part of " : ""}${entry.id} has no ${key}` : cause,
    );
    const bound = (number) => number && `${number}`;
    return { lacks: [...new Set(lacks)], holds: value.holds, least: bound(value.least), most: bound(value.most) };
  }
  if (value instanceof Record) return Object.fromEntries([...value.values].map(([k, v]) => [k, exactly(v)]));
  if (Array.isArray(value)) return value.map(exactly);
  if (value === null || typeof value === "boolean") return value;
  return `${value.constructor.name} ${value instanceof Fraction ? value : toText(value)}`;
}

function unlessMisfire(work, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Misfire) return otherwise;
    throw error;
  }
}

const SORTS = {
  stat: (rules, { game, id, entry }) =>
    unlessMisfire(() => {
      const { result, steps, budget } = new Run(rules, game).start(rules.stats[id], entry);
      return [exactly(result), steps, 1_000_000 - budget.left];
    }, "misfire"),
  marks(rules, { game, id, entry }) {
    const run = new Run(rules, game).start(rules.stats[id], entry);
    const marked = (step) => piecesOf(run, step).flatMap(([words, isHouse]) => (isHouse ? [words] : []));
    return [run.house, run.steps.map(marked)];
  },
  verdict: (rules, { game, id, entry }) =>
    unlessMisfire(() => {
      const check = rules.kinds[entry.schema].checks.find(({ name }) => name === id);
      const { result } = new Run(rules, game).start(check, entry);
      return isUnknown(result) ? exactly(result) : result.map(({ values }) => values.get("message"));
    }, "misfire"),
  question(rules, { start, given }) {
    const read = (value) => (typeof value === "number" ? fractionOf(value) : (value ?? ABSENT));
    const set = new Map(Object.entries(given).map(([name, value]) => [name, read(value)]));
    const { run, answers, steps, rulings, refusal } = answer(rules, start, set);
    const figures = answers.map(({ shape, value }) => [shape.title, formatResult(run, value, shape)]);
    return refusal || { figures, steps, rulings };
  },
  kit(rules, { game, link }) {
    const pairs = [...new URLSearchParams(link)];
    const things = pairs
      .filter(([key]) => key[0] !== "_")
      .map(([key, count]) => ({ id: key.split("@")[0], place: key.split("@")[1], count }));
    const set = new Map(pairs.filter(([key]) => /^_.*\//.test(key)).map(([key, text]) => [key.split("/")[1], text]));
    const base = rules.entries[pairs.find(([key]) => key === `_${game}`)[1]];
    const { stats, problems, skipped } = checkKit(rules, loadoutKinds(rules)[0], things, set, base);
    return [
      stats.filter(({ text }) => text).map(({ key, text }) => [key, text]),
      problems.map(({ message, thing, field }) => [message, thing?.id ?? field]).sort(),
      skipped.map(({ name }) => name).sort(),
    ];
  },
  modified(rules, { id, ticks }) {
    const { entry, steps } = applyTicks(rules, rules.entries[id], ticks);
    if (steps.some(({ refusal }) => refusal)) return "refused";
    const checks = runChecks(rules, entry).problems.map(({ message }) => message);
    const relations = [...relationProblems(rules, entry)];
    const bounds = checkEntry(rules, entry).problems.length > checks.length + relations.length;
    // `check` looks no further at an entry that does not fit its schema.
    const traits = !bounds && relations.length > 0;
    const run = new Run(rules, id.split("/")[0]);
    const numbers = ["weight", "price"].map((key) => (key in entry.typed ? `${run.ofEntry(entry, key)}` : null));
    return { name: entry.name, stats: shown(rules, entry), numbers, checks: checks.sort(), bounds, traits };
  },
  retyped: (rules, { id }) => shown(rules, withFields(rules, { ...rules.entries[id], typed: {} }, rules.entries[id].typed)),
  figure: (rules, { game, number, shape }) => formatResult(new Run(rules, game), Fraction.fromString(number), shape),
  dice(_, { text, usualDie }) {
    const dice = parseDice(text, usualDie);
    return dice && [dice, ...Object.values(dice.stats)].map(String);
  },
  names: (_, { names }) => names.toSorted(compareNames),
  equal: (rules, { one, other, shape }) => notationOf(rules).areEqual(one, other, shape),
  amount: (rules, { text, measure }) => `${parseAmount(text, unitsOf(rules, measure)) ?? "None"}`,
  input(rules, { name, text }) {
    const run = new Run(rules, "mint");
    const input = rules.questions["mint/questions/bill"].inputs.find((each) => each.name === name);
    const { value, objection } = readInput(run, input, limitsOf(run, input, []), text);
    return objection ? null : exactly(value);
  },
  field(_, { text, shape }) {
    const value = meaning(text, shape);
    return typeof value === "string" ? null : `${fractionOf(value)}`;
  },
};

const { sort, rules, cases } = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(cases.map((each) => SORTS[sort](rules, each))));
