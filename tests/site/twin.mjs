// Runs the browser's modules on the cases of `test_twin.py`, from standard input to standard output.
import { text } from "node:stream/consumers";

const load = (name) => import(`../../site/gearbook_site/theme/assets/formulas/${name}.js`);
const [{ answer, figure }, { Fraction }, { Run, ABSENT }, values] = await Promise.all(
  ["asking", "fractions", "running", "values"].map(load),
);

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
    const read = (value) => (typeof value === "number" ? new Fraction(value) : (value ?? ABSENT));
    const set = new Map(Object.entries(given).map(([name, value]) => [name, read(value)]));
    const { figures, steps, rulings, refusal } = answer(rules, start, set);
    return refusal || { figures, steps, rulings };
  },
  figure: (rules, { game, number, display }) => figure(new Run(rules, game), Fraction.read(number), display),
};

const { sort, rules, cases } = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(cases.map((each) => SORTS[sort](rules, each))));
