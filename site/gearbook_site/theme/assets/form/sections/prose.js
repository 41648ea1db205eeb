// A Markdown text as elements. Only the parser's own tags are made, and all that was typed goes in as text.
import { proseOf } from "../../engine/markdown/prose.js";
import { addressOf, copyOf } from "../../pages/common/page.js";

function nodesFor(node) {
  if (typeof node === "string") return node;
  const children = node.children.flatMap(nodesFor);
  if (node.isTight) return children;
  const element = document.createElement(node.tag);
  for (const child of children) element.append(child);
  if (node.tag === "a") element.href = node.entry ? addressOf(node.entry) : node.href;
  if (node.title) element.title = node.title;
  if (node.tag === "ol") element.start = node.start;
  if (node.tag === "th") element.scope = "col";
  if (node.alignment) element.style.textAlign = node.alignment;
  if (node.tag !== "table") return element;
  const box = copyOf("_text-table");
  box.append(element);
  return box;
}

export function drawProse(element, rules, entry, text) {
  element.classList.add("prose");
  element.replaceChildren(...proseOf(rules, entry, text).flatMap(nodesFor));
}
