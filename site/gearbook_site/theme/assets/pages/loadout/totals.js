// Adding up a loadout. What is unknown makes a total "at least", and never counts as 0.
import { Fraction, ZERO } from "../../engine/base/fractions.js";
import { writeFigure } from "../../engine/base/numbers.js";

function written(value, field) {
  const units = field.units.map(([name, worth]) => [name, Fraction.read(worth)]);
  return writeFigure(value, field, units);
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
    const each = known.map(({ amounts, count }) => Fraction.read(amounts[key][0]).times(new Fraction(count)));
    const sum = each.reduce((total, amount) => total.plus(amount), ZERO);
    const whole = known.length === due.length && known.every(({ amounts }) => amounts[key][1]);
    const text = whole ? written(sum, field) : sum.sign ? `at least ${written(sum, field)}` : "unknown";
    return [field.label, text, known.some(({ amounts }) => amounts[key][2])];
  });
}
