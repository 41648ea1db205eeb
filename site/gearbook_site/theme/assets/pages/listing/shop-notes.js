// What is said of a shop: its total, why it is short of what was asked for, and what has left it since.
import { addressOf, count } from "../common/page.js";
import { oneOfEach } from "../common/picks.js";
import { make } from "../common/tips.js";
import { lookUp } from "../decks/decks.js";
import { setMark } from "../decks/stat-text.js";

/** Text and elements. Nothing if no price is known. */
export function totalOf(rows, prices) {
  const { amount, known, mark } = prices.total(rows);
  if (!known) return [];
  const sum = setMark(make("span", { textContent: prices.format(amount) }), mark);
  const unpriced = rows.length - known;
  return unpriced ? ["Total ", sum, `, and ${unpriced} with no known price.`] : ["Total ", sum, "."];
}

/** A price may have risen since the shop was picked. */
export function whatIsLeft(rows, budget, prices) {
  const { amount, known } = prices.total(rows);
  if (rows.length && !known) return "";
  const left = budget.minus(amount);
  if (left.sign < 0) return ` That is ${prices.format(left.abs())} over ${prices.format(budget)}.`;
  const words = `${prices.format(left)} left of ${prices.format(budget)}.`;
  return known < rows.length ? ` At most ${words}` : ` ${words}`;
}

export function leftOut(passed, prices) {
  const unpriced = passed.filter((row) => !prices.of(row)).length;
  return unpriced ? `${count(unpriced, "entry was", "entries were")} left out with no known price.` : "";
}

export function shortfall(picked, { number, budget }) {
  if (!number || picked >= number) return "";
  const reason = budget ? "the budget allowed" : "the table had";
  return `Of the ${number.toLocaleString("en")} asked for, ${reason} only ${picked}.`;
}

/** Why nothing could be picked from the rows that `passed` the filters. */
export function whyNothing(passed, budget, prices) {
  if (!passed.length) return "The table has no rows to pick from.";
  const amounts = passed.flatMap((row) => prices.of(row)?.amount ?? []);
  if (!amounts.length) return "None of these has a known price. Ask for a number of them instead.";
  const [cheapest] = amounts.sort((a, b) => a.compare(b));
  const words = `Nothing here costs ${prices.format(budget)} or less. The cheapest is ${prices.format(cheapest)}.`;
  return `${words} ${leftOut(passed, prices)}`.trim();
}

/** Text and elements, about the picks that the table lacks. Of one that is gone, only the id is left to name it by. */
export async function whatIsGone(ids) {
  const { entries, missing, withdrawn, hidden } = await lookUp(oneOfEach(ids));
  const names = missing.map(([id]) => id.split("/").at(-1).replaceAll("-", " "));
  const sentences = [
    names.length ? `No longer in this catalog: ${names.join(", ")}.` : "",
    ...withdrawn.map((entry) => `${entry.name} is withdrawn by ${entry.withdrawn}.`),
    hidden,
  ];
  const moved = entries.flatMap(({ id, name, deck }) => [
    make("a", { href: addressOf(id), textContent: name }),
    ` is now under ${deck.kind}, and is not counted here. `,
  ]);
  return [...moved, sentences.filter(Boolean).join(" ")];
}
