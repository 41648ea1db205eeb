// Applying modifiers to an entry: the twin of `modifiers.py`.
import { Fraction, ONE } from "../base/fractions.js";
import { isMisfire } from "../base/problems.js";
import { fitsBrackets, plainBracket, TAKES } from "../base/references.js";
import { asSentence, fold, listing } from "../base/words.js";
import { inPlayersWords } from "../display/refusals.js";
import { whyUnknown, withArticle } from "../display/unknowns.js";
import { formatResult } from "../display/values.js";
import { FUNCTIONS } from "../formulas/functions.js";
import { asTyped, fractionsIn } from "../formulas/runner/fields.js";
import { limitsOf, menu, readInput, spelling, usual } from "../formulas/runner/inputs.js";
import { runOn } from "../formulas/runner/run.js";
import { isUnknown, truth } from "../formulas/unknowns.js";
import { ABSENT, equal, Ref } from "../formulas/values.js";
import { applyAdds, applyRemoval } from "../model/edits.js";
import { fieldOf, keysOf } from "../schema/shapes.js";
import { withFields } from "./entries.js";

const MOST_LISTED = 8;
const MOST_TRIED = 100;

export const modifierOf = (rules, name) => rules.modifiers.all.find(({ keys }) => keys.includes(name));
export const modifierById = (rules, id) => rules.modifiers.all.find((modifier) => modifier.id === id);
export const clash = (one, other) => one.excludes?.includes(other.id) || other.excludes?.includes(one.id);

/** A modifier's `value` from the text in its brackets, which is ABSENT if it needs none; or else what it `takes`. */
function readValue(run, modifier, text) {
  const { input, takes } = modifier;
  const { usualDie } = run.notation;
  if (!input) {
    if (!takes) return text ? { takes: "no value" } : { value: ABSENT };
    const bracket = plainBracket(text, takes);
    if (!fitsBrackets(bracket, takes, usualDie)) return { takes: TAKES[takes] };
    return { value: FUNCTIONS.value_of(new Ref(() => modifier, { bracket, usualDie })) };
  }
  if (!text && input.optional) return { value: run.asDeclared(input, run.defaultOf(input)) };
  const limits = limitsOf(run, input, [], run.entry);
  if (isUnknown(limits)) return { value: limits };
  const { value, objection } = readInput(run, input, limits, text);
  if (!objection && text) return { value, words: limits.choices && formatResult(run, value, input.shape) };
  if (!limits.choices) return { takes: text ? `a value that is ${objection}` : TAKES.text };
  const words = limits.choices.map((choice) => formatResult(run, choice, input.shape));
  return { takes: words.length && words.length <= MOST_LISTED ? listing(words, "or") : objection };
}

function resultOf({ rules, entry }, rule, value) {
  return runOn(rules, entry).start(rule, entry, value === ABSENT ? [] : [["value", value]]).result;
}

/** `1` and `+1` are the same, and so are `d6` and `1d6`. */
function isSameValue(run, modifier, one, other) {
  const [first, second] = [one, other].map((text) => readValue(run, modifier, text).value);
  if (first === ABSENT || second === undefined) return false;
  return typeof first === "string" || isUnknown(first) ? fold(one) === fold(other) : equal(first, second);
}

/** Why the modifiers that an entry has already rule this one out, if they do. */
function clashOf(run, modifier, text, called) {
  const [rules, has] = [run.rules, run.entry.has ?? []];
  const { id, name, repeatable, stacks, requires } = modifier;
  for (const [otherId, had] of has) {
    if (otherId === id && !repeatable) return `${name} is on it already`;
    const isRepeat = otherId === id && isSameValue(run, modifier, text, had);
    if (isRepeat && !stacks) return `${called} is on it already`;
    const other = modifierById(rules, otherId);
    if (other && clash(other, modifier)) return `${name} cannot go with ${other.name}`;
  }
  const absent = requires.find((needed) => !has.some(([otherId]) => otherId === needed));
  return modifierById(rules, absent) ? `${name} requires ${modifierById(rules, absent).name}` : "";
}

function refusalOf(run, { refuse }, called, value) {
  const why = inPlayersWords(run.rules, run.entry, resultOf(run, refuse, value));
  return `${called} cannot be taken. ${asSentence(why)}`;
}

/** The game's own words for a number that `takes` does not offer, if `when` rules it out too. */
function whyNot(run, modifier, text) {
  if (!modifier.input || !modifier.refuse) return "";
  const { value, objection } = readInput(run, modifier.input, {}, text);
  if (objection || !(value instanceof Fraction)) return "";
  try {
    if (truth(resultOf(run, modifier.when, value))) return "";
    return refusalOf(run, modifier, `${modifier.name} ${text}`, value);
  } catch (error) {
    if (isMisfire(error)) return "";
    throw error;
  }
}

/**
 * Whether the run's entry can take a modifier: its `value` and what it is `called` with that, or else a `refusal`.
 * As with a check, an unknown is no objection, but it leaves a `doubt`.
 */
