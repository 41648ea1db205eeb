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
import { amountsOf, statOf, usesOf } from "./cards.js";
import { HOUSE, joined } from "./marks.js";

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

/** The entry beneath each layer of packs, with those of the ticked modifiers that are there. */
function layersOf(rulesFor, id, ticks) {
  return rulesFor.beneath().map(([mark, rules]) => {
    const own = ticks.filter(([name]) => modifierOf(rules, name)?.mark !== HOUSE);
    return { mark, stated: rules.entries[id]?.typed && outcomeOf(rules, id, own) };
  });
}

function isAsStated(key, fact, stated) {
  const book = stated.facts.get(key);
  return (
    fact?.text === book?.text || notationOf(stated.rules).areEqual(fact?.raw, book?.raw, fact?.shape ?? {})
  );
}

/** A stat has the mark of the topmost packs without which it would be another. So has each item of a list. */
function marksFor(key, facts, layers, old) {
  const fact = facts.get(key);
  const [{ stated: own }] = layers;
  // A variant in the book may have a house modifier already, which its page has marked.
  const hasHouseModifier = own?.start.has?.some(([id]) => modifierById(own.rules, id)?.mark === HOUSE);
  if (old?.mark === HOUSE && hasHouseModifier) return { mark: HOUSE };
  const differing = layers.filter(({ stated }) => !stated || !isAsStated(key, fact, stated));
  if (!differing.length) return { mark: "" };
  const [{ mark, stated }] = differing;
  const unmarked = old?.mark && !old.partly ? null : old;
  const plain = (stated?.facts.get(key) ?? unmarked)?.pieces?.filter(([, , each]) => !each);
  if (!plain || fact?.form !== "list") return { mark };
  const lacks = (pieces, words) => !pieces?.some(([each]) => each === words);
  function markOf(words) {
    if (/^[,;] $/.test(words)) return "";
    if (lacks(plain, words)) return mark;
    return (
      differing.find((layer) => layer.stated && lacks(layer.stated.facts.get(key)?.pieces, words))?.mark ?? ""
    );
  }
  const pieces = fact.pieces.map(([words, id]) => [words, id, markOf(words)]);
  return { mark, partly: pieces.some(([, , each]) => each), pieces };
}

/** `changes` has each stat that differs, with what it `was`. One that is `gone` is no longer among `stats`. */
function statsOf({ rules, start, entry, facts }, card, layers) {
  const before = factsOf(rules, start);
  const olds = new Map(card.stats.map((stat) => [stat.key, stat]));
  const differs = (key) => facts.get(key)?.text !== before.get(key)?.text;
  const changes = [];
  const stats = [...facts].flatMap(([key, fact]) => {
    const old = olds.get(key);
    if (!differs(key) && ![fact.shape.repeats].flat().some(differs)) return old ?? [];
    const stat = { ...statOf(fact, old, facts), ...marksFor(key, facts, layers, old) };
    changes.push({ ...stat, was: old, isSame: !differs(key) });
    return stat;
  });
  for (const was of card.stats.filter(({ key }) => differs(key) && !facts.has(key))) {
    const text = was.derived || entry.unknown.includes(was.key) ? "Not known" : "None";
    changes.push({
      key: was.key,
      label: was.label,
      text,
      ...marksFor(was.key, facts, layers),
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

/** `rulesFor` is as `rulesOf` gives it. `ticks` are `[name, value]`. */
export function modifiedCard(rulesFor, card, ticks) {
  const outcome = outcomeOf(rulesFor(), card.id, ticks);
  const { rules, start, entry, steps } = outcome;
  const layers = layersOf(rulesFor, card.id, ticks);
  const { stats, changes } = statsOf(outcome, card, layers);
  const taken = steps.filter(({ refusal }) => !refusal);
  const unsaid = taken.filter(({ renames }) => !renames).map(({ called }) => called);
  const name = entry.name + (unsaid.length ? ` (${unsaid.join(", ")})` : "");
  const markOf = (key) => stats.find((stat) => stat.key === key)?.mark;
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
    modifiersMark: joined(taken.map(({ modifier }) => modifier.mark)),
    traits: traits.flatMap(({ name, rule, id }) => (rule ? [[name, rule, id]] : [])),
    wanted: [
      ...card.wanted.filter((label) => !stats.some((stat) => stat.label === label)),
      ...lost.map(({ label }) => label),
    ],
    amounts: amountsOf(rules, entry, card.deck.totals, markOf),
    uses: usesOf(rules, entry, markOf),
    modify(other, depth) {
      if (depth) {
        const { stated } = layers[depth - 1];
        return stated ? laidOver(stated, other, name) : other;
      }
      const kept = (other.house ?? []).filter((key) => !changes.some((change) => change.key === key));
      const house = changes.filter((change) => change.mark === HOUSE).map(({ key }) => key);
      return { ...laidOver(outcome, other, name), house: [...kept, ...house] };
    },
  };
}
