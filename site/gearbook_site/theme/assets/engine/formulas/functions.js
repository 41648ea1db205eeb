// The operators and functions that need nothing but their values: the twin of `functions.py`.
import { Dice, parseDice } from "../base/dice.js";
import { Fraction, ONE, ZERO } from "../base/fractions.js";
import { exact, formatChance } from "../base/numbers.js";
import { compareNames } from "../base/ordering.js";
import { fail, Lacks, Misfire, OverLimit } from "../base/problems.js";
import { fitsBrackets } from "../base/references.js";
import { capitalised, fold, letters, listing, shortened } from "../base/words.js";
import { lacking } from "./unknowns.js";
import { equal, isNumber, MAX_SIZE, mismatch, number, Record, Ref, size, toText, whole } from "./values.js";

/** Adding fractions takes about this many times as long as adding whole numbers. */
const FRACTION_COST = 10;

const isString = (value) => typeof value === "string";
const isDice = (value) => value instanceof Dice;
/** A field of dice is also the text that it is typed as. */
const isText = (value) => isString(value) || (isDice(value) && value.typed !== null);
const text = (value) => (isText(value) ? `${value}` : mismatch(value));
const lacks = (reason, cause = "absent") => fail(new Lacks(lacking({ cause, reason })));
const reference = (value) => (value instanceof Ref ? value : mismatch(value));
const divisor = (value) => (number(value).sign ? number(value) : fail(new Misfire()));
const count = (length) => new Fraction(length);

/** A list, or the names in a set of fields. */
export function items(value) {
  if (Array.isArray(value)) return value;
  return value instanceof Record ? [...value.values.keys()] : mismatch(value);
}

/** A text or a list that has just been made. */
export function limited(value) {
  const length = isString(value) ? letters(value).length : size(value) - 1;
  return length > MAX_SIZE ? fail(new OverLimit()) : value;
}

function dice(value, usualDie = null) {
  if (isDice(value)) return value.typedAs(null);
  if (!isString(value)) return new Dice({ fixed: whole(value), usualDie });
  return parseDice(value, usualDie) ?? fail(new Misfire());
}

function add(one, other, sign = 1n) {
  if (isNumber(one) && isNumber(other)) return exact(number(one).plus(number(other).times(count(sign))));
  const both = (is) => is(one) && is(other);
  if (both((value) => isDice(value) || value?.isWhole)) return dice(one).plus(dice(other).times(sign));
  if (sign > 0n && both(isText)) return limited(text(one) + text(other));
  return sign > 0n && both(Array.isArray) ? limited(one.concat(other)) : mismatch(one, other);
}

function multiply(one, other) {
  if (isDice(one) && other?.isWhole) return one.times(whole(other));
  if (isDice(other) && one?.isWhole) return other.times(whole(one));
  return exact(number(one).times(number(other)));
}

function power(given, exponent) {
  const [base, times] = [number(given), whole(exponent)];
  const steps = times < 0n ? -times : times;
  const isSmall = base.isWhole && base.abs().above <= 1n;
  if (steps > 400n && !isSmall) throw new OverLimit();
  const { above, below } = times < 0n ? ONE.over(divisor(base)) : base;
  const fewer = steps > 400n ? 2n + (steps % 2n) : steps;
  return exact(new Fraction(above ** fewer, below ** fewer));
}

const isDiceText = (value) => isString(value) && /d/i.test(value) && Boolean(parseDice(value));

/** What puts values in order: numbers as they are, dice by their mean, and texts as names are sorted. */
export function orderKeys(values) {
  if (values.every(isNumber)) return values.map(number);
  const firstDice = values.find(isDice);
  const mayBeDice = (value) => isDice(value) || isString(value) || isNumber(value);
  if (values.every(firstDice ? mayBeDice : isDiceText))
    return values.map((value) =>
      isNumber(value) ? number(value) : dice(value, firstDice?.usualDie).stats.mean,
    );
  if (values.every(isString)) return values;
  const isAlike = [isNumber, isString, isDice].find((is) => is(values[0]));
  return mismatch(values[0], isAlike ? values.find((value) => !isAlike(value)) : values[0]);
}

