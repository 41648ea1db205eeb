// An entry's Markdown as a tree with its links resolved, and as the plain words that a card has.
import { findEntry } from "../model/entry-index.js";
import { walk } from "../schema/shapes.js";
import { parseMarkdown } from "./blocks.js";

/** The nodes of a text in one of an entry's fields. */
export const proseOf = (rules, entry, text) =>
  parseMarkdown(text, (target) => findEntry(rules, entry.home, [], target));

function textOf(node) {
  if (typeof node === "string") return node;
  return node.tag === "br" ? " " : node.children.map(textOf).join("");
}

const wordsIn = (node) => textOf(node).trim();

function tableOf({ children: parts }) {
  const rows = parts.flatMap(({ children }) => children).map(({ children }) => children);
  return {
    rows: rows.map((cells) => cells.map(wordsIn)),
    alignments: rows[0].map(({ alignment }) => alignment),
  };
}

/** Each paragraph's words, and each table's `rows` and `alignments`. */
function blocksOf(node) {
  if (node.tag === "table") return [tableOf(node)];
  if (!["ul", "ol", "li", "blockquote"].includes(node.tag)) return wordsIn(node) || [];
  const blocks = node.children.flatMap(blocksOf);
  const hasOwnLine = typeof blocks[0] === "string" && !["ul", "ol"].includes(node.children[0].tag);
  return node.bullet && hasOwnLine ? blocks.with(0, node.bullet + blocks[0]) : blocks;
}

/** The twin of `table_in_words`. */
function linesOf(rows) {
  const [headings, ...body] = rows.map((row) =>
    row.some(Boolean) ? row.map((cell) => cell || "—").join(" · ") : "",
  );
  const lines = body.filter(Boolean).map((row) => row.replace(/(?<![.!?])$/, "."));
  return headings ? [`${headings.replace(/:$/, "")}:`, ...lines] : lines;
}

/** Its `text`, with a line for each paragraph and row; and its `blocks`, if it has a table. */
export function plainWords(nodes) {
  const blocks = nodes.flatMap(blocksOf);
  const text = blocks.flatMap((block) => (block.rows ? linesOf(block.rows) : block)).join("\n");
  return blocks.some(({ rows }) => rows) ? { text, blocks } : { text };
}

/** The rules, with the `words` and `blocks` of each text in an entry that the catalog does not have. */
export function withWordsOf(rules, entry) {
  const [words, blocks] = [{ ...rules.words }, { ...rules.blocks }];
  for (const [raw, { markdown }] of walk(entry.typed, rules.kinds[entry.schema].shape)) {
    if (!markdown || typeof raw !== "string" || Object.hasOwn(words, raw)) continue;
    const plain = plainWords(proseOf(rules, entry, raw));
    words[raw] = plain.text;
    if (plain.blocks) blocks[raw] = plain.blocks;
  }
  return { ...rules, words, blocks };
}
