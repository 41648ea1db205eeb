// How an entry's fields agree with each other, with the game's units and with the entries that they name.
import { formatAmount } from "../base/amounts.js";
import { DICE_PATTERN, parseDice } from "../base/dice.js";
import { Fraction } from "../base/fractions.js";
import { BRACKETS, fitsBrackets, TAKES } from "../base/references.js";
import { listing } from "../base/words.js";
import { runOn } from "../formulas/runner/run.js";
import { referent } from "../model/entry-index.js";
import { fieldOf, isMapping, same, shapeAt, walk } from "../schema/shapes.js";
import { clash } from "../views/modifiers.js";
import { errorAt, quoted, subjectAt, titleAt } from "./fields.js";

const valuesOf = (rules, entry) => [...walk(entry.typed, rules.kinds[entry.schema].shape)];

/** Everything that an entry names in its `x-ref` fields. */
function referencesOf(rules, entry) {
  return valuesOf(rules, entry).flatMap(([raw, shape, trail]) => {
    if (!shape.ref || typeof raw !== "string") return [];
    const [target, value] = referent(runOn(rules, entry), raw, shape);
    return { trail, shape, raw, value, target };
  });
}

/** What it lists as its own traits, which a bundle's contents are not. */
const traitsAmong = (references) => references.filter(({ target, shape }) => target && !shape.counts);

export function traitsOf(rules, entry) {
  return [...new Set(traitsAmong(referencesOf(rules, entry)).map(({ target }) => target))];
}

function* ofReference({ trail, shape, raw, value, target }, root, usualDie) {
  if (!target) yield errorAt(trail, `${subjectAt(root, trail)} cannot be ${quoted(raw)}`, "choose another");
  else if (shape.counts) {
    if (!BRACKETS.count.test(value ?? "1"))
      yield errorAt(trail, `${quoted(value)} is not a count`, "write 1 or more");
  } else if (!target.takes) {
    if (value !== null) yield errorAt(trail, `${target.name} takes no value`);
  } else if (!fitsBrackets(value ?? "", target.takes, usualDie)) {
    yield errorAt(trail, `${target.name} takes ${TAKES[target.takes]}`);
  }
}

/** What each trait `requires`, `needs` and `excludes`. */
function* ofTraits(rules, { typed, faulty = [] }, references, root) {
  const traits = traitsAmong(references);
  const ids = traits.map(({ target }) => target.id);
  // A name that finds nothing, or a list that has a mistake, may be the very thing that is required.
  const namesEntries = ({ ref, item }) => ref || item?.ref;
  const isSure =
    references.every(({ target }) => target) && !faulty.some((key) => namesEntries(fieldOf(root, key)));
  for (const [place, { trail, target }] of traits.entries()) {
    const lacking = (target.requires ?? []).filter((id) => !ids.includes(id));
    if (isSure && lacking.length) {
      const names = lacking.map((id) => rules.entries[id].name);
      yield errorAt(trail, `${target.name} requires ${listing(names, "and")}`);
    }
    const absent = (target.needs ?? []).filter((key) => !Object.hasOwn(typed, key) && !faulty.includes(key));
    if (absent.length && !typed.incomplete) {
      const titles = absent.map((key) => titleAt(root, [key]));
      yield errorAt(trail, `${target.name} needs a value for ${listing(titles, "and")}`);
    }
    const rival = traits.slice(0, place).find((each) => each.target !== target && clash(each.target, target));
    if (rival) yield errorAt(trail, `${target.name} cannot go with ${rival.target.name}`);
  }
}

/** The `limit` that an `x-at-most` leads to, with the `owner` that has it and its trail there. */
function limitOf(rules, entry, trail, way) {
  let at = trail.slice(
    0,
    trail.findLastIndex((step) => typeof step === "string"),
  );
  let limit = at.reduce((holder, step) => holder[step], entry.typed);
  let owner = entry;
  for (const key of way.split(".")) {
    if (typeof limit === "string") {
      owner = referencesOf(rules, owner).find((each) => same(each.trail, at))?.target;
      if (!owner) return {};
      [limit, at] = [owner.typed, []];
    }
    at = [...at, key];
    const usual = shapeAt(rules.kinds[owner.schema]?.shape ?? {}, at).default;
    limit = isMapping(limit) && Object.hasOwn(limit, key) ? limit[key] : usual;
    if (at.length === 1 && owner.faulty?.includes(key)) return {};
  }
  return { limit, owner, at };
}

function* ofMaximum(rules, entry, [raw, shape, trail], root) {
  const { limit, owner, at } = limitOf(rules, entry, trail, shape["at-most"]);
  const [size, most] = [raw, limit].map((each) => (Array.isArray(each) ? each.length : each));
  if (typeof size !== "number" || typeof most !== "number" || size <= most) return;
  const title = titleAt(rules.kinds[owner.schema]?.shape ?? {}, at);
  const source = owner === entry ? title : `${title} of ${owner.name}`;
  const has = Array.isArray(raw) ? `has ${size} item${size === 1 ? "" : "s"}` : `is ${size}`;
  yield errorAt(trail, `${subjectAt(root, trail)} ${has}, but ${source} allows at most ${most}`, shape.help);
}

function* ofAmount(run, [raw, { measure }, trail], root) {
  const units = run.units(measure);
  if (!units || run.notation.amount(raw, measure)) return;
  const example = formatAmount(new Fraction(2), units);
  const help = /\d,\d/.test(raw)
    ? "write decimals with a point"
    : `write a number and a unit, such as ${example}`;
  yield errorAt(trail, `${subjectAt(root, trail)} must be an amount, not ${quoted(raw)}`, help);
}

/** The schema has refused what is dice in no game. */
function* ofDice(run, [raw, , trail], root) {
  if (!DICE_PATTERN.test(raw) || run.notation.dice(raw)) return;
  const [message, help] = parseDice(raw, 6)
    ? ["does not say how many sides the dice have", "write that after the d, as in 2d6"]
    : ["has too many dice", "write it more simply"];
  yield errorAt(trail, `${subjectAt(root, trail)} ${message}`, help);
}

export function* relationProblems(rules, entry) {
  const root = rules.kinds[entry.schema].shape;
  for (const value of valuesOf(rules, entry).slice(1)) {
    const [raw, shape] = value;
    if (shape["at-most"]) yield* ofMaximum(rules, entry, value, root);
    if (typeof raw !== "string") continue;
    if (shape.measure) yield* ofAmount(runOn(rules, entry), value, root);
    else if (shape.format === "dice") yield* ofDice(runOn(rules, entry), value, root);
  }
  const references = referencesOf(rules, entry);
  for (const reference of references) yield* ofReference(reference, root, rules.notation.usualDie);
  yield* ofTraits(rules, entry, references, root);
}
