// A roll table's button: rolls its dice, says the row, and marks it.
import { below } from "../common/chance.js";

/** `dice` has `[count, lowest, highest, worth]` for each sort of die. */
function total({ dice, fixed }) {
  const one = ([, lowest, highest, worth]) => (lowest + below(highest - lowest + 1)) * worth;
  const rolls = dice.flatMap((sort) => Array.from({ length: sort[0] }, () => one(sort)));
  return rolls.reduce((sum, each) => sum + each, fixed);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-roll]");
  if (!button) return;
  const table = JSON.parse(button.dataset.roll);
  const result = total(table);
  const rows = [...button.closest("dd").querySelector("tbody").rows];
  const row = rows[table.spans.findIndex((span) => span?.[0] <= result && result <= span[1])];
  for (const each of rows) each.classList.toggle("rolled", each === row);
  const cells = [...(row?.cells ?? [])].filter((_, place) => place !== table.column);
  const words = row ? cells.map(({ textContent }) => textContent.trim()).join(", ") : "no row has it";
  // The count tells a second roll from the first, where both come out the same.
  button.rolls = (button.rolls ?? 0) + 1;
  const number = Object.assign(document.createElement("b"), { textContent: result });
  button.nextElementSibling.replaceChildren(
    number,
    `: ${words}${button.rolls > 1 ? ` (roll ${button.rolls})` : ""}`,
  );
});
