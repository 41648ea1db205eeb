// Adding up a loadout. What is unknown makes a total "at least" or unknown, and never counts as 0.
import { Fraction, ZERO } from "../../engine/base/fractions.js";
import { joined } from "../../engine/cards/marks.js";
import { formatFigure } from "../../engine/display/values.js";

/** What is unknown could lower a total as well as raise it, where anything may be negative. */
function totalInWords(amounts, field) {
  const sum = amounts.reduce((total, { known }) => total.plus(known), ZERO);
  const units = field.units.map(([name, worth]) => [name, Fraction.fromString(worth)]);
  const words = formatFigure(sum, field, units);
  if (amounts.every(({ isWhole }) => isWhole)) return words;
  const mayBeLess =
    field.mayBeNegative || amounts.some(({ known, hasNegative }) => hasNegative || known.sign < 0);
  return sum.sign && !mayBeLess ? `at least ${words}` : "unknown";
}

/** Each total of one game's entries, as `{key, label, text, mark}`. Fields are added only in the same unit. */
export function totals(entries) {
  // A thing that has no such stat adds nothing, and takes nothing from how sure the sum is.
  const parts = entries.flatMap(({ amounts, deck, count }) =>
    Object.entries(amounts).map(([key, amount]) => {
      const field = deck.totals[key];
      const known = Fraction.fromString(amount.known).times(new Fraction(count));
      return { ...amount, known, field, name: `${key} ${field.units[0]?.[0] ?? field.unit}` };
    }),
  );
  return [...new Set(parts.map(({ name }) => name))].map((name) => {
    const amounts = parts.filter((part) => part.name === name);
    const { field } = amounts.at(-1);
    const mark = joined(amounts.map((amount) => amount.mark));
    return { key: name, label: field.label, text: totalInWords(amounts, field), mark };
  });
}
