// A Markdown text as a tree, for one that is typed in the browser: the twin of `prose.py`, for what entries use.
// Nodes are as in `inline.js`. A list may have a `start`, its item has a `bullet`, and a cell an `alignment`.
// A paragraph `isTight` in a list without empty lines.
import { parseInline } from "./inline.js";
import { alignmentsOf, cellsOf, fitted } from "./tables.js";

const FENCE = /^( {0,3})(`{3,}(?!.*`)|~{3,})/;
const QUOTE = /^ {0,3}> ?/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const ITEM = /^( {0,3}(\d{1,9}(?=[.)]))?((?<=\d)[.)]|(?<!\d)[-+*]))(?: {1,4}(?=\S)| |$)/;
const HEADING = /^ {0,3}(#{1,6})(?: |$)/;
const UNDERLINE = /^ {0,3}(=+|-+) *$/;
const CODE = /^ {4}/;
/** What quotations and lists put before a line. */
const MARGIN = /^(?:[ >]|[-+*] |\d{1,9}[.)] )*/;
const DEEPEST = 10;

const isBlank = (line) => !line?.trim();
const indentOf = (line) => line.search(/[^ ]|$/);
const startsBlock = (line) => [FENCE, QUOTE, RULE, ITEM, HEADING].some((start) => start.test(line));
const startsTable = (lines, at) => !CODE.test(lines[at]) && alignmentsOf(lines[at], lines[at + 1]);

/** A number in the middle of a sentence starts no list. */
function endsParagraph(lines, at) {
  const [marker, , number = 1] = ITEM.exec(lines[at]) ?? [];
  if (isBlank(lines[at]) || startsTable(lines, at) || RULE.test(lines[at])) return true;
  return marker ? Number(number) === 1 && !isBlank(lines[at].slice(marker.length)) : startsBlock(lines[at]);
}

/** Whether a line without its margin goes on with the paragraph that some lines end in. */
function isLazy(inner, lines, at) {
  const last = inner.at(-1).replace(MARGIN, "");
  const isOpen = !isBlank(last) && !startsBlock(last) && !UNDERLINE.test(last);
  return isOpen && !isBlank(lines[at]) && !startsBlock(lines[at]) && !startsTable(lines, at);
}

/** The place of the first line from `start` that fails the test. */
function endOf(lines, start, test) {
  let end = start;
  while (end < lines.length && test(lines[end], end)) end++;
  return end;
}

const codeBlock = (lines) => ({
  tag: "pre",
  children: [{ tag: "code", children: lines.map((line) => `${line}\n`) }],
});

/** The page has its own `h1`. */
const heading = (level, text, find) => ({
  tag: `h${Math.max(level, 2)}`,
  children: parseInline(text.trim(), find),
});

// Each reader gives `[node, the place of the next line]`, or nothing if no such block starts here.

function readIndentedCode(lines, at) {
  if (!CODE.test(lines[at])) return undefined;
  let end = endOf(lines, at, (line) => isBlank(line) || CODE.test(line));
  while (isBlank(lines[end - 1])) end--;
  return [codeBlock(lines.slice(at, end).map((line) => line.slice(4))), end];
}

function readTable(lines, at, { find }) {
  const alignments = startsTable(lines, at);
  if (!alignments) return undefined;
  const end = endOf(lines, at + 2, (line) => !isBlank(line) && !CODE.test(line) && !startsBlock(line));
  const row = (line, tag) => ({
    tag: "tr",
    children: fitted(cellsOf(line), alignments.length).map((cell, n) => ({
      tag,
      alignment: alignments[n],
      children: parseInline(cell, find),
    })),
  });
  const head = { tag: "thead", children: [row(lines[at], "th")] };
  const body = { tag: "tbody", children: lines.slice(at + 2, end).map((line) => row(line, "td")) };
  return [{ tag: "table", children: body.children.length ? [head, body] : [head] }, end];
}

function readFence(lines, at) {
  const [, indent, fence] = FENCE.exec(lines[at]) ?? [];
  if (!fence) return undefined;
  const [closing, margin] = [new RegExp(`^ {0,3}${fence}+ *$`), new RegExp(`^ {0,${indent.length}}`)];
  const end = endOf(lines, at + 1, (line) => !closing.test(line));
  return [codeBlock(lines.slice(at + 1, end).map((line) => line.replace(margin, ""))), end + 1];
}