export const compareKeys = (one, other) =>
  isString(one) ? Math.sign(compareNames(one, other)) : one.compare(other);

const order = (one, other) => compareKeys(...orderKeys([one, other]));

const has = (list, name) =>
  isText(list) ? text(list).includes(text(name)) : items(list).some((item) => equal(item, name));

const extreme = (sign) => (list) => {
  const keys = orderKeys(items(list));
  if (!keys.length) lacks("a list that it needs is empty");
  const best = keys.reduce(
    (found, key, place) => (compareKeys(key, keys[found]) === sign ? place : found),
    0,
  );
  return items(list)[best];
};

function range(first, second, third) {
  const [start, stop, step] =
    second === null ? [0n, whole(first), 1n] : [whole(first), whole(second), whole(divisor(third))];
  const found = [];
  for (let at = start; (step > 0n ? at < stop : at > stop) && found.length <= MAX_SIZE; at += step) {
    found.push(count(at));
  }
  return limited(found);
}

/** A text that is the same for two values where `unique` takes them for one. */
function mark(value) {
  if (value instanceof Record) return `{${mark([...value.values])}}`;
  if (Array.isArray(value)) return `[${value.map(mark)}]`;
  if (value instanceof Ref) {
    const { slugs, version } = value.entry;
    return version ? `${mark(slugs[0])}~${mark(version)}` : mark(slugs[0]);
  }
  if (isDice(value)) return `<${value.rolled}>`;
  return value instanceof Fraction ? `${value}` : JSON.stringify(value);
}

function unique(list) {
  const kept = new Map();
  for (const item of items(list)) if (!kept.has(mark(item))) kept.set(mark(item), item);
  return [...kept.values()];
}

function index(list, item) {
  const place = items(list).findIndex((each) => equal(each, item));
  return place < 0 ? lacks(`“${toText(item)}” is not in a list that it needs`) : count(place);
}

function join(list, separator) {
  if (items(list).length * letters(text(separator)).length > 2 * MAX_SIZE) throw new OverLimit();
  return limited(items(list).map(toText).join(text(separator)));
}

function plural(many, one, several) {
  const word = equal(number(many), ONE) ? one : (several ?? `${text(one)}s`);
  return limited(`${toText(number(many))} ${text(word)}`);
}

/** What a reference is listed with. */
function bracket(item, asCount) {
  const { bracket: value, counted, entry, usualDie } = reference(item);
  const takes = counted ? "count" : entry.takes;
  if (value === null && (asCount || counted)) return ONE;
  if (value === null && !takes) lacks(`${entry.name} has no value`);
  if (!takes || !fitsBrackets(value ?? "", takes, usualDie))
    lacks(`${entry.name} is listed with a mistake`, "mistake");
  if (takes === "text") return value;
  return takes === "dice" ? dice(value, usualDie) : new Fraction(value);
}

const choose = (from, many) =>
  many ? (choose(from, many - 1) * BigInt(from - many + 1)) / BigInt(many) : 1n;

