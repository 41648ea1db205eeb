// An entry with modifiers, in the form that `cards.py` gives one without. What they leave alone stays as it is there.

import { Fraction } from "../base/fractions.js";
import { broken } from "../checks/entries.js";
import { traitsOf } from "../checks/relations.js";
import { present, titleOf } from "../display/values.js";
import { asTyped, fieldOf, given, keysOf, same, walk } from "../schema/shapes.js";
import { derived, modified, runOn } from "../views/modifiers.js";

/** Its fields and derived stats by key, in the order in which they are shown. */
export function factsOf(rules, entry) {
  const [run, kind] = [runOn(rules, entry), rules.kinds[entry.schema]];
  const [whole, facts] = [given(kind.shape, entry.typed), new Map()];
  const add = (key, raw, shape, value, more) =>
    facts.set(key, {
      ...present(run, raw, shape),
      key,
      label: titleOf(shape, key),
      raw,
      shape,
      value,
      ...more,
    });
  for (const key of [...keysOf(whole), ...Object.keys(entry.typed)]) {
    if (!Object.hasOwn(entry.typed, key) || kind.unshown.includes(key)) continue;
    const kin = ["requires", "excludes"].includes(key) && { item: { ref: [entry.id.split("/")[1]] } };
    add(key, entry.typed[key], { ...fieldOf(whole, key), ...kin }, run.decode(entry.fields[key]));
  }
  for (const [name, value, shape] of derived(rules, entry)) {
    add(facts.has(name) ? `${name}-derived` : name, asTyped(run, value, shape, true), shape, value, {
      derived: true,
    });
  }
  return new Map([...kind.columns.filter((key) => facts.has(key)).map((key) => [key, null]), ...facts]);
}

/** Whether a fact says nothing but what those that it `x-repeats` do. */
function repeats(fact, facts) {
  const terms = ({ raw, shape }) =>
    [...walk(raw, shape)].flatMap(([leaf]) =>
      typeof leaf === "object" ? [] : (`${leaf}`.toLowerCase().match(/[\p{L}\p{N}_]+(?:[./]\d+)*/gu) ?? []),
    );
  const others = [fact.shape.repeats].flat().flatMap((key) => facts.get(key) ?? []);
  const said = others.filter(
    ({ raw }) => typeof raw !== "number" || typeof fact.raw !== "number" || raw === fact.raw,
  );
  return said.length > 0 && terms(fact).every((term) => said.flatMap(terms).includes(term));
}

export function statOf(fact, old, facts) {
  const { key, label, text, pieces, rows, derived } = fact;
  const isBrief = !derived && text.length <= 40 && !text.includes(": ");
  const stat = { key, label, text, pieces, derived, large: old?.large, rows: isBrief ? undefined : rows };
  return {
    ...stat,
    worded: fact.form === "sentence" || fact.isWorded,
    ...(repeats(fact, facts) && { rest: "" }),
  };
}

/** How many its price and weight are for. */
function lotOf(rules, { schema, typed }) {
  const [key, shape] = rules.kinds[schema].shape.fields.find(([, { lot }]) => lot === true) ?? [];
  const size = key ? (typed[key] ?? shape.usual ?? 1) : 1;
  return Number.isInteger(size) && size > 0 ? new Fraction(size) : null;
}

/** What one of it adds to a total, and the fact that says so. */
export function amountOf({ rules, entry, facts }, key) {
  const names = [`${key}-derived`, key, `total_${key}`, `total_${key}_at_least`];
  const fact = names.map((name) => facts.get(name)).find((each) => each?.value instanceof Fraction);
  const lot = lotOf(rules, entry);
  return fact && lot ? [fact.value.over(lot), !fact.key.endsWith("_at_least"), fact] : [];
}

/** The same entry as other rules have it, a kit's or a calculator's, but with the modifiers. */
function laidOver(outcome, other, name) {
  const { entry, start } = outcome;
  const kept = Object.entries(other.fields).filter(([key]) => !Object.hasOwn(start.fields, key));
  const shares = Object.entries(other.shares ?? {}).map(([key, [known, lacker]]) => {
    const [amount, isWhole] = amountOf(outcome, key);
    if (!amount) return [key, known !== null || lacker ? [null, name] : [null]];
    return [key, isWhole ? [amount] : [amount, lacker ?? name]];
  });
  const fields = { ...Object.fromEntries(kept), ...entry.fields };
  return { ...other, name, fields, lacks: entry.lacks, shares: Object.fromEntries(shares) };
}

function outcomeOf(rules, id, ticks) {
  const start = rules.entries[id];
  const { entry, steps } = modified(rules, start, ticks);
  return { rules, start, entry, steps, facts: factsOf(rules, entry) };
}

const called = ({ modifier, value }) => `${modifier.name} ${value}`.trim();

