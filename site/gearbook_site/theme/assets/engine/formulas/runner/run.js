// One rule at work, and the rules that it starts: the twin of `run.py` and `runner.py`.
import { Dice } from "../../base/dice.js";
import { Lacks, Misfire, orLack, orThrow } from "../../base/problems.js";
import { gameOf } from "../../model/entry-index.js";
import { ABSENT, decode, mismatch, Record, Ref, Refusal } from "../values.js";
import { OPERATIONS } from "./operations.js";

const MAX_STEPS = 1_000_000;
const MAX_DEPTH = 32;

const mayBeUnknown = (input, lack) => input.optional && !("default" in input) && !lack.broken;

/** One rule at work, about an entry or none. `rules` are as `rules.js` gives them. */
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

  decode(data) {
    return decode(this.rules, data);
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
    const stats = this.rules.kinds[entry.schema]?.stats ?? {};
    if (!Object.hasOwn(stats, key)) {
      if (Object.hasOwn(entry.fields, key)) return this.decode(entry.fields[key]);
      throw entry.lacks?.[key] ?? new Lacks({ about: [entry, key] });
    }
    const done = this.start(this.rules.stats[stats[key]], entry, [], gameOf(entry));
    if (entry.id === this.entry?.id) this.join(done);
    return orThrow(done.result);
  }

  get(holder, key) {
    if (holder instanceof Ref) return this.ofEntry(holder.entry, key);
    if (holder instanceof Record) {
      if (holder.values.has(key)) return holder.values.get(key);
      throw new Lacks({ broken: holder.broken?.includes(key) });
    }
    if (holder instanceof Dice && ["min", "max", "mean"].includes(key)) return holder.stats[key];
    return mismatch(holder);
  }

  /** What an entry gives for an input, or ABSENT where that leaves it out. */
  fromEntry(input, entry, earlier) {
    const kind = entry.id.split("/")[1];
    if (!Object.hasOwn(input.sources, kind)) return ABSENT;
    const done = this.start(input.sources[kind], entry, earlier);
    this.join(done);
    const { result } = done;
    const isLeftOut = result instanceof Lacks && !(result instanceof Refusal) && mayBeUnknown(input, result);
    return isLeftOut || (result === null && input.optional) ? ABSENT : orThrow(result);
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
    const answers = orThrow(done.result);
    this.steps.push(...done.steps);
    this.rulings.push(...done.rulings);
    return answers;
  }
}

export const runOn = (rules, entry) => new Run(rules, gameOf(entry), entry);