/** Each `total` of the dice that are kept, with its `chance`. Faces are dealt out from the best down. */
export function rolls(spend, given, many, best, worst) {
  const faces = items(given).map(number);
  faces.sort((one, other) => (worst === null ? other.compare(one) : one.compare(other)));
  const dice = Number(whole(many));
  const kept = best === null && worst === null ? dice : Number(whole(worst ?? best));
  if (!faces.length || Math.min(dice, kept) < 0 || (best !== null && worst !== null)) throw new Misfire();
  spend(dice);
  const every = power(count(faces.length), many);
  const cost = faces.every(({ isWhole }) => isWhole) ? 1 : FRACTION_COST;
  let ways = [{ dealt: 0, total: ZERO, many: 1n }];
  faces.forEach((face, place) => {
    const isLast = place === faces.length - 1;
    const next = new Map();
    for (const { dealt, total, many } of ways) {
      spend(cost * (isLast ? 1 : dice - dealt + 1));
      for (let more = isLast ? dice - dealt : 0; more <= dice - dealt; more++) {
        const sum = exact(total.plus(face.times(count(Math.max(0, Math.min(more, kept - dealt))))));
        const key = `${dealt + more} ${sum}`;
        const added = many * (isLast ? 1n : choose(dice - dealt, more));
        next.set(key, { dealt: dealt + more, total: sum, many: (next.get(key)?.many ?? 0n) + added });
      }
    }
    ways = [...next.values()];
  });
  ways.sort((one, other) => one.total.compare(other.total));
  const row = ({ total, many }) => ({ total, chance: exact(count(many).over(every)) });
  return limited(ways.map((way) => new Record(Object.entries(row(way)))));
}

function typed(value) {
  const words = (Array.isArray(value) ? value : [value]).map((item) => {
    const word = item instanceof Ref ? item.entry.slugs[0] : toText(item);
    return `\`${shortened(word, 60).replaceAll("\n", " ")}\``;
  });
  return listing(words.length > 20 ? [...words.slice(0, 20), `${words.length - 20} more`] : words, "or");
}

/** The ways to write a value in a sentence, other than as an amount: `{bonus:sign}`. */
const STYLES = {
  sign: (value) => (number(value).sign < 0 ? "" : "+") + toText(number(value)),
  fraction: (value) => `${number(value)}`,
  chance: (value) => formatChance(number(value)),
  title: (value) => toText(value).split(/[- ]/).map(capitalised).join(" "),
  and: (list) => listing(items(list).map(toText), "and"),
  or: (list) => listing(items(list).map(toText), "or"),
  typed,
};

/** A formula calls these by their keys. */
export const FUNCTIONS = {
  min: extreme(-1),
  max: extreme(1),
  sum: (list) => items(list).reduce((sum, item) => add(sum, item), ZERO),
  abs: (value) => number(value).abs(),
  floor: (value) => number(value).floor(),
  ceil: (value) => number(value).negated().floor().negated(),
  round: (value, places) => exact(number(value).rounded(power(count(10), count(-whole(places))))),
  len: (list) => count((isText(list) ? letters(text(list)) : items(list)).length),
  count: (list, item) =>
    count(
      items(list).filter((each) => (item === null ? each !== false && each !== null : equal(each, item)))
        .length,
    ),
  range,
  list: items,
  unique,
  index,
  has,
  text: (value) => limited(toText(value)),
  join,
  split: (all, separator) => limited(text(separator) ? text(all).split(text(separator)) : letters(text(all))),
  same: (one, other) => fold(toText(one)) === fold(toText(other)),
  plural,
  count_of: (item) => bracket(item, true),
  value_of: (item) => bracket(item, false),
  kind_of: (item) => reference(item).entry.id.split("/")[1],
};

export const OPERATORS = {
  "+": (one, other) => add(one, other),
  "-": (one, other) => add(one, other, -1n),
  "*": multiply,
  "/": (one, other) => exact(number(one).over(divisor(other))),
  "//": (one, other) => exact(number(one).over(divisor(other)).floor()),
  "%": (one, other) =>
    exact(number(one).minus(number(one).over(divisor(other)).floor().times(number(other)))),
  "**": power,
  "==": equal,
  "!=": (one, other) => !equal(one, other),
  "<": (one, other) => order(one, other) < 0,
  "<=": (one, other) => order(one, other) <= 0,
  ">": (one, other) => order(one, other) > 0,
  ">=": (one, other) => order(one, other) >= 0,
  in: (item, list) => has(list, item),
  "not in": (item, list) => !has(list, item),
  "as dice": (value, usualDie) => dice(value, usualDie?.toNumber()),
  "without null": (list) => list.filter((item) => item !== null),
  ...Object.fromEntries(Object.entries(STYLES).map(([style, write]) => [`:${style}`, write])),
};
