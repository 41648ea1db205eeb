// Entries side by side: a column for each, and a row for each stat that any of them has.

import { wholeMark } from "../../engine/cards/marks.js";
import { copyOf, repeat } from "../common/page.js";
import { describe, make } from "../common/tips.js";
import { label, pictureOf } from "../decks/decks.js";
import { setMark, withLinks } from "../decks/stat-text.js";

const UNKNOWN = { text: "?" };
/** About how many letters go across a small phone, and how many lines a narrow column can be read in. */
const [LETTERS, LINES] = [40, 5];
const table = document.querySelector(".comparison");

/** The names that a row is for. Where a stat has `catch_all` words, that may be several, or all the rest. */
function namesIn(cell, words) {
  if (!words) return [cell];
  return words.includes(cell) ? [words[0]] : cell.split(", ");
}

/** A stat that is a table gives a line for each of its rows, so that one that differs stands out. These come last. */
function linesOf({ stats, summary, deck }) {
  const lines = stats.flatMap((stat) => {
    const [headings, ...rows] = stat.rows ?? [];
    if (headings?.length < 2 || new Set(rows.map(([name]) => name)).size < (rows.length || 1)) return [stat];
    const words = deck.catchAlls?.[stat.key];
    return rows.flatMap(([first, ...cells], row) => {
      const said = cells.flatMap((cell, place) =>
        cell === "—" ? [] : [[`${headings[place + 1]}: ${cell}`, null, stat.cells?.[row][place + 1]]],
      );
      const pieces = said.flatMap((piece) => [["\n"], piece]).slice(1);
      return namesIn(first, words).map((name) => ({
        key: `${stat.key}/${name}`,
        label: `${stat.label}: ${name}`,
        otherwise: words && `${stat.key}/${words[0]}`,
        text: pieces.map(([words]) => words).join("") || "Yes",
        pieces: said.length ? pieces : undefined,
        mark: wholeMark(stat) || (said.length ? "" : stat.cells?.[row][0]),
        of: stat.key,
        isRest: name === words?.[0],
      }));
    });
  });
  if (summary) lines.push({ key: "summary", label: "Summary", text: summary });
  return new Map(lines.map((line) => [line.key, line]));
}

/** Whether a text is too much for its share of a phone's width. Each entry's then gets a line of its own. */
function crowded(text, columns) {
  const room = LETTERS / columns;
  return text.length > room * LINES || text.split(/[\s-]/).some((word) => word.length > room);
}

/** What a derived stat assumes is its label's tooltip. */
function explain(term, stats, entries) {
  const caveats = stats.flatMap(
    (stat, place) => (stat?.derived && entries[place].deck.caveats[stat.key]) || [],
  );
  if (!caveats.length) return;
  term.tabIndex = 0;
  describe(term, stats.find(Boolean).key, [...new Set(caveats)].join(" "));
}

function row(title, stats, entries) {
  const copy = copyOf("_row");
  const different = new Set(stats.map((stat) => stat?.text)).size > 1;
  copy.querySelector("span").textContent = title;
  explain(copy.querySelector("span"), stats, entries);
  copy.classList.toggle("different", different);
  copy.classList.toggle(
    "stacked",
    stats.some((stat) => stat && crowded(stat.text, stats.length)),
  );
  if (!different) copy.querySelector(".differs").remove();
  repeat(copy.querySelector("td"), stats, (cell, stat, place) => {
    cell.replaceChildren(...withLinks(stat ?? { text: "—" }, entries[place]));
    setMark(cell, wholeMark(stat ?? {}));
    cell.dataset.name = entries[place].name;
  });
  return copy;
}

/** A row of their own, since the headings stay in sight. */
function pictures(entries) {
  const copy = row("Picture", [...entries].fill(null), entries);
  for (const [n, { picture }] of entries.entries()) {
    if (picture)
      copy.cells[n + 1].replaceChildren(pictureOf(picture), make("small", { textContent: picture.credit }));
  }
  return entries.some(({ picture }) => picture) ? [copy] : [];
}

function lacking({ removed = {}, wanted }, title) {
  const mark = Object.keys(removed).find((each) => removed[each].includes(title));
  if (mark) return { text: "—", mark };
  return wanted.includes(title) ? UNKNOWN : null;
}

export function drawTable(entries, remove) {
  const headings = entries.map((entry) => {
    const heading = copyOf("_heading");
    label(heading, entry, () => remove(entry));
    return heading;
  });
  const top = table.tHead.rows[0];
  top.replaceChildren(top.cells[0], ...headings);
  const lines = entries.map(linesOf);
  const all = lines.flatMap((each) => [...each.values()]);
  const tables = [...new Set([undefined, ...all.map(({ of }) => of)])];
  const rank = ({ isRest }) => (isRest ? 1 : 0);
  all.sort((a, b) => tables.indexOf(a.of) - tables.indexOf(b.of) || rank(a) - rank(b));
  const shown = new Map(all.filter(({ rest }) => rest !== "").map((line) => [line.key, line]));
  const rows = [...shown.values()].map(({ key, label: title, otherwise }) =>
    row(
      title,
      lines.map((each, place) => each.get(key) ?? each.get(otherwise) ?? lacking(entries[place], title)),
      entries,
    ),
  );
  table.style.setProperty("--accent", entries[0]?.deck.accent ?? "");
  table.style.setProperty("--columns", entries.length);
  table.tBodies[0].replaceChildren(...pictures(entries), ...rows);
  table.parentElement.hidden = !entries.length;
}
