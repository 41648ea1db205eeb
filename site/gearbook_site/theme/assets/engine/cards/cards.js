// An entry that the browser has made, in the form that `cards.py` gives one of the catalog's.
import { traitsOf } from "../checks/relations.js";
import { present } from "../display/values.js";
import { runOn } from "../views/modifiers.js";
import { amountOf, factsOf, statOf } from "./modified-cards.js";

const [SHORT, MOST_LARGE] = [14, 6];

export const isShort = ({ text, rows, worded }) => text.length <= SHORT && !rows && !worded;

/** The browser reads no Markdown, so a text only loses the ends of its wrapped lines, and its links' brackets. */
const unwrapped = (text) =>
  text.replace(/(?<=\S)\n *(?=[\p{L}([“"])/gu, " ").replace(/\[\[[^\]|]*\|([^\]]*)\]\]/g, "$1");

/** `facts` are as `factsOf` gives them, and `shares` is what one of it adds to each of a kit's totals. */
export function cardOf(rules, entry) {
  const [facts, { columns, deck }] = [factsOf(rules, entry), rules.kinds[entry.schema]];
  const stats = [...facts.values()].map((fact) => statOf(fact, null, facts));
  const short = stats.filter((stat) => isShort(stat) && !stat.derived && stat.rest !== "");
  const large = short.filter(({ key }) => short.length <= MOST_LARGE || columns.includes(key));
  for (const stat of large.slice(0, MOST_LARGE)) stat.large = true;
  const words = (key) => (key in entry.typed ? present(runOn(rules, entry), entry.typed[key], {}).text : "");
  const totals = Object.keys(deck.totals ?? {}).map((key) => [
    key,
    ...amountOf({ rules, entry, facts }, key),
  ]);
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
