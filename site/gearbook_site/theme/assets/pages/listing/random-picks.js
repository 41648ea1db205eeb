// Picking rows by chance, each at most once.
import { below } from "../common/chance.js";

/** Every order is as likely as any other. */
function shuffled(rows) {
  const order = [...rows];
  for (let place = order.length - 1; place > 0; place--) {
    const other = below(place + 1);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

/** At most `number` rows. With a `budget`, one is passed over if its price is unknown, or more than is left. */
export function pickAtRandom(rows, { number, budget }, prices) {
  const picks = [];
  let left = budget;
  for (const row of shuffled(rows)) {
    if (picks.length === number) break;
    if (budget) {
      const price = prices.of(row);
      if (!price || price.amount.compare(left) > 0) continue;
      left = left.minus(price.amount);
    }
    picks.push(row);
  }
  return picks;
}
