// One input of a form: what it may be, and what it is, given what the reader has set.
import { Fraction, ONE, ZERO } from "../../base/fractions.js";
import { readTyped } from "../../base/numbers.js";
import { fold } from "../functions.js";
import { DICE, equal, Lacks, letters, Ref, written } from "../values.js";
import { ABSENT, orLack, Run } from "./operations.js";

const MOST_IN_A_MENU = 31;
export const BOUNDS = {
  minimum: ["at least", (order) => order >= 0],
  exclusiveMinimum: ["over", (order) => order > 0],
  maximum: ["at most", (order) => order <= 0],
  exclusiveMaximum: ["under", (order) => order < 0],
};

/** What is wrong with a value for an input that has no choices, if anything. */
export function objection(input, limits, value) {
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

/** A value as text to keep, or to put in a link. */
export function spelled(value) {
  if (Array.isArray(value)) return value.map(spelled).join("\n");
  return value === ABSENT ? "" : value instanceof Ref ? value.entry.id : `${value}`;
}

const spelling = (value) =>
  fold(
    spelled(value)
      .split("/")
      .slice(value instanceof Ref ? -1 : 0)
      .join("/"),
  );

/** The choice that is meant, or else the nearest number, since an input above may have ruled one out. */
function nearest(choices, given) {
  const same =
    choices.find((choice) => spelled(choice) === spelled(given)) ??
    choices.find((choice) => spelling(choice) === spelling(given).replace(/^\+/, "") || equal(choice, given));
  const wanted = typeof given === "string" ? Fraction.read(given) : given;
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

const mayLack = (input) => input.optional && !("default" in input);

/** Whole numbers that have no end are a menu too, where those on offer stop after a few. */
function fewOnOffer(input, limits, isOffered) {
  if (input.form !== "integer") return null;
  const first = limits.minimum?.floor() ?? new Fraction(-MOST_IN_A_MENU);
  const tried = Array.from({ length: 2 * MOST_IN_A_MENU + 1 }, (_, n) => first.plus(new Fraction(n)));
  if (isOffered(tried.at(-1)) || (!limits.minimum && isOffered(first))) return null;
  const allowed = tried.filter((value) => !objection(input, limits, value));
  const count = allowed.filter(isOffered).length;
  return count <= MOST_IN_A_MENU && (count || mayLack(input)) ? allowed : null;
}

/** The choices that are on offer. Where that would leave an input with no value at all, it has every one. */
function onOffer(input, every, isOffered, hasOwn) {
  const choices = every?.filter(isOffered);
  if (!every || choices.length === every.length) return { choices: every };
  if (!choices.length && !mayLack(input) && !hasOwn) return { choices: every };
  return { choices, isMoot: input.optional && choices.length + mayLack(input) === 1 };
}

/** One input: its `value`, its `choices` if it is a menu, and any `objection` to what was typed. */
export function settle(run, input, earlier, set, liked = {}, isOffered = () => true) {
  const { result } = run.start(input.limits, null, earlier);
  const limits = Object.fromEntries([...(result.values ?? [])].filter(([, value]) => value !== null));
  const every = menu(run, input, limits) ?? fewOnOffer(input, limits, isOffered);
  const ownIn = (asker) => (run.entry ? orLack(() => asker.fromEntry(input, run.entry, earlier)) : ABSENT);
  const own = ownIn(new Run(run.rules, run.game, run.entry));
  const hasOwn = own !== ABSENT && !(own instanceof Lacks);
  const { choices, isMoot } = onOffer(input, every, isOffered, hasOwn);
  const units = run.units(input.display.measure);
  const read = (text) => {
    const value = ["text", "dice"].includes(input.form) ? text : readTyped(text, units);
    return { input, limits, value, objection: objection(input, limits, value) };
  };
  let value = set.get(input.name);
  if (input.many) {
    const ticked = value?.split("\n").map((text) => nearest(choices, text));
    return {
      input,
      limits,
      choices,
      value: ticked?.filter((each) => each !== undefined) ?? run.defaultOf(input),
    };
  }
  if (choices && value === "") value = ABSENT;
  if (choices && value !== undefined && value !== ABSENT) value = nearest(choices, value);
  else if (value !== undefined && value !== ABSENT) {
    if (written(value).trim() || !input.optional) return read(written(value));
    return { input, limits, value: run.defaultOf(input) };
  }
  // The steps to the entry's own value join the answer's only where that value is used.
  if (value === undefined) ownIn(run);
  if (value === undefined && hasOwn) value = own;
  for (const wish of value === undefined ? [liked[input.name], run.decode(input.example)] : []) {
    if (wish === undefined || value !== undefined) continue;
    const typed = !choices && read(written(typeof wish === "number" ? `${wish}` : wish));
    value = choices ? nearest(choices, wish) : typed.objection ? undefined : typed.value;
  }
  if (value === undefined) value = input.optional ? run.defaultOf(input) : usual(input, limits, choices);
  // The entry's own value need not be one of the choices, and stays on offer when another is picked.
  const extra = choices && hasOwn && !choices.some((choice) => equal(choice, own)) ? [own] : [];
  return {
    input,
    limits,
    choices: choices && [...extra, ...choices],
    value: value === undefined ? ABSENT : value,
    own,
    isMoot,
  };
}
