// The table as it is shown now, to take along: as a CSV file, or as Markdown to paste.
import { games } from "../common/pack-choice.js";
import { applies, page, root } from "../common/page.js";
import { copy } from "../common/toast.js";
import { headings } from "./rows.js";

/** What a spreadsheet would run, or take for a date: the twin of `RETYPED` in `cells.py`. */
const RETYPED = /^(?:[-+=@＝＋－＠].*|(?![1-9]\d{0,10}$)[.,]?\d[\d.,:/ e%-]*|true|false)$/is;

/** A row that is off the page is not kept up with the choice of packs, so that is looked at here. */
function read(cell) {
  const shown = document.createElement("div");
  shown.append(cell ? cell.cloneNode(true) : "");
  shown.querySelector(".price-tag")?.remove();
  for (const each of shown.querySelectorAll("[data-views]")) if (!applies(each.dataset.views)) each.remove();
  const house = Boolean(shown.querySelector(".house, .tag:not(.plain)"));
  const edition = shown.querySelector(".tag.plain")?.textContent ?? shown.querySelector(".edition")?.title;
  for (const each of shown.querySelectorAll(".tag")) each.remove();
  return { text: shown.textContent.replace(/\s+/g, " ").trim(), house, edition };
}

let added = null;

/** A last column that the table lacks, as `{title, cellOf(row)}`; or null for none. */
export function addColumn(column) {
  added = column;
}

function lines(rows) {
  const inView = (cells) => [...cells].filter(({ dataset }) => applies(dataset.views)).map(read);
  const [titles, ...body] = [headings, ...rows.map(({ element }) => element.cells)].map(inView);
  if (added) {
    titles.push({ text: added.title });
    for (const [place, row] of rows.entries()) body[place].push(read(added.cellOf(row)));
  }
  return [titles, ...body];
}

function forSheet(text) {
  const [, sign, digits] = /^([-+−]?)((?:0|[1-9]\d{0,10})(?:\.\d+)?)$/.exec(text) ?? [];
  if (digits) return sign && sign !== "+" ? `-${digits}` : digits;
  if (text === "—") return "";
  const guarded = RETYPED.test(text) ? `'${text}` : text;
  return `"${guarded.replaceAll('"', '""')}"`;
}

function asCsv([titles, ...rows]) {
  const those = (row, test) =>
    test(row[0]) ? "all" : titles.flatMap(({ text }, n) => (test(row[n]) ? text : [])).join(", ");
  const editionsOf = (row) => [...new Set(row.flatMap(({ edition }) => edition ?? []))];
  const more = [
    ["House", (row) => those(row, ({ house }) => house)],
    [
      "Edition",
      (row) =>
        editionsOf(row)
          .map((name) => `${name}: ${those(row, ({ edition }) => edition === name)}`)
          .join("; "),
    ],
  ].filter(([, cell]) => rows.some(cell));
  const line = (row, last) => [...row.map(({ text }) => text), ...last].map(forSheet).join();
  const heading = line(
    titles,
    more.map(([title]) => title),
  );
  const lines = rows.map((row) =>
    line(
      row,
      more.map(([, cell]) => cell(row)),
    ),
  );
  // Without the mark, Excel takes UTF-8 for its own encoding.
  return `\ufeff${[heading, ...lines].join("\r\n")}\r\n`;
}

function asMarkdown([titles, ...rows]) {
  const escaped = (text) => text.replace(/[\\*_`[\]<>#|$~^&@]|%(?=%)|=(?==)/g, "\\$&");
  function marked({ text, house, edition }) {
    if (house) return `*${escaped(text)}*`;
    return escaped(edition ? `${text} (${edition})` : text);
  }
  const line = (row) => `| ${row.map(marked).join(" | ")} |\n`;
  const key = rows.flat().some(({ house }) => house) ? "\n*Italics* are house content.\n" : "";
  return [titles, titles.map(() => ({ text: "---" })), ...rows].map(line).join("") + key;
}

/** A file cannot follow `?house=`, so each choice of packs has one of its own. */
function followChoice(links) {
  const { whole: shelf, plain } = links.at(-1).dataset;
  const choice = games.find(({ id }) => id === page.dataset.of)?.key ?? plain;
  const folder = choice === plain ? "" : `_with/${choice}/`;
  const file = `_data/csv/${folder}${shelf}.csv`.split("/").map(encodeURIComponent).join("/");
  for (const link of links) link.href = new URL(file, root);
}

/** `shown` gives the rows that pass the filters, in their order. */
export function offer(shown) {
  const download = document.querySelector("[data-download]");
  const links = [download, document.querySelector("[data-whole]")];
  followChoice(links);
  document.addEventListener("house", () => followChoice(links));
  download.addEventListener("click", () => {
    if (download.href.startsWith("blob:")) URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([asCsv(lines(shown()))], { type: "text/csv" }));
  });
  document
    .querySelector("[data-markdown]")
    .addEventListener("click", () => copy(asMarkdown(lines(shown())), "table"));
}
