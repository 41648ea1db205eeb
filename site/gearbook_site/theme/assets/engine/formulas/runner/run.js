// One rule at work, and the rules that it starts: the twin of `run.py` and `runner.py`.
import { Dice } from "../../base/dice.js";
import { OverLimit } from "../../base/problems.js";
import { gameOf } from "../../model/entry-index.js";
import { notationOf } from "../../model/notation.js";
import { isUnknown, lacking, MOOT } from "../unknowns.js";
import { ABSENT, decode, mismatch, Record, Ref } from "../values.js";
import { OPERATIONS } from "./operations.js";

const MAX_STEPS = 1_000_000;
const MAX_DEPTH = 32;

export const mayBeUnknown = (input) => input.optional && !("default" in input);

function missingFrom({ owner, broken, trail }, key) {
  if (!owner) return lacking({ reason: "a row lacks a value that it needs" });
  if (broken?.includes(key)) return lacking({ cause: "mistake", entry: owner, key: trail[0] });
  return lacking({ entry: owner, key, isOfPart: true });
}

/** One rule at work, about an entry or none. `rules` are as `rules.js` gives them. */
export class Run {
  steps = [];
  rulings = [];
  slots = new Map();
  parts = {};
  /** Whether what it is working out rests on a house value; and the slots that do. */
  house = false;
  houseSlots = new Set();
  /** By each sentence, as a step has it: its `[words, isHouse]`. The runs that it starts share this. */
  pieces = new Map();

  constructor(rules, game, entry = null, budget = { left: MAX_STEPS }, depth = 0) {
    Object.assign(this, { rules, game, entry, budget, depth });
  }

  spend(steps) {
    this.budget.left -= steps;
    if (this.budget.left < 0) throw new OverLimit();
  }

  decode(data) {
    return decode(this.rules, data);
  }

  get notation() {
    return notationOf(this.rules);
  }

  units(measure) {
    return this.notation.units.get(measure);
  }

  value([operation, ...parts]) {
    return OPERATIONS[operation](this, ...parts);
  }

  /** A value, and whether it rests on a house one. That does not count for the run as a whole. */
  apart(work) {
    const outer = this.house;
    this.house = false;
    try {
      return [work(), this.house];
    } finally {
      this.house = outer;
    }
  }

  put(slot, value, isHouse) {
    this.slots.set(slot, value);
    if (isHouse) this.houseSlots.add(slot);
    else this.houseSlots.delete(slot);
  }

  slot(slot) {
    this.house ||= this.houseSlots.has(slot);
    return this.slots.get(slot);
  }

  /** Runs another rule. Its `result` is its value, which may be unknown. */
  start({ tree, parts, weight, isHouse }, entry, inputs = [], game = this.game, houseInputs = []) {
    if (this.depth > MAX_DEPTH) throw new OverLimit();
    const run = new Run(this.rules, game, entry, this.budget, this.depth + 1);
    Object.assign(run, {
      parts,
      slots: new Map(inputs),
      houseSlots: new Set(houseInputs),
      pieces: this.pieces,
    });
    run.spend(weight);
    run.result = run.value(tree);
    this.house ||= run.house || Boolean(isHouse);
    return run;
  }

  join({ steps, rulings }) {
    this.steps.push(...steps.filter((step) => !this.steps.includes(step)));
    this.rulings.push(...rulings);
  }

  /** A field; or else a stat, whose steps join those of a rule that is about the same entry. */
  ofEntry(entry, key) {
    const stats = this.rules.kinds[entry.schema]?.stats ?? {};
    this.house ||= Boolean(entry.house?.includes(key));
    if (!Object.hasOwn(stats, key)) {
      if (Object.hasOwn(entry.fields, key)) return decode(this.rules, entry.fields[key], entry);
      return lacking({ entry, key });
    }
    const done = this.start(this.rules.stats[stats[key]], entry, [], gameOf(entry));
    if (entry.id === this.entry?.id) this.join(done);
    return done.result;
  }

  get(holder, key) {
    if (holder instanceof Ref) return this.ofEntry(holder.entry, key);
    if (holder instanceof Record) {
      this.house ||= Boolean(holder.house?.includes(key));
      return holder.values.has(key) ? holder.values.get(key) : missingFrom(holder, key);
    }
    if (holder instanceof Dice && ["min", "max", "mean"].includes(key)) return holder.stats[key];
    if (isUnknown(holder)) return holder.bare;
    return holder === null ? MOOT : mismatch(holder);
  }

  /** What an entry gives for an input, which may be unknown; or ABSENT where that leaves it out. */
  fromEntry(input, entry, earlier) {
    const kind = entry.id.split("/")[1];
    if (!Object.hasOwn(input.sources, kind)) return ABSENT;
    const done = this.start(input.sources[kind], entry, earlier);
    this.join(done);
    const { result } = done;
    if (!isUnknown(result)) return result === null && input.optional ? ABSENT : result;
    return mayBeUnknown(input) && ["absent", "input"].includes(result.cause) ? ABSENT : result.bare;
  }

  defaultOf(input) {
    return "default" in input ? this.decode(input.default) : ABSENT;
  }

  /** A value for an input. Where that is for dice, a text becomes those. */
  asDeclared(input, value) {
    return input.form === "dice" && typeof value === "string" ? (this.notation.dice(value) ?? value) : value;
  }

  /** `given` has each input's value, which may be unknown. `houseInputs` are those that rest on a house value. */
  ask(id, given, houseInputs) {
    const question = this.rules.questions[id];
    for (const [name, value] of given) {
      const input = question.inputs.find((each) => each.name === name);
      if (isUnknown(value) && (value.cause === "mistake" || !input || !mayBeUnknown(input)))
        return value.bare;
    }
    const entry = given.get("entry");
    if (entry === null) return MOOT;
    if (given.has("entry") && !(entry instanceof Ref)) mismatch(entry);
    const [inputs, house] = [new Map(), [...houseInputs]];
    for (const input of question.inputs) {
      let value = given.has(input.name) ? given.get(input.name) : ABSENT;
      if (isUnknown(value)) continue;
      if (entry && value === ABSENT) {
        const [own, isHouse] = this.apart(() => this.fromEntry(input, entry.entry, inputs));
        value = own;
        if (isHouse) house.push(input.name);
      }
      if (isUnknown(value)) return value;
      if (value === ABSENT) value = this.defaultOf(input);
      if (value !== ABSENT) inputs.set(input.name, this.asDeclared(input, value));
    }
    const done = this.start(question, null, inputs, this.game, house);
    if (!isUnknown(done.result)) {
      this.steps.push(...done.steps);
      this.rulings.push(...done.rulings);
    }
    return done.result;
  }
}

export const runOn = (rules, entry) => new Run(rules, gameOf(entry), entry);
