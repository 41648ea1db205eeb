// An entry that the browser has made, in the form that `cards.py` gives one of the catalog's.
import { Fraction } from "../base/fractions.js";
import { traitsOf } from "../checks/relations.js";
import { factsOf, onlyRepeats } from "../display/facts.js";
import { present } from "../display/values.js";
import { runOn } from "../formulas/runner/run.js";
import { lotOf } from "../model/bundles.js";

const [SHORT, MOST_LARGE] = [14, 6];

export const isShort = ({ text, rows, worded }) => text.length <= SHORT && !rows && !worded;

/** The browser reads no Markdown, so a text only loses the ends of its wrapped lines, and its links' brackets. */
const unwrapped = (text) =>
  text.replace(/(?<=\S)\n *(?=[\p{L}([“"])/gu, " ").replace(/\[\[[^\]|]*\|([^\]]*)\]\]/g, "$1");

/** A fact as a card has it. `old` is the same stat before it was changed, if there was one. */
export function statOf(fact, old, facts) {
  const { key, label, text, pieces, rows, derived } = fact;
  const isBrief = !derived && text.length <= 40 && !text.includes(": ");
  const stat = { key, label, text, pieces, derived, large: old?.large, rows: isBrief ? undefined : rows };
  stat.worded = fact.form === "sentence" || fact.isWorded;
  if (onlyRepeats(fact, facts)) stat.rest = "";
  return stat;
}

/** What one of an entry adds to a total, whether that is all of it, and the fact that says so. */
export function shareOf({ rules, entry, facts }, key) {
  const names = [`${key}-derived`, key, `total_${key}`, `total_${key}_at_least`];
  const fact = names.map((name) => facts.get(name)).find((each) => each?.value instanceof Fraction);
  const lot = lotOf(rules, entry);
  return fact && lot ? [fact.value.over(lot), !fact.key.endsWith("_at_least"), fact] : [];
}

/** `facts` are as `factsOf` gives them, and `shares` is what one of it adds to each of a kit's totals. */
export function cardOf(rules, entry) {
  const [facts, { columns, deck }] = [factsOf(rules, entry), rules.kinds[entry.schema]];
  const stats = [...facts.values()].map((fact) => statOf(fact, null, facts));
  const short = stats.filter((stat) => isShort(stat) && !stat.derived && stat.rest !== "");
  const large = short.filter(({ key }) => short.length <= MOST_LARGE || columns.includes(key));
  for (const stat of large.slice(0, MOST_LARGE)) stat.large = true;
  const words = (key) => (key in entry.typed ? present(runOn(rules, entry), entry.typed[key], {}).text : "");
  const totals = Object.keys(deck.totals ?? {}).map((key) => [key, ...shareOf({ rules, entry, facts }, key)]);
  const known = totals.filter(([, amount]) => amount);
  return {
    facts,
    stats,
    name: words("name"),
    summary: words("summary"),
    text: unwrapped(words("text")),
    traits: traitsOf(rules, entry).flatMap(({ name, rule, id }) => (rule ? [[name, rule, id]] : [])),
    wanted: [],
    amounts: Object.fromEntries(known.map(([key, amount, isWhole]) => [key, [`${amount}`, isWhole, true]])),
    shares: Object.fromEntries(
      totals.map(([key, amount = null, isWhole]) => [key, isWhole ? [amount] : [amount, entry.name]]),
    ),
  };
}
