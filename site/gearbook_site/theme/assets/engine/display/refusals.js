// A game's refusals and messages are written for files and the command line, with keys and NAMEs in backticks.
// On a page each is what the reader sees it called.
import { asSentence } from "../base/words.js";
import { readInput } from "../formulas/runner/inputs.js";
import { ABSENT, equal, Ref } from "../formulas/values.js";
import { own } from "../schema/shapes.js";
import { formatResult } from "./values.js";

/** `key`, `key=value` or `key: value`, perhaps after what the reader is told to do with it. */
const IN_BACKTICKS = /(leave out |give )?`([^`]*?)(?:(?:=|: )([^`]*))?`/g;

/** Of a field or a stat. A thing's kind may have no such field at all, where another kind has. */
export function fieldTitle({ kinds }, entry, key) {
  const titleIn = (kind) =>
    own(kind?.titles, key) ?? kind?.derived?.find(({ name }) => name === key)?.shape.title;
  return [kinds[entry?.schema], ...Object.values(kinds)].map(titleIn).find(Boolean);
}

const inputsOf = ({ questions }) => Object.values(questions).flatMap(({ inputs }) => inputs);

export const inputTitle = (rules, key) => inputsOf(rules).find(({ name }) => name === key)?.shape.title;

function choiceLabel(rules, word) {
  const isNamed = (entry) => equal(new Ref(() => entry), word);
  return (
    inputsOf(rules)
      .map(({ shape }) => own(shape.labels, word))
      .find(Boolean) ??
    rules.modifiers.all.find(({ keys }) => keys.includes(word))?.name ??
    Object.values(rules.entries).find(isNamed)?.name
  );
}

const spaced = (word) => word.replace(/_|(?<=\p{L})-(?=\p{L})/gu, " ");

function inWords(rules, entry, key, value) {
  const title =
    fieldTitle(rules, entry, key) ?? inputTitle(rules, key) ?? choiceLabel(rules, key) ?? spaced(key);
  if (!value) return title;
  const word = value.replace(/[[\]]/g, "");
  return `${title} ${choiceLabel(rules, word) ?? own({ true: "yes", false: "no" }, word) ?? spaced(word)}`;
}

/** `entry` is the thing that the text is about, if any. */
export const inPlayersWords = (rules, entry, text) =>
  text.replace(IN_BACKTICKS, (_, verb = "", key, value) => verb + inWords(rules, entry, key, value));

/** As a sentence under a calculator, whose `inputs` are set rather than given. */
export function inFormWords(text, run, inputs) {
  const told = text.replace(IN_BACKTICKS, (_, verb = "", name, typed) => {
    const { input, choices } = inputs.find((each) => each.input.name === name) ?? {};
    if (!input) return verb + inWords(run.rules, run.entry, name, typed);
    const title = `“${input.shape.title}”`;
    if (verb === "leave out ") {
      const usual = run.defaultOf(input);
      if (usual === ABSENT) return choices ? `set ${title} to —` : `clear ${title}`;
      return `set ${title} to ${formatResult(run, usual, input.shape)}`;
    }
    if (!typed) return verb ? `set ${title}` : title;
    const value = formatResult(run, readInput(run, input, { choices }, typed).value ?? typed, input.shape);
    return verb ? `set ${title} to ${value}` : `${title} ${value}`;
  });
  return asSentence(told);
}
