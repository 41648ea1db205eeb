// Putting a question from a form: each input is as the reader set it, or else as the entry gives it.
import { Fraction, ONE, ZERO } from "./fractions.js";
import { fold } from "./functions.js";
import { ABSENT, orLack, Run } from "./running.js";
import { DICE, equal, Lacks, letters, Misfire, Ref, Refusal, Unasked, written } from "./values.js";
import { capitalised, readTyped, writeFigure } from "./writing.js";

const MOST_IN_A_MENU = 31;
const BOUNDS = {
  minimum: ["at least", (order) => order >= 0],
  exclusiveMinimum: ["over", (order) => order > 0],
  maximum: ["at most", (order) => order <= 0],
  exclusiveMaximum: ["under", (order) => order < 0],
};

/** A value as a stat block shows it. */
export function figure(run, value, display) {
  if (Array.isArray(value)) return value.map((item) => figure(run, item, display)).join(", ") || "None";
  const word = typeof value === "boolean" ? `${value}` : written(value);
  if (Object.hasOwn(display.labels ?? {}, word)) return display.labels[word];
  return value instanceof Fraction
    ? writeFigure(value, display, run.units(display.measure))
    : capitalised(written(value));
}

/** What is wrong with a value for an input that has no choices, if anything. */
function objection(input, limits, value) {
  if (typeof value === "string") {
    const { pattern = "", minLength = 0, maxLength = 10_000 } = input;
    if (input.form === "dice" && !DICE.test(value)) return "dice, such as 2d6+1";
    const fits = letters(value).length >= minLength && letters(value).length <= maxLength;
    return fits && matches(pattern, value) ? "" : "written in another way";
  }
  if (!value || (input.form === "integer" && !value.isWhole)) {
    return input.form === "integer" ? "a whole number" : input.display.measure ? "an amount" : "a number";
  }
  for (const [key, [words, allows]] of Object.entries(BOUNDS)) {
    if (limits[key] && !allows(value.compare(limits[key]))) return `${words} ${written(limits[key])}`;
  }
  const step = limits.multipleOf;
  return step?.sign && !value.over(step).isWhole ? `a multiple of ${written(step)}` : "";
}

function matches(pattern, text) {
  try {
    return new RegExp(pattern, "u").test(text);
  } catch {
    return new RegExp(pattern).test(text);
  }
}

/** An input's choices; or its whole numbers, where those are few. */
function menu(run, input, limits) {
  const { choices = run.decode(input.choices), minimum, maximum } = limits;
  if (choices || input.form !== "integer" || !minimum || !maximum) return choices;
  const span = Number(maximum.minus(minimum).floor().above) + 2;
  const numbers = Array.from({ length: Math.min(span, 1000) }, (_, n) =>
    minimum.floor().plus(new Fraction(n)),
  );
  const allowed = numbers.filter((value) => !objection(input, limits, value));
  return span < 1000 && allowed.length <= MOST_IN_A_MENU ? allowed : null;
}

const spelling = (value) => fold(value instanceof Ref ? value.entry.slugs[0] : `${value}`).replace(/^\+/, "");

/** The choice that is meant, or else the nearest number, since an input above may have ruled one out. */
function nearest(choices, wanted) {
  const same = choices.find((choice) => spelling(choice) === spelling(wanted) || equal(choice, wanted));
  if (same !== undefined || !(wanted instanceof Fraction)) return same;
  const distance = (choice) => choice.minus(wanted).abs();
  return choices
    .filter((choice) => choice instanceof Fraction)
    .sort((a, b) => distance(a).compare(distance(b)))[0];
}

/** What an input opens with, where nothing says otherwise. */
function usual(input, limits, choices) {
  if (choices) return choices[Math.floor((choices.length - 1) / 2)];
  if (input.form === "text" || input.form === "dice") return input.form === "dice" ? "1d6" : "";
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = limits;
  const guesses = [ONE, multipleOf, minimum, exclusiveMinimum?.floor().plus(ONE), maximum, ZERO];
  guesses.push(exclusiveMaximum?.minus(ONE));
  return guesses.find((guess) => guess && !objection(input, limits, guess)) ?? ONE;
}

/** One input: its `value`, its `choices` if it is a menu, and any `objection` to what was typed. */
function settle(run, input, earlier, set, liked) {
  const { result } = run.start(input.limits, null, earlier);
  const limits = Object.fromEntries([...(result.values ?? [])].filter(([, value]) => value !== null));
  const choices = menu(run, input, limits);
  const units = run.units(input.display.measure);
  const read = (text) => {
    const value = ["text", "dice"].includes(input.form) ? text : readTyped(text, units);
    return { input, limits, value, objection: objection(input, limits, value) };
  };
  let value = set.get(input.name);
  if (choices && value !== undefined && value !== ABSENT) value = nearest(choices, value);
  else if (value !== undefined && value !== ABSENT) {
    if (written(value).trim() || !input.optional) return read(written(value));
    return { input, limits, value: run.defaultOf(input) };
  }
  // The entry's own value need not be one of the choices, and stays on offer when another is picked.
  const asker = value === undefined ? run : new Run(run.rules, run.game, run.entry);
  const own = run.entry ? orLack(() => asker.fromEntry(input, run.entry, earlier)) : ABSENT;
  const hasOwn = own !== ABSENT && !(own instanceof Lacks);
  if (value === undefined && hasOwn) value = own;
  for (const wish of value === undefined ? [liked[input.name], run.decode(input.example)] : []) {
    if (wish === undefined || value !== undefined) continue;
    const typed = !choices && read(written(typeof wish === "number" ? `${wish}` : wish));
    value = choices ? nearest(choices, wish) : typed.objection ? undefined : typed.value;
  }
  if (value === undefined) value = input.optional ? run.defaultOf(input) : usual(input, limits, choices);
  const extra = choices && hasOwn && !choices.some((choice) => equal(choice, own)) ? [own] : [];
  return {
    input,
    limits,
    choices: choices && [...extra, ...choices],
    value: value === undefined ? ABSENT : value,
    own,
  };
}

const sentence = (text) => capitalised(text.replaceAll("`", "")).replace(/(?<![.!?])$/, ".");

/** `set` has what the reader chose or typed, by name; an entry's own choice is left out of it. */
export function answer(rules, { question: id, game, entry, liked = {} }, set = new Map()) {
  const question = rules.questions[id];
  const run = new Run(rules, game, entry);
  const found = { run, inputs: [], figures: [], steps: [], rulings: [], refusal: "" };
  const values = new Map();
  try {
    for (const input of question.inputs) {
      const settled = settle(run, input, values, set, liked);
      found.inputs.push(settled);
      if (settled.objection) found.refusal ||= `${input.display.title} must be ${settled.objection}.`;
      else if (settled.value !== ABSENT) values.set(input.name, settled.value);
    }
    if (found.refusal) return found;
    const answers = run.ask(id, values).values;
    const given = question.answers.filter(([key]) => answers.get(key) !== null);
    const figures = given.map(([key, display]) => [display.title, figure(run, answers.get(key), display)]);
    return { ...found, answers, figures, steps: run.steps, rulings: [...new Set(run.rulings)] };
  } catch (error) {
    if (![Lacks, Misfire, RangeError].some((sort) => error instanceof sort)) throw error;
    const needed = error instanceof Unasked && question.inputs.find(({ name }) => name === error.message);
    const reason = needed
      ? `This needs ${needed.display.title}`
      : "The rules give no answer for these values";
    return { ...found, refusal: sentence(error instanceof Refusal ? error.message : reason) };
  }
}
