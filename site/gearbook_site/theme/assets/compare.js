import { MOST_COMPARED } from "./comparisons.js";
import { keepDrawn, label, picker, status } from "./decks.js";
import { copyOf, recall, remember, repeat } from "./page.js";
import { linkTo, oneOfEach, parse, write } from "./picks.js";
import { say, share } from "./toast.js";

const UNKNOWN = { text: "?" };
const table = document.querySelector(".comparison");
let ids = [];
let shown = new Map();

function picks() {
  if (location.hash !== "#_main") ids = [...parse(location.hash || recall("compare")).keys()];
  return oneOfEach(ids);
}

function change(newIds) {
  const text = write(oneOfEach(newIds));
  remember("compare", text);
  history.replaceState(null, "", text ? `#${text}` : location.pathname);
  redraw();
}

/** A stat that is a table gives a line for each of its rows, so that one that differs stands out. These come last. */
function linesOf({ stats, summary }) {
  const lines = stats.flatMap((stat) => {
    const [headings, ...rows] = stat.rows ?? [];
    if (headings?.length < 2 || new Set(rows.map(([name]) => name)).size < (rows.length || 1)) return [stat];
    return rows.map(([name, ...cells]) => ({
      key: `${stat.key}/${name}`,
      label: `${stat.label}: ${name}`,
      text:
        cells
          .flatMap((cell, place) => (cell === "—" ? [] : [`${headings[place + 1]}: ${cell}`]))
          .join("\n") || "Yes",
      house: stat.house,
      late: true,
    }));
  });
  if (summary) lines.push({ key: "summary", label: "Summary", text: summary });
  return new Map(lines.map((line) => [line.key, line]));
}

function row(title, stats) {
  const copy = copyOf("_row");
  const different = new Set(stats.map((stat) => stat?.text)).size > 1;
  copy.querySelector("span").textContent = title;
  copy.classList.toggle("different", different);
  if (!different) copy.querySelector(".differs").remove();
  repeat(copy.querySelector("td"), stats, (cell, stat) => {
    cell.textContent = stat?.text ?? "—";
    cell.classList.toggle("house", Boolean(stat?.house));
  });
  return copy;
}

const redraw = keepDrawn(picks, ({ entries: found, note }) => {
  const entries = found.slice(0, MOST_COMPARED);
  shown = oneOfEach(entries.map(({ id }) => id));
  const headings = entries.map((entry) => {
    const heading = copyOf("_heading");
    label(heading, entry, () => change(ids.filter((id) => id !== entry.key)));
    return heading;
  });
  const top = table.tHead.rows[0];
  top.replaceChildren(top.cells[0], ...headings);
  const lines = entries.map(linesOf);
  const all = lines.flatMap((each) => [...each.values()]).sort((a, b) => Boolean(a.late) - Boolean(b.late));
  const titles = new Map(all.map(({ key, label }) => [key, label]));
  const rows = [...titles].map(([key, title]) =>
    row(
      title,
      lines.map((each, place) => each.get(key) ?? (entries[place].wanted.includes(title) ? UNKNOWN : null)),
    ),
  );
  table.style.setProperty("--accent", entries[0]?.deck.accent ?? "");
  table.tBodies[0].replaceChildren(...rows);
  table.parentElement.hidden = document.querySelector("[data-some]").hidden = !entries.length;
  document.querySelector("[data-cards]").href = linkTo("cards", shown);
  const tooMany = found.length > MOST_COMPARED ? "Only the first four are shown." : "";
  status.textContent = `${note} ${tooMany}`.trim() || (entries.length < 2 ? "Add an entry to compare." : "");
});

picker(ids[0], (id) => {
  if (shown.size < MOST_COMPARED) change([...new Set([...ids, id])]);
  else say("Four is the most. Remove one first.");
});
document.querySelector("[data-clear]").addEventListener("click", () => change([]));
document.querySelector("[data-share]").addEventListener("click", () => share(linkTo("compare", shown)));
