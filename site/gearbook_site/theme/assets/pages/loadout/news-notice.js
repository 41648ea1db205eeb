// "Since you last looked": the changes that `news.js` has found, in a few lines.
import { copyOf, count } from "../common/page.js";

const MOST_THINGS = 3;
const MOST_STATS = 3;
const LONGEST_VALUE = 40;

const region = document.querySelector("[data-news]");
let shown = "[]";

function moved({ label, was, now }) {
  return Math.max(was.length, now.length) > LONGEST_VALUE
    ? `${label} has changed`
    : `${label} ${was} → ${now}`;
}

function inWords(stats, most) {
  // "And 1 more" would be no shorter.
  if (stats.length <= most + 1) return stats.map(moved);
  return [...stats.slice(0, most).map(moved), `and ${stats.length - most} more`];
}

function line(heading, rest) {
  const item = copyOf("_news-line");
  item.firstChild.textContent = heading;
  item.append(rest);
  return item;
}

function lineOfThing(changes, most) {
  const naming = changes.find(({ key }) => !key);
  if (naming?.now === null) return line(naming.was, " is gone.");
  const stats = inWords(
    changes.filter(({ key }) => key),
    most,
  );
  if (!naming) return line(changes.at(-1).name, `: ${stats.join("; ")}`);
  return line(naming.was, ` is now called ${naming.now}${stats.length ? `: ${stats.join("; ")}` : "."}`);
}

/** The changes of each thing. What is gone comes first, and then what is renamed. */
function byThing(news) {
  const ids = new Set(news.flatMap(({ id }) => id ?? []));
  const rank = (changes) =>
    changes.filter(({ key }) => !key).length + changes.filter(({ now }) => now === null).length;
  return [...ids].map((id) => news.filter((change) => change.id === id)).sort((a, b) => rank(b) - rank(a));
}

/** It is left alone while it says the same, so that a screen reader reads it once. */
export function drawNews(news, dismiss) {
  if (shown === JSON.stringify(news)) return;
  shown = JSON.stringify(news);
  if (!news.length) return region.replaceChildren();
  const notice = copyOf("_news");
  const [first, rest] = notice.querySelectorAll("ul");
  const things = byThing(news);
  const totals = news.filter(({ id }) => !id);
  first.append(...things.slice(0, MOST_THINGS).map((changes) => lineOfThing(changes, MOST_STATS)));
  if (totals.length) first.append(line("In all", `: ${inWords(totals, MOST_STATS).join("; ")}`));
  rest.append(...things.slice(MOST_THINGS).map((changes) => lineOfThing(changes, MOST_STATS)));
  notice.querySelector("summary").textContent = count(rest.children.length, "more thing");
  rest.parentElement.hidden = !rest.children.length;
  for (const release of notice.querySelectorAll("[data-release]")) {
    release.hidden = !news.some(({ game }) => game === release.dataset.release);
  }
  notice.querySelector(".remove").addEventListener("click", dismiss);
  region.replaceChildren(notice);
}
