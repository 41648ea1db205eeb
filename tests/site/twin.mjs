// Runs the browser's modules on the cases of `test_twin.py`, from standard input to standard output.
import { text } from "node:stream/consumers";

const load = (name) => import(`../../site/gearbook_site/theme/assets/engine/${name}.js`);
const [{ answer, figure }, { Fraction }, { judge }, { Run, ABSENT }, values] = await Promise.all(
  ["formulas/runner/questions", "base/fractions", "checks/kits", "formulas/runner/operations", "formulas/values"].map(load),
);
const [{ broken }, { factsOf }, { modified, retyped }] = await Promise.all(["checks/entries", "cards/modified-cards", "views/modifiers"].map(load));
const shown = (rules, entry) => [...factsOf(rules, entry).values()].map(({ label, text }) => [label, text]);

function exactly(value) {
  if (value instanceof values.Record) return Object.fromEntries([...value.values].map(([k, v]) => [k, exactly(v)]));
  if (Array.isArray(value)) return value.map(exactly);
  return value === null || typeof value === "boolean" ? value : `${value.constructor.name} ${value instanceof Fraction ? value : values.written(value)}`;
}

const SORTS = {
  stat(rules, { game, id, entry }) {
    try {
      const { result, steps, budget } = new Run(rules, game).start(rules.stats[id], entry);
      return result instanceof values.Lacks ? "unknown" : [exactly(result), steps, 1_000_000 - budget.left];
    } catch (error) {
      if (error instanceof values.Misfire) return "misfire";
      throw error;
    }
  },
  question(rules, { start, given }) {
    const read = (value) => (typeof value === "number" ? Fraction.read(`${value * 1000}/1000`) : (value ?? ABSENT));
    const set = new Map(Object.entries(given).map(([name, value]) => [name, read(value)]));
    const { figures, steps, rulings, refusal } = answer(rules, start, set);
    return refusal || { figures, steps, rulings };
  },
  kit(rules, { link }) {
    const pairs = [...new URLSearchParams(link)];
    const things = pairs
      .filter(([key]) => key[0] !== "_")
      .map(([key, count]) => ({ id: key.split("@")[0], place: key.split("@")[1], count }));
    const set = new Map(pairs.filter(([key]) => /^_.*\//.test(key)).map(([key, text]) => [key.split("/")[1], text]));
    const base = rules.entries[pairs.find(([key]) => key === "_delve")[1]];
    const { stats, faults } = judge(rules, rules.kits.all[0], things, set, base);
    return [
      stats.filter(({ text }) => text).map(({ key, text }) => [key, text]),
      faults.map(({ message, thing, field }) => [message, thing?.id ?? field]).sort(),
    ];
  },
  modified(rules, { id, ticks }) {
    const { entry, steps } = modified(rules, rules.entries[id], ticks);
    if (steps.some(({ refusal }) => refusal)) return "refused";
    const { faults, isUnfit = false } = broken(rules, entry);
    const isOfGame = ({ rule }) => rules.kinds[entry.schema].checks.some((check) => check.rule === rule);
    return {
      name: entry.name,
      stats: shown(rules, entry),
      checks: broken(rules, entry, true).faults.filter(isOfGame).map(({ message }) => message).sort(),
      bounds: isUnfit,
      traits: !isUnfit && !faults.every(isOfGame),
    };
  },
  retyped: (rules, { id }) => shown(rules, retyped(rules, { ...rules.entries[id], typed: {} }, rules.entries[id].typed)),
  figure: (rules, { game, number, display }) => figure(new Run(rules, game), Fraction.read(number), display),
};

const { sort, rules, cases } = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(cases.map((each) => SORTS[sort](rules, each))));
