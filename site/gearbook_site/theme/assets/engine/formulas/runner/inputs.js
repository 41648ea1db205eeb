// One input of a calculator, of a modifier or of a loadout's character:
// what it may be, and what it is, given what the reader has set.
import { parseQuantity } from "../../base/amounts.js";
import { Dice, plainDice } from "../../base/dice.js";
import { Fraction, ONE, ZERO } from "../../base/fractions.js";
import { fold, letters, listing } from "../../base/words.js";
import { isUnknown } from "../unknowns.js";
import { ABSENT, equal, Ref, toText } from "../values.js";
import { mayBeUnknown, Run } from "./run.js";

const MOST_IN_A_MENU = 31;
const BOUNDS = {
  minimum: ["at least", (order) => order >= 0],
  exclusiveMinimum: ["over", (order) => order > 0],
  maximum: ["at most", (order) => order <= 0],
  exclusiveMaximum: ["under", (order) => order < 0],
};

/** The units that may be typed with an input's number, each with what it multiplies that by. */
function unitsOf(run, { shape }) {
  if (shape.measure) return run.units(shape.measure) ?? [];
  if (shape.percent) return [["%", new Fraction(1, 100)]];
  return shape.unit ? [[shape.unit, ONE]] : [];
}

/** What an input must be, with the unit that it is wanted in. */
function withUnit(run, input, wanted) {
  if (input.shape.percent) return `${wanted}, or a percentage such as 50%`;
  const names = unitsOf(run, input).map(([name]) => name);
  return names.length ? `${wanted}, in ${listing(names, "or")}` : wanted;
}

const isText = ({ form }) => form === "text" || form === "dice";

/** What is wrong with a value for an input that has no choices, if anything. */
function objection(input, limits, value) {
  if (input.form === "dice" && !(value instanceof Dice)) return "dice, such as 2d6+1";
  if (isText(input)) {
    const { pattern = "", minLength = 0, maxLength = 10_000 } = input;
    const { length } = letters(`${value}`);
    return length >= minLength && length <= maxLength && matches(pattern, `${value}`)
      ? ""
      : "written in another way";
  }
  if (input.form === "integer" && !value?.isWhole) return "a whole number";
  if (!value) return input.shape.measure ? "an amount" : "a number";
  for (const [key, [words, allows]] of Object.entries(BOUNDS)) {
    if (limits[key] && !allows(value.compare(limits[key]))) return `${words} ${toText(limits[key])}`;
  }
  const step = limits.multipleOf;
  return step?.sign && !value.over(step).isWhole ? `a multiple of ${toText(step)}` : "";
}

function matches(pattern, text) {
  try {
    return new RegExp(pattern, "u").test(text);
  } catch {
    return new RegExp(pattern).test(text);
  }
}

/** An input's choices; or its whole numbers, where those are few. */
export function menu(input, limits) {
  const { choices, minimum, maximum } = limits;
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
  if (value === ABSENT) return "";
  return value instanceof Ref ? value.entry.id : `${value}`;
}

/** A value as it is typed in a file. */
export function spelling(value) {
  if (value instanceof Ref) return value.entry.slugs[0];
  return typeof value === "boolean" ? `${value}` : toText(value);
}

const wordOf = (value) => fold(spelling(value)).replace(/^\+/, "");

/** The choice that is meant, or else the nearest number, since an input above may have ruled one out. */
function nearest(run, input, choices, given) {
  const isTyped = typeof given === "string";
  const same =
    choices.find((choice) => spelled(choice) === spelled(given)) ??
    choices.find((choice) => wordOf(choice) === wordOf(given) || equal(choice, given)) ??
    (isTyped ? readInput(run, input, { choices }, given).value : undefined);
  const wanted = isTyped ? parseQuantity(given, unitsOf(run, input)) : given;
  if (same !== undefined || !(wanted instanceof Fraction)) return same;
  const distance = (choice) => choice.minus(wanted).abs();
  return choices
    .filter((choice) => choice instanceof Fraction)
    .sort((a, b) => distance(a).compare(distance(b)))[0];
}

/** What an input opens with, where nothing says otherwise. */
export function usual(input, limits, choices) {
  if (choices) return choices[Math.floor((choices.length - 1) / 2)];
  if (input.form === "dice") return "1d6";
  if (input.form === "text") return "";
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = limits;
  const guesses = [ONE, multipleOf, minimum, exclusiveMinimum?.floor().plus(ONE), maximum, ZERO];
  guesses.push(exclusiveMaximum?.minus(ONE));
  return guesses.find((guess) => guess && !objection(input, limits, guess)) ?? ONE;
}

/** Whole numbers that have no end are a menu too, where those on offer stop after a few. */
function fewOnOffer(input, limits, isOffered) {
  if (input.form !== "integer") return null;
  const first = limits.minimum?.floor() ?? new Fraction(-MOST_IN_A_MENU);
  const tried = Array.from({ length: 2 * MOST_IN_A_MENU + 1 }, (_, n) => first.plus(new Fraction(n)));
  if (isOffered(tried.at(-1)) || (!limits.minimum && isOffered(first))) return null;
  const allowed = tried.filter((value) => !objection(input, limits, value));
  const count = allowed.filter(isOffered).length;
  return count <= MOST_IN_A_MENU && (count || mayBeUnknown(input)) ? allowed : null;
}

