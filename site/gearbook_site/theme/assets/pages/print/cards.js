// Nothing is clipped: a card's type shrinks a little, and what still does not fit goes on to another card.

import { HOUSE, marksOf, wholeMark } from "../../engine/cards/marks.js";
import { copyOf, count, repeat } from "../common/page.js";
import { boxesOf, countersOf, hasBoxes, inWords, spentOn } from "../decks/boxes.js";
import { keepDrawn, pictureOf, status } from "../decks/decks.js";
import "./print-button.js";
import { marked, setMark } from "../decks/stat-text.js";
import { read } from "../storage/loadouts.js";

const SIZES = [10, 9, 8, 7];
const deck = document.querySelector(".deck");

function line(title, text, style) {
  const copy = copyOf("_line");
  copy.firstChild.textContent = title;
  copy.lastChild.append(...[text].flat());
  if (style) copy.lastChild.className = style;
  return copy;
}

function markedLine(title, text, mark) {
  const copy = line(title, text);
  setMark(copy.lastChild, mark);
  return copy;
}

/** What the marks on a card mean, which paper has no other way to say. */
function keysOf({ deck, stats, removed = {} }) {
  const marks = new Set([...stats.flatMap(marksOf), ...Object.keys(removed)]);
  marks.delete(deck.mark);
  return [...marks].map((mark) => (mark === HOUSE ? "values in italics are house" : `underlined: ${mark}`));
}

function figures(stats, style) {
  const copy = copyOf("_figures");
  copy.className = style;
  repeat(copy.firstChild, stats, (figure, stat) => {
    figure.firstChild.textContent = stat.label;
    figure.lastChild.append(...marked(stat));
    setMark(figure.lastChild, wholeMark(stat));
  });
  return copy;
}

function table({ label, rows: [headings, ...rows], cells: marks, alignments, ...stat }) {
  const copy = copyOf("_table");
  function put(cell, text, column) {
    cell.append(text);
    if (alignments) cell.style.textAlign = alignments[column];
  }
  copy.caption.textContent = label;
  copy.classList.toggle("typed", Boolean(alignments));
  copy.tHead.hidden = !headings.some(Boolean);
  setMark(copy.tBodies[0], wholeMark(stat));
  repeat(copy.querySelector("th"), headings, put);
  repeat(copy.querySelector("tbody tr"), rows, (row, cells, place) =>
    repeat(row.firstChild, cells, (cell, text, column) => {
      put(cell, text, column);
      setMark(cell, marks?.[place][column]);
    }),
  );
  return copy;
}

/** A text's paragraphs and tables. The first of them carries the label, if it is a stat's. */
const prose = ({ label = "", text, blocks = text.split("\n").filter(Boolean), ...stat }) =>
  blocks.map((block, place) => {
    const title = place ? "" : label;
    if (block.rows) return table({ ...block, label: title, mark: wholeMark(stat) });
    return markedLine(title, block, wholeMark(stat));
  });

/** A table that no card has room for, as a line for each row. */
function asLines({ caption, tHead, tBodies: [body] }) {
  const headings = [...tHead.rows[0].cells].map((cell) => cell.textContent);
  const labelled = ({ textContent: text }, column) =>
    [headings[column], text || "—"].filter(Boolean).join(": ");
  const rows = [...body.rows].map((row) => [...row.cells].map(labelled));
  return (rows.length ? rows : [headings]).map((cells, place) =>
    line(place ? "" : caption.textContent, cells.join(" · "), body.className),
  );
}

/** A line of boxes for each counter, with those crossed that the loadout has spent. */
const counters = (entry) =>
  countersOf(entry).map((counter) => {
    const numbers = spentOn(counter, entry.spent);
    const words = hasBoxes(counter) ? [] : [`${inWords(counter, numbers)} `];
    return line(counter.label, [...words, ...boxesOf(counter, numbers)]);
  });

function contents(entry) {
  const { picture, summary, stats, wanted, removed, text, blocks } = entry;
  const own = stats.filter(({ rows, derived }) => !(rows && derived));
  const lead = own.filter((stat) => stat.large && stat.worded);
  const large = own.filter((stat) => stat.large && !stat.worded);
  const isBrief = ({ text, label, blocks }) => text.length < 10 && label.length < 18 && !blocks;
  const brief = own.filter((stat) => !stat.large && isBrief(stat));
  const short = brief.length > 3 ? brief : [];
  const long = own.filter((stat) => !stat.large && !short.includes(stat));
  const said = (stat) => markedLine(stat.label, marked(stat), wholeMark(stat));
  return [
    picture && pictureOf(picture),
    summary && line("", summary, "summary"),
    ...lead.map(said),
    large.length && figures(large, "figures"),
    short.length && figures(short, "ledger"),
    ...counters(entry),
    ...long.flatMap((stat) => (stat.blocks ? prose(stat) : said(stat))),
    wanted.length && line("Not known", wanted.join(", ")),
    ...Object.entries(removed ?? {}).map(([mark, names]) => markedLine("Removed", names.join(", "), mark)),
    ...prose({ text, blocks }),
  ].filter(Boolean);
}

/** Reminders from the rules, which a card carries only as far as it has room. */
const extras = ({ stats, traits }) => [
  ...traits.map(([name, words]) => line(`${name}.`, words)),
  ...stats.filter(({ rows, derived }) => rows && derived).map(table),
];