/** A stat is house where the book's entry and modifiers alone give another. So is each item that they lack. */
function houseMarks(key, facts, stated, old) {
  const [fact, book] = [facts.get(key), stated?.facts.get(key)];
  if (stated && fact?.text === book?.text) return { house: false };
  const own = (book ?? (old?.house && !old.partly ? null : old))?.pieces?.filter(([, , house]) => !house);
  if (!own || fact?.form !== "list") return { house: true };
  const isOwn = (words) => /^[,;] $/.test(words) || own.some(([each]) => each === words);
  const pieces = fact.pieces.map(([words, id]) => [words, id, !isOwn(words)]);
  return { house: true, partly: pieces.some(([, , house]) => house), pieces };
}

/** `changes` has each stat that differs, with what it `was`. One that is `gone` is no longer among `stats`. */
function statsOf({ rules, start, entry, facts }, card, stated) {
  const before = factsOf(rules, start);
  const olds = new Map(card.stats.map((stat) => [stat.key, stat]));
  const differs = (key) => facts.get(key)?.text !== before.get(key)?.text;
  const changes = [];
  const stats = [...facts].flatMap(([key, fact]) => {
    const old = olds.get(key);
    if (!differs(key) && ![fact.shape.repeats].flat().some(differs)) return old ?? [];
    const stat = { ...statOf(fact, old, facts), ...houseMarks(key, facts, stated, old) };
    changes.push({ ...stat, was: old, isSame: !differs(key) });
    return stat;
  });
  for (const was of card.stats.filter(({ key }) => differs(key) && !facts.has(key))) {
    const text = was.derived || entry.unknown.includes(was.key) ? "Not known" : "None";
    changes.push({
      key: was.key,
      label: was.label,
      text,
      ...houseMarks(was.key, facts, stated),
      was,
      gone: true,
    });
  }
  return { stats, changes };
}

/** All that it breaks, for a reader: a built-in rule's help is about a file, and so is a number's last digit. */
function toldOf(rules, entry) {
  const [first, own] = [broken(rules, entry), rules.kinds[entry.schema].checks.map(({ rule }) => rule)];
  const rest = first.isUnfit ? broken(rules, entry, true) : { ...first, faults: [] };
  const brief = (fault) => ({ ...fault, message: fault.message.replace(/(\d\.\d{4})\d+/g, "$1"), help: "" });
  const faults = [...first.faults, ...rest.faults].map((each) =>
    own.includes(each.rule) ? each : brief(each),
  );
  return { faults, skipped: rest.skipped };
}

/** What the modifiers break, or keep from being checked, that was not so without them. */
function faultsOf({ rules, start, entry }) {
  const [was, now] = [toldOf(rules, { ...start, name: entry.name }), toldOf(rules, entry)];
  return {
    faults: now.faults
      .filter(({ message }) => !was.faults.some((each) => each.message === message))
      .map((fault) => ({ severity: "error", ...fault })),
    skipped: now.skipped.filter((one) => !was.skipped.some((each) => same(each, one))),
  };
}

/** `rulesFor` gives the rules with house content or without. `ticks` are `[name, value]`. */
export function modifiedCard(rulesFor, card, ticks) {
  const outcome = outcomeOf(rulesFor(), card.id, ticks);
  const { rules, start, entry, steps } = outcome;
  const book = rulesFor(false);
  const stated = book.entries[card.id]?.typed && outcomeOf(book, card.id, ticks);
  const { stats, changes } = statsOf(outcome, card, stated);
  const taken = steps.filter(({ refusal }) => !refusal);
  const unsaid = taken.filter(({ renames }) => !renames).map(called);
  const name = entry.name + (unsaid.length ? ` (${unsaid.join(", ")})` : "");
  const amounts = Object.keys(card.deck.totals).flatMap((key) => {
    const [amount, isWhole, fact] = amountOf(outcome, key);
    return amount ? [[key, [`${amount}`, isWhole, stats.find((stat) => stat.key === fact.key)?.house]]] : [];
  });
  const rewritten = ["summary", "text"].filter((key) => entry.typed[key] !== start.typed[key]);
  const prose = rewritten.map((key) => [key, present(runOn(rules, entry), entry.typed[key] ?? "", {}).text]);
  const traits = traitsOf(rules, entry);
  const lost = changes.filter(({ gone, key }) => gone && entry.unknown.includes(key));
  return {
    ...card,
    ...faultsOf(outcome),
    name,
    ...Object.fromEntries(prose),
    rewritten,
    named: traits.map(({ id }) => id),
    stats,
    changes,
    steps,
    taken: taken.map(called),
    hasHouseModifier: taken.some(({ modifier }) => !modifier.id.startsWith(`${card.deck.game}/`)),
    traits: traits.flatMap(({ name, rule, id }) => (rule ? [[name, rule, id]] : [])),
    wanted: [
      ...card.wanted.filter((label) => !stats.some((stat) => stat.label === label)),
      ...lost.map(({ label }) => label),
    ],
    amounts: Object.fromEntries(amounts),
    modify: (other, isStated) =>
      isStated && !stated ? other : laidOver(isStated ? stated : outcome, other, name),
  };
}
