// An entry with modifiers, in the form that `cards.py` gives one without. What they leave alone stays as it is there.

import { checkEntry } from "../checks/entries.js";
import { traitsOf } from "../checks/relations.js";
import { factsOf } from "../display/facts.js";
import { present } from "../display/values.js";
import { runOn } from "../formulas/runner/run.js";
import { sharesOf } from "../model/bundles.js";
import { notationOf } from "../model/notation.js";
import { same } from "../schema/shapes.js";
import { withFields } from "../views/entries.js";
import { applyTicks, askedFor, modifierById, modifierOf, nextValue } from "../views/modifiers.js";
import { amountsOf, statOf } from "./cards.js";

/** The same entry as other rules have it, a kit's or a calculator's, but with the modifiers. */
function laidOver({ rules, entry, start }, other, name) {
  const kept = Object.entries(other.fields).filter(([key]) => !Object.hasOwn(start.fields, key));
  const fields = { ...Object.fromEntries(kept), ...entry.fields };
  // Its totals are added up afresh, so that one that it leaves unknown goes by this name.
  const named = withFields(rules, entry, entry.typed);
  named.name = name;
  return { ...other, name, fields, totals: named.totals, shares: sharesOf(runOn(rules, named)) };
}

function outcomeOf(rules, id, ticks) {
  const start = rules.entries[id];
  const { entry, steps } = applyTicks(rules, start, ticks);
  return { rules, start, entry, steps, facts: factsOf(rules, entry) };
}

/** A stat is house where the book's entry and modifiers alone give another. So is each item that they lack. */
function houseMarks(key, facts, stated, old) {
  const [fact, book] = [facts.get(key), stated?.facts.get(key)];
  const isAsStated = () => notationOf(stated.rules).areEqual(fact?.raw, book?.raw, fact?.shape ?? {});
  // A variant in the book may have a house modifier already, which its page has marked.
  const wasMarked = old?.house && stated?.start.has?.some(([id]) => modifierById(stated.rules, id)?.house);
  if (wasMarked) return { house: true };
  if (stated && (fact?.text === book?.text || isAsStated())) return { house: false };
  const unmarked = old?.house && !old.partly ? null : old;
  const own = (book ?? unmarked)?.pieces?.filter(([, , house]) => !house);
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

/** What the modifiers break, or keep from being checked, that was not so without them. */
function newProblems({ rules, start, entry, steps }) {
  const [was, now] = [checkEntry(rules, { ...start, name: entry.name }), checkEntry(rules, entry)];
  return {
    problems: now.problems.filter(({ message }) => !was.problems.some((each) => each.message === message)),
    skipped: [
      ...steps.flatMap(({ skipped }) => skipped ?? []),
      ...now.skipped.filter((one) => !was.skipped.some((each) => same(each, one))),
    ],
  };
}

/** `rulesFor` gives the rules with house content or without. `ticks` are `[name, value]`. */
export function modifiedCard(rulesFor, card, ticks) {
  const outcome = outcomeOf(rulesFor(), card.id, ticks);
  const { rules, start, entry, steps } = outcome;
  const book = rulesFor(false);
  const bookTicks = ticks.filter(([name]) => !modifierOf(book, name)?.house);
  const stated = book.entries[card.id]?.typed && outcomeOf(book, card.id, bookTicks);
  const { stats, changes } = statsOf(outcome, card, stated);
  const taken = steps.filter(({ refusal }) => !refusal);
  const unsaid = taken.filter(({ renames }) => !renames).map(({ called }) => called);
  const name = entry.name + (unsaid.length ? ` (${unsaid.join(", ")})` : "");
  const isHouse = (key) => stats.find((stat) => stat.key === key)?.house;
  const rewritten = ["summary", "text"].filter((key) => entry.typed[key] !== start.typed[key]);
  const shown = (key) => present(runOn(rules, entry), entry.typed[key] ?? "", {});
  const prose = rewritten.map((key) => [key, shown(key).text]);
  if (rewritten.includes("text")) prose.push(["blocks", shown("text").blocks]);
  const traits = traitsOf(rules, entry);
  const lost = changes.filter(({ gone, key }) => gone && entry.unknown.includes(key));
  return {
    ...card,
    ...newProblems(outcome),
    name,
    ...Object.fromEntries(prose),
    rewritten,
    named: traits.map(({ id }) => id),
    stats,
    changes,
    steps,
    askedAt: (place) => askedFor(rules, steps[place].before, steps[place].modifier),
    nextValue: (modifier) => nextValue(rules, entry, modifier),
    taken: taken.map(({ called }) => called),
    hasHouseModifier: taken.some(({ modifier }) => modifier.house),
    traits: traits.flatMap(({ name, rule, id }) => (rule ? [[name, rule, id]] : [])),
    wanted: [
      ...card.wanted.filter((label) => !stats.some((stat) => stat.label === label)),
      ...lost.map(({ label }) => label),
    ],
    amounts: amountsOf(rules, entry, card.deck.totals, isHouse),
    modify(other, isStated) {
      if (isStated) return stated ? laidOver(stated, other, name) : other;
      const kept = (other.house ?? []).filter((key) => !changes.some((change) => change.key === key));
      const house = changes.filter((change) => change.house).map(({ key }) => key);
      return { ...laidOver(outcome, other, name), house: [...kept, ...house] };
    },
  };
}
