// Adding up a loadout. What is unknown makes a total "at least", and never counts as 0.
import { Fraction, ZERO } from "../../engine/base/fractions.js";
import { formatFigure } from "../../engine/display/values.js";

function totalInWords(sum, field, isWhole) {
  const units = field.units.map(([name, worth]) => [name, Fraction.fromString(worth)]);
  const words = formatFigure(sum, field, units);
  if (isWhole) return words;
  return sum.sign ? `at least ${words}` : "unknown";
}

/** Each total of one game's entries, as `[label, text, house]`. Fields are added only in the same unit. */
export function totals(entries) {
  const nameOf = (key, { unit, units }) => `${key} ${units[0]?.[0] ?? unit}`;
  const fields = new Map(
    entries.flatMap(({ deck }) =>
      Object.entries(deck.totals).map(([key, field]) => [nameOf(key, field), [key, field]]),
    ),
  );
  return [...fields].map(([name, [key, field]]) => {
    // A kind that has no such stat adds nothing, and takes nothing from how sure the sum is.
    const due = entries.filter(({ deck }) => deck.totals[key] && nameOf(key, deck.totals[key]) === name);
    const known = due.filter(({ amounts }) => amounts[key]);
    const each = known.map(({ amounts, count }) =>
      Fraction.fromString(amounts[key][0]).times(new Fraction(count)),
    );
    const sum = each.reduce((total, amount) => total.plus(amount), ZERO);
    const isWhole = known.length === due.length && known.every(({ amounts }) => amounts[key][1]);
    const text = totalInWords(sum, field, isWhole);
    return [field.label, text, known.some(({ amounts }) => amounts[key][2])];
  });
}
