// The line that stays in view, and says which rows the table has and in what order.
import { count, page } from "../common/page.js";

const line = document.querySelector(".showing");
const put = (name, text) => line.querySelector(`[data-${name}]`).replaceChildren(text);
const either = new Intl.ListFormat("en", { type: "disjunction" });

export function tell({ isShop, matching, present, hidden, unknown, lacked, filters, order }) {
  const all = count(present, "entry", "entries");
  if (isShop) put("count", `${count(matching, "entry", "entries")} picked at random.`);
  else put("count", matching < present ? `${matching.toLocaleString("en")} of ${all}.` : `${all}.`);
  put(
    "unknown",
    unknown ? `${unknown.toLocaleString("en")} left out with no known ${either.format(lacked)}.` : "",
  );
  put("filtered", filters.length ? `${filters.join("; ")}.` : "");
  put("sorted", order);
  put("hidden", hidden ? `${count(hidden, "house entry is", "house entries are")} hidden.` : "");
  put("done", `See ${count(matching, "entry", "entries")}`);
}

// What the browser scrolls into view, and the table's headings, then stop below the line.
new ResizeObserver(() => {
  page.style.scrollPaddingTop = `${line.offsetHeight}px`;
}).observe(line);
