// An entry that the browser has made, in the form that `cards.py` gives one of the catalog's.
import { traitsOf } from "../checks/relations.js";
import { factsOf, onlyRepeats } from "../display/facts.js";
import { present } from "../display/values.js";
import { runOn } from "../formulas/runner/run.js";
import { withWordsOf } from "../markdown/prose.js";
import { shareOf } from "../model/bundles.js";
import { narrowed, own, titleOf } from "../schema/shapes.js";
import { HOUSE } from "./marks.js";

const [SHORT, MOST_LARGE] = [14, 6];

export const isShort = ({ text, rows, worded }) => text.length <= SHORT && !rows && !worded;

/** A fact as a card has it. `old` is the same stat before it was changed, if there was one. */
export function statOf(fact, old, facts) {
  const { key, label, text, pieces, rows, derived } = fact;
  const isBrief = !derived && text.length <= 40 && !text.includes(": ");
  const stat = { key, label, text, pieces, derived, large: old?.large, rows: isBrief ? undefined : rows };
  stat.worded = fact.form === "sentence" || fact.isWorded;
  if (fact.blocks) stat.blocks = fact.blocks;
  if (onlyRepeats(fact, facts)) stat.rest = "";
  return stat;
}

/** What one of an entry adds to each of a deck's totals. `markOf` gives a stat's mark, by its key. */
export function amountsOf(rules, entry, totals, markOf) {
  const amounts = Object.keys(totals).flatMap((key) => {
    const { known, lacking, isTotal, hasNegative } = shareOf(runOn(rules, entry), key);
    if (!known && !lacking.length) return [];
    const isWhole = !lacking.length;
    const total = isWhole ? `total_${key}` : `total_${key}_at_least`;
    const stat = isTotal ? total : key;
    return [[key, { known: `${known ?? 0}`, isWhole, hasNegative, stat, mark: known && markOf(stat) }]];
  });
  return Object.fromEntries(amounts);
}

/** Each field that a loadout ticks off, with the `most` that one copy has. One that is unknown is absent. */
export function usesOf(rules, entry, markOf) {
  const { fields = [] } = narrowed(rules.kinds[entry.schema].shape, entry.typed);
  return fields.flatMap(([key, shape]) => {
    const most = own(entry.typed, key) ?? shape.usual;
    const isKnown = Number.isInteger(most) && !entry.unknown?.includes(key);
    return shape.counter && isKnown && most > 0
      ? { key, label: titleOf(shape, key), most, mark: markOf(key) }
      : [];
  });
}

/** `facts` are as `factsOf` gives them. */
export function cardOf(given, entry) {
  const rules = withWordsOf(given, entry);
  const [facts, { columns, deck }] = [factsOf(rules, entry), rules.kinds[entry.schema]];
  const stats = [...facts.values()].map((fact) => statOf(fact, null, facts));
  const short = stats.filter((stat) => isShort(stat) && !stat.derived && stat.rest !== "");
  const large = short.filter(({ key }) => short.length <= MOST_LARGE || columns.includes(key));
  for (const stat of large.slice(0, MOST_LARGE)) stat.large = true;
  const shown = (key) =>
    key in entry.typed ? present(runOn(rules, entry), entry.typed[key], {}) : { text: "" };
  return {
    facts,
    stats,
    name: shown("name").text,
    summary: shown("summary").text,
    text: shown("text").text,
    blocks: shown("text").blocks,
    traits: traitsOf(rules, entry).flatMap(({ name, rule, id }) => (rule ? [[name, rule, id]] : [])),
    wanted: [],
    amounts: amountsOf(rules, entry, deck.totals ?? {}, () => HOUSE),
    uses: usesOf(rules, entry, () => ""),
  };
}