/** The choices that are on offer. Where that would leave an input with no value at all, it has every one. */
function onOffer(input, every, isOffered, hasOwn) {
  const choices = every?.filter(isOffered);
  if (!every || choices.length === every.length) return { choices: every };
  if (!choices.length && !mayBeUnknown(input) && !hasOwn) return { choices: every };
  const options = mayBeUnknown(input) ? choices.length + 1 : choices.length;
  return { choices, isMoot: input.optional && options === 1 };
}

function readBox(run, input, limits, text) {
  if (isText(input)) {
    const value = input.form === "dice" ? run.asDeclared(input, plainDice(text)) : text;
    return { value, objection: objection(input, limits, value) };
  }
  const value = parseQuantity(text, unitsOf(run, input));
  const wanted = objection(input, limits, value);
  return { value, objection: value ? wanted : withUnit(run, input, wanted) };
}

function readChoice(run, input, { choices }, text) {
  const word = wordOf(text);
  const number = parseQuantity(text, unitsOf(run, input));
  const isNamed = (choice) =>
    (choice instanceof Ref && equal(choice, text)) ||
    (choice instanceof Dice && equal(choice, plainDice(text)));
  for (const wanted of [word, { yes: "true", no: "false" }[word], number && toText(number)]) {
    const value = choices.find((choice) => wordOf(choice) === wanted || isNamed(choice));
    if (value !== undefined) return { value, objection: "" };
  }
  return { objection: withUnit(run, input, "one of its choices") };
}

/** An input's `choices` and bounds, given the inputs above it; or an unknown. A modifier's also see the `entry`. */
export function limitsOf(run, input, earlier, entry = null) {
  const { result } = run.start(input.limits, entry, earlier);
  if (isUnknown(result)) return result;
  const limits = Object.fromEntries([...result.values].filter(([, value]) => value !== null));
  const choices = limits.choices ?? run.decode(input.choices);
  return choices ? { ...limits, choices: choices.map((choice) => run.asDeclared(input, choice)) } : limits;
}

/** The `value` of what is typed for an input, and any `objection` to it. Nothing near it will do. */
export function readInput(run, input, limits, text) {
  const read = limits.choices ? readChoice : readBox;
  const found = read(run, input, limits, text);
  if (!found.objection) return found;
  // A menu shows a choice by its label, and an entry by its name.
  const entries = (limits.choices ?? []).filter((choice) => choice instanceof Ref);
  const labels = [
    ...Object.entries(input.shape.labels ?? {}),
    ...entries.map(({ entry }) => [entry.id, entry.name]),
  ];
  const meant = labels.filter(([, label]) => fold(`${label}`) === fold(text));
  return meant.length === 1 ? read(run, input, limits, meant[0][0]) : found;
}

/** The first of the wished values that is allowed; or else what the input opens with. */
function opening(run, input, limits, choices, wishes) {
  for (const wish of wishes.filter((each) => each !== undefined)) {
    if (choices) {
      const choice = nearest(run, input, choices, wish);
      if (choice !== undefined) return choice;
    } else {
      const typed = readInput(run, input, limits, toText(wish));
      if (!typed.objection) return typed.value;
    }
  }
  return input.optional ? run.defaultOf(input) : usual(input, limits, choices);
}

/**
 * One input: its `value`, its `choices` if it is a menu, and any `objection` to what was typed.
 * `set` has what the reader chose or typed, and `liked` the inputs of a worked example.
 */
export function settleInput(run, input, earlier, set, liked = {}, isOffered = () => true) {
  const found = limitsOf(run, input, earlier);
  const limits = isUnknown(found) ? { choices: run.decode(input.choices) } : found;
  const every = menu(input, limits) ?? fewOnOffer(input, limits, isOffered);
  const ownIn = (asker) => (run.entry ? asker.fromEntry(input, run.entry, earlier) : ABSENT);
  const trial = new Run(run.rules, run.game, run.entry);
  const own = ownIn(trial);
  const hasOwn = own !== ABSENT && !isUnknown(own);
  const { choices, isMoot: hasNoChoice } = onOffer(input, every, isOffered, hasOwn);
  // What the reader has set stays in sight, since it still counts.
  const isMoot = hasNoChoice || (limits.asked === false && !set.has(input.name));
  let value = set.get(input.name);
  if (input.many) {
    const ticked = value?.split("\n").map((text) => nearest(run, input, choices, text));
    value = ticked?.filter((each) => each !== undefined) ?? run.defaultOf(input);
    return { input, limits, choices, value };
  }
  if (value !== undefined && value !== ABSENT) {
    const text = toText(value);
    if (choices) value = text ? nearest(run, input, choices, value) : ABSENT;
    else if (input.optional && !text.trim()) return { input, limits, value: run.defaultOf(input) };
    else return { input, limits, ...readInput(run, input, limits, text) };
  }
  if (value === undefined) {
    // The steps to the entry's own value join the answer's only where that value is used.
    ownIn(run);
    value = hasOwn
      ? own
      : opening(run, input, limits, choices, [liked[input.name], run.decode(input.example)]);
  }
  if (value === undefined) value = ABSENT;
  const isHouse = hasOwn && trial.house && !set.has(input.name);
  // The entry's own value need not be one of the choices, and stays on offer when another is picked.
  const isExtra = choices && hasOwn && !choices.some((choice) => equal(choice, own));
  return { input, limits, choices: isExtra ? [own, ...choices] : choices, value, own, isMoot, isHouse };
}
