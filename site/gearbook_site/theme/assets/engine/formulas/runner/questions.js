// Putting a question as a calculator does: the twin of `questions.py`.
// Each input is as the reader set it, or else as the entry gives it.
import { isMisfire } from "../../base/problems.js";
import { capitalised } from "../../base/words.js";
import { isUnknown } from "../unknowns.js";
import { ABSENT } from "../values.js";
import { settleInput } from "./inputs.js";
import { Run } from "./run.js";

const NO_ANSWER = "the rules give no answer for these values";

function refusalOf(question, { first: { cause, key, reason } }) {
  if (cause === "refusal") return reason;
  return cause === "input" && question.inputs.some(({ name }) => name === key)
    ? `this needs \`${key}\``
    : NO_ANSWER;
}

/** What the run's entry cannot do with these inputs. A note that needs a later input is silent. */
function notesOn({ rules, game, entry }, question, values) {
  const notes = (entry && question.notes[entry.id.split("/")[1]]) ?? [];
  const said = notes.map((note) => new Run(rules, game).start(note, entry, values).result);
  return said.filter((each) => typeof each === "string").map(capitalised);
}

/** A step as `[words, isHouse]`. */
export function piecesOf(run, step) {
  let start = 0;
  return (run.pieces.get(step) ?? [[step, false]]).map(([{ length }, isHouse], place, all) => {
    start += length;
    return [step.slice(start - length, place === all.length - 1 ? undefined : start), isHouse];
  });
}

/** `set` has what the reader chose or typed, by name; an entry's own choice is left out of it. */
export function answer(rules, { question: id, game, entry, liked = {} }, set = new Map()) {
  const question = rules.questions[id];
  const run = new Run(rules, game, entry);
  const found = { run, inputs: [], answers: [], steps: [], rulings: [], notes: [], refusal: "" };
  const values = new Map();
  try {
    for (const input of question.inputs) {
      const told = notesOn(run, question, values).length;
      const isOffered = (choice) => notesOn(run, question, [...values, [input.name, choice]]).length <= told;
      const settled = settleInput(run, input, values, set, liked, isOffered);
      found.inputs.push(settled);
      if (settled.objection) found.refusal ||= `${input.shape.title} must be ${settled.objection}`;
      else if (settled.own?.cause === "refusal" && !set.has(input.name))
        found.refusal ||= settled.own.first.reason;
      else if (settled.value !== ABSENT) values.set(input.name, run.asDeclared(input, settled.value));
    }
    if (found.refusal) return found;
    found.notes = notesOn(run, question, values);
    const house = found.inputs.filter(({ isHouse }) => isHouse).map(({ input }) => input.name);
    const [results, isAllHouse] = run.apart(() => run.ask(id, values, house));
    if (isUnknown(results)) return { ...found, refusal: refusalOf(question, results) };
    const answers = question.answers
      .map(([key, shape]) => ({
        shape,
        value: results.values.get(key),
        isHouse: isAllHouse || results.house.includes(key),
      }))
      .filter(({ value }) => value !== null);
    return { ...found, answers, steps: run.steps, rulings: [...new Set(run.rulings)] };
  } catch (error) {
    if (!isMisfire(error)) throw error;
    return { ...found, refusal: NO_ANSWER };
  }
}
