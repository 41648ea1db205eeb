// Adding up a loadout. What is unknown makes a total "at least", and never counts as 0.
const decimal = (value, least = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: least, maximumFractionDigits: 4 });

/** An amount as it is said: `$1.09`, `1 gp 5 sp`, `2.5 lb`. Each of `units` has its worth in the first. */
function written(value, { unit, units }) {
  if (!units.length) return `${decimal(value)} ${unit}`.trim();
  const [[first]] = units;
  if (/\p{Sc}$/u.test(first) && first !== "¢") return first + decimal(value, 2);
  const steps = units.filter(([, worth], place) => units.slice(0, place).every(([, above]) => worth < above));
  let rest = value;
  const parts = steps.flatMap(([name, worth], place) => {
    // The margin keeps 0.1 + 0.2 a whole number of coins.
    const count = place === steps.length - 1 ? rest / worth : Math.floor(rest / worth + 1e-7);
    rest -= count * worth;
    return count > 1e-5 ? [`${decimal(count)}\u00a0${name}`] : [];
  });
  return parts.join(" ") || `0 ${first}`;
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
    const known = entries.filter(
      ({ amounts, deck }) => amounts[key] && nameOf(key, deck.totals[key]) === name,
    );
    const sum = known.reduce((total, { amounts, count }) => total + amounts[key][0] * count, 0);
    const whole = known.length === entries.length && known.every(({ amounts }) => amounts[key][1]);
    const text = whole ? written(sum, field) : sum ? `at least ${written(sum, field)}` : "unknown";
    return [field.label, text, known.some(({ amounts }) => amounts[key][2])];
  });
}