function blank(entry, continued) {
  const card = copyOf("_card");
  const [title, kicker, face, footer] = card.children;
  const cut = (text) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);
  card.style.setProperty("--accent", entry.deck.accent);
  title.textContent = cut(entry.name) + (entry.count > 1 ? ` × ${entry.count}` : "");
  kicker.textContent = cut(entry.deck.kind) + (continued ? ", continued" : "");
  const credit = !continued && entry.picture?.credit && `picture: ${cut(entry.picture.credit)}`;
  const notes = [cut(entry.deck.credit), ...keysOf(entry).map(cut), credit];
  footer.textContent = notes.filter(Boolean).join(" · ");
  if (entry.name.length > 120 && !continued) face.append(line("", entry.name));
  return card;
}

const faceOf = (card) => card.querySelector(".face");
const overflows = (card) =>
  faceOf(card).scrollHeight > faceOf(card).clientHeight ||
  faceOf(card).scrollWidth > faceOf(card).clientWidth;

/** Whether a table is narrow enough, and each row would fit on a card under the headings, with room to spare. */
function fitsByRows(card, table) {
  const [face, [body]] = [faceOf(card), table.tBodies];
  const room = 0.85 * face.clientHeight - (table.offsetHeight - body.offsetHeight);
  return table.offsetWidth <= face.clientWidth && [...body.rows].every((row) => row.offsetHeight <= room);
}

/** Leaves as much of a block on the card as fits, and returns the rest. */
function split(card, block) {
  const rest = block.cloneNode(true);
  const isText = block.matches("p");
  const wordsOf = (node) =>
    node.nodeType === Node.TEXT_NODE ? (node.data.match(/\s*\S{1,40}\s*|\s+/g) ?? []) : node;
  // A line's title and a table's headings stay, and what follows them is parted.
  const holder = (target) => (target.matches("p, table") ? target.lastChild : target);
  const parts = [...holder(block).childNodes].flatMap(wordsOf);
  const put = (target, some) => holder(target).replaceChildren(...some);
  let [fits, tooMany] = [0, parts.length];
  while (tooMany - fits > 1) {
    const tried = (fits + tooMany) >> 1;
    put(block, parts.slice(0, tried));
    [fits, tooMany] = overflows(card) ? [fits, tried] : [tried, tooMany];
  }
  if (!fits && faceOf(card).children.length > 1) {
    block.remove();
    return rest;
  }
  // An empty card always takes something, so that this ends.
  put(block, parts.slice(0, fits || 1));
  put(rest, parts.slice(fits || 1));
  if (isText) rest.firstChild.textContent = "";
  return parts.length > 1 && rest;
}

function flow(entry, full) {
  const waiting = contents(entry);
  for (let continued = false; waiting.length; continued = true) {
    const card = blank(entry, continued);
    card.style.fontSize = `${SIZES.at(-1)}pt`;
    full.before(card);
    while (waiting.length) {
      const block = waiting.shift();
      faceOf(card).append(block);
      if (!overflows(card)) continue;
      if (block.matches("table") && !fitsByRows(card, block)) {
        block.remove();
        waiting.unshift(...asLines(block));
        continue;
      }
      waiting.unshift(...[split(card, block)].filter(Boolean));
      break;
    }
  }
  full.remove();
}

/** A stat that repeats others is left out, or else says only the rest. */
function withoutRepeats(entry) {
  const stats = entry.stats.map((stat) =>
    "rest" in stat ? { ...stat, text: stat.rest, rows: null, blocks: undefined, partly: false } : stat,
  );
  return { ...entry, stats: stats.filter(({ rest }) => rest !== "") };
}

/** What its derived figures assume. No type shrinks for these, and those of the first stats stay longest. */
function addCaveats(all) {
  for (const { entry, card } of all) {
    for (const { key, label, derived, rows } of entry.stats) {
      const caveat = derived && !rows && entry.deck.caveats?.[key];
      if (caveat) faceOf(card).appendChild(line(`${label}:`, caveat)).className = "caveat";
    }
  }
  const lastOf = (card) => card.querySelector(".caveat:last-child");
  let tight = all.map(({ card }) => card);
  while (tight.length) {
    tight = tight.filter((card) => lastOf(card) && overflows(card));
    for (const card of tight) lastOf(card).remove();
  }
}

function draw({ entries, note }) {
  const { spent } = read(location.hash);
  const all = entries.map((given) => {
    const entry = { ...withoutRepeats(given), spent: spent.get(given.key) };
    const card = blank(entry, false);
    const spare = extras(entry);
    faceOf(card).append(...contents(entry), ...spare);
    return { entry, card, spare };
  });
  let tight = all;
  deck.replaceChildren(...tight.map(({ card }) => card));
  // Every card is set and then every card is measured, so the page is laid out once for each size.
  for (const size of SIZES) {
    for (const { card } of tight) card.style.fontSize = `${size}pt`;
    tight = tight.filter(({ card }) => overflows(card));
  }
  while (tight.some(({ spare }) => spare.length)) {
    for (const { spare } of tight) spare.pop()?.remove();
    tight = tight.filter(({ card }) => overflows(card));
  }
  addCaveats(all);
  for (const { entry, card } of tight) flow(entry, card);
  const cards = [...deck.children];
  const sheets = Math.ceil(cards.length / 9);
  for (let sheet = 0; sheet < sheets; sheet++) {
    deck.appendChild(copyOf("_sheet")).append(...cards.slice(sheet * 9, sheet * 9 + 9));
  }
  const made = `${count(cards.length, "card")} on ${count(sheets, "sheet")}.`;
  status.textContent =
    `${cards.length ? made : "Choose cards from a table, an entry or your loadout."} ${note}`.trim();
}

await document.fonts.load('700 1em "Alegreya SC"').catch(() => {});
keepDrawn(() => read(location.hash).picks, draw);
