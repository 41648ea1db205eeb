// Putting a question from a form: each input is as the reader set it, or else as the entry gives it.
import { Fraction } from "../../base/fractions.js";
import { capitalised, writeFigure } from "../../base/numbers.js";
import { Lacks, Misfire, Refusal, Unasked, written } from "../values.js";
import { settle } from "./inputs.js";
import { ABSENT, Run } from "./operations.js";

/** A value as a stat block shows it. */
export function figure(run, value, display) {
  if (Array.isArray(value)) return value.map((item) => figure(run, item, display)).join(", ") || "None";
  const word = typeof value === "boolean" ? `${value}` : written(value);
  if (Object.hasOwn(display.labels ?? {}, word)) return display.labels[word];
  return value instanceof Fraction
    ? writeFigure(value, display, run.units(display.measure))
    : capitalised(written(value));
}

/** What the run's entry cannot do with these inputs. A note that needs a later input is silent. */
function notesOn({ rules, game, entry }, question, values) {
  const notes = (entry && question.notes[entry.id.split("/")[1]]) ?? [];
  const said = notes.map((note) => new Run(rules, game).start(note, entry, values).result);
  return said.filter((each) => typeof each === "string").map(capitalised);
}

/** `set` has what the reader chose or typed, by name; an entry's own choice is left out of it. */
export function answer(rules, { question: id, game, entry, liked = {} }, set = new Map()) {
  const question = rules.questions[id];
  const run = new Run(rules, game, entry);
  const found = { run, inputs: [], figures: [], steps: [], rulings: [], notes: [], refusal: "" };
  const values = new Map();
  try {
    for (const input of question.inputs) {
      const told = notesOn(run, question, values).length;
      const isOffered = (choice) => notesOn(run, question, [...values, [input.name, choice]]).length <= told;
      const settled = settle(run, input, values, set, liked, isOffered);
      found.inputs.push(settled);
      if (settled.objection) found.refusal ||= `${input.display.title} must be ${settled.objection}`;
      else if (settled.own instanceof Refusal && !set.has(input.name)) found.refusal ||= settled.own.message;
      else if (settled.value !== ABSENT) values.set(input.name, settled.value);
    }
    if (found.refusal) return found;
    found.notes = notesOn(run, question, values);
    const answers = run.ask(id, values).values;
    const given = question.answers.filter(([key]) => answers.get(key) !== null);
    const figures = given.map(([key, display]) => [display.title, figure(run, answers.get(key), display)]);
    return { ...found, answers, figures, steps: run.steps, rulings: [...new Set(run.rulings)] };
  } catch (error) {
    if (![Lacks, Misfire, RangeError].some((sort) => error instanceof sort)) throw error;
    const needed = error instanceof Unasked && question.inputs.find(({ name }) => name === error.message);
    const reason = needed ? `this needs \`${needed.name}\`` : "the rules give no answer for these values";
    return { ...found, refusal: error instanceof Refusal ? error.message : reason };
  }
}