function readQuote(lines, at, { find, depth }) {
  if (!QUOTE.test(lines[at]) || depth >= DEEPEST) return undefined;
  const inner = [];
  let end = at;
  for (; end < lines.length && (QUOTE.test(lines[end]) || isLazy(inner, lines, end)); end++) {
    inner.push(lines[end].replace(QUOTE, ""));
  }
  return [{ tag: "blockquote", children: readBlocks(inner, { find, depth: depth + 1 }).nodes }, end];
}

const readRule = (lines, at) => RULE.test(lines[at]) && [{ tag: "hr", children: [] }, at + 1];

/** An item's lines without their margin, and without the empty ones at its end. */
function linesOfItem(lines, at) {
  const [marker, bare] = ITEM.exec(lines[at]);
  const indent = Math.max(marker.length, bare.length + 1);
  const inner = [lines[at].slice(indent)];
  if (isBlank(inner[0]) && isBlank(lines[at + 1])) return inner;
  for (let next = at + 1; next < lines.length; next++) {
    if (isBlank(lines[next]) || indentOf(lines[next]) >= indent) inner.push(lines[next].slice(indent));
    else if (isLazy(inner, lines, next)) inner.push(lines[next]);
    else break;
  }
  while (inner.length > 1 && isBlank(inner.at(-1))) inner.pop();
  return inner;
}

function readList(lines, at, { find, depth }) {
  const [, , start, sign] = ITEM.exec(lines[at]) ?? [];
  if (!sign || depth >= DEEPEST) return undefined;
  const items = [];
  let [next, end, isLoose] = [at, at, false];
  while (next < lines.length && !RULE.test(lines[next]) && ITEM.exec(lines[next])?.[3] === sign) {
    const [inner, number] = [linesOfItem(lines, next), ITEM.exec(lines[next])[2]];
    const { nodes, hasGap } = readBlocks(inner, { find, depth: depth + 1 });
    items.push({ tag: "li", bullet: number ? `${number}. ` : "• ", children: nodes });
    isLoose ||= hasGap || next > end;
    end = next + inner.length;
    next = endOf(lines, end, isBlank);
  }
  for (const node of items.flatMap(({ children }) => children)) node.isTight = node.tag === "p" && !isLoose;
  return [start ? { tag: "ol", start: Number(start), children: items } : { tag: "ul", children: items }, end];
}

function readHeading(lines, at, { find }) {
  const [marker, signs] = HEADING.exec(lines[at]) ?? [];
  if (!marker) return undefined;
  return [heading(signs.length, lines[at].slice(marker.length).replace(/(^| )#+ *$/, ""), find), at + 1];
}

function readParagraph(lines, at, { find }) {
  const end = endOf(lines, at + 1, (line, n) => !UNDERLINE.test(line) && !endsParagraph(lines, n));
  const text = lines.slice(at, end).join("\n").trim();
  if (UNDERLINE.test(lines[end] ?? "")) return [heading(2, text, find), end + 1];
  return [{ tag: "p", children: parseInline(text, find) }, end];
}

const READERS = [
  readIndentedCode,
  readTable,
  readFence,
  readQuote,
  readRule,
  readList,
  readHeading,
  readParagraph,
];

/** Gives the `nodes`, and whether there `hasGap` between any two. */
function readBlocks(lines, context) {
  const nodes = [];
  let [at, hasGap] = [endOf(lines, 0, isBlank), false];
  while (at < lines.length) {
    let found;
    for (const read of READERS) found ||= read(lines, at, context);
    const [node, end] = found;
    nodes.push(node);
    at = endOf(lines, end, isBlank);
    hasGap ||= at > end && at < lines.length;
  }
  return { nodes, hasGap };
}

/** `find(target)` gives the entry that a `[[link]]` names, if there is one. */
export function parseMarkdown(text, find) {
  const lines = text.replace(/\r?\n$/, "").split(/\r\n?|\n/);
  const withoutTabs = (margin) => margin.replaceAll("\t", "    ");
  return readBlocks(
    lines.map((line) => line.replace(/^[ \t]+/, withoutTabs)),
    { find, depth: 0 },
  ).nodes;
}