function judge(run, modifier, text) {
  const { name, edits, when, refuse } = modifier;
  if (!edits[run.entry.schema]) return { refusal: `${name} is for another kind of thing` };
  const { value, words, takes } = readValue(run, modifier, text);
  if (takes) return { refusal: whyNot(run, modifier, text) || `${name} takes ${takes}` };
  const called = `${name} ${words ?? text}`.trim();
  const allowed = truth(resultOf(run, when, value));
  const refusal = clashOf(run, modifier, text, called);
  if (refusal) return { refusal };
  if (allowed) return { value, called, doubt: isUnknown(allowed) ? allowed : null };
  if (refuse) return { refusal: refusalOf(run, modifier, called, value) };
  return { refusal: `${called} is not for ${withArticle(run.entry.name)}` };
}

function applied(run, modifier, text, value) {
  const { rules, entry } = run;
  const { removes, becomes, adds } = modifier.edits[entry.schema];
  const { shape } = rules.kinds[entry.schema];
  const [typed, unknown, exact] = [{ ...entry.typed }, [...entry.unknown], [...(entry.exact ?? [])]];
  for (const path of removes) applyRemoval(run, typed, path, shape);
  for (const [key, rule] of modifier.sets) {
    if (!keysOf(shape).includes(key) && !Object.hasOwn(entry.typed, key)) continue;
    const found = resultOf(run, rule, value);
    if (isUnknown(found)) {
      delete typed[key];
      unknown.push(key);
    } else if (found !== null) {
      const raw = asTyped(run, found, fieldOf(shape, key));
      if (run.notation.areEqual(raw, entry.typed[key], fieldOf(shape, key))) continue;
      typed[key] = raw;
      exact.unshift(...fractionsIn(found, raw));
    }
  }
  Object.assign(typed, becomes);
  applyAdds(run, typed, adds, shape);
  const has = [...(entry.has ?? []), [modifier.id, text]];
  return withFields(rules, { ...entry, unknown, exact, has }, typed);
}

/**
 * The `entry` with a modifier, and what that is `called`; or else as it was, with a `refusal` as a sentence.
 * Where it is unknown whether it can take it, that is `skipped`, as a check would be.
 */
export function applyModifier(rules, entry, modifier, text) {
  const run = runOn(rules, entry);
  try {
    const { refusal, value, called, doubt } = judge(run, modifier, text);
    if (refusal) return { entry, refusal };
    const skipped = doubt && { name: `whether it can take ${called}`, why: whyUnknown(rules, entry, doubt) };
    return { entry: applied(run, modifier, text, value), called, skipped };
  } catch (error) {
    if (!isMisfire(error)) throw error;
    return { entry, refusal: `${modifier.name} cannot be worked out for this` };
  }
}

function limitsFor(run, input) {
  try {
    const limits = limitsOf(run, input, [], run.entry);
    return isUnknown(limits) ? {} : limits;
  } catch (error) {
    if (isMisfire(error)) return {};
    throw error;
  }
}

/** How to ask for a modifier's value on an entry: its `input` and `limits`, and the `choices` if it is a menu. */
export function askedFor(rules, entry, { input, takes }) {
  if (!takes) return null;
  const run = runOn(rules, entry);
  if (!input) return { run, input: { form: takes, shape: { title: "Value" } }, limits: {} };
  const limits = limitsFor(run, input);
  return { run, input, limits, choices: menu(input, limits) };
}

/** The text of a value with which an entry can take a modifier once more, if there is any. */
export function nextValue(rules, entry, modifier) {
  const { input, limits, choices } = askedFor(rules, entry, modifier) ?? {};
  // Dice and text cannot all be tried, so the reader gives those.
  if (input && !choices && ["dice", "text"].includes(input.form)) return "";
  const isTaken = (text) => !applyModifier(rules, entry, modifier, text).refusal;
  if (!input) return isTaken("") ? "" : undefined;
  if (choices) return choices.map(spelling).find(isTaken);
  const [first, step] = [usual(input, limits), limits.multipleOf ?? ONE];
  const numbers = Array.from({ length: MOST_TRIED }, (_, n) => first.plus(step.times(new Fraction(n))));
  return numbers.map(spelling).find(isTaken);
}

/**
 * An entry as a variant `with` these `[name, value]` would be; `unknown` has the fields that they left so.
 * Each of `steps` has its `modifier`, if there is one, the entry `before` it, and what `applyModifier` says.
 */
export function applyTicks(rules, start, ticks) {
  let entry = { ...start, fields: { ...start.fields, based_on: new Ref(() => start) }, unknown: [] };
  const steps = ticks.map(([name, value]) => {
    const [modifier, before] = [modifierOf(rules, name), entry];
    if (!modifier) return { name, value, refusal: "it is not here" };
    const { entry: after, ...said } = applyModifier(rules, before, modifier, value);
    entry = after;
    return { name, value, modifier, before, renames: after.name !== before.name, ...said };
  });
  return { entry, steps };
}
