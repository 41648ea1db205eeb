// Watches the page's text for what may be dice. The scripts that mark and roll them are fetched only then.
import { chosen, page, UNREACHABLE } from "../common/page.js";
import { say } from "../common/toast.js";

/** Controls, code, messages, and a value that has been struck out. */
const LEFT_ALONE = `a, button, label, legend, select, summary, textarea, .field, .inputs, .how, code, kbd, pre,
  noscript, script, svg, del, s, p[role=status], [role=alert], [data-no-dice]`;
/** These may hold just a part of some dice, as where a pack changes only the bonus. */
const PIECE = "span.house, span.edition, em, strong, dice-text, dice-roll";
/** A `d` that is in no word. Little text has one, so this is tested first. */
const LONE_D = /(?<![A-Za-z])[dD](?![a-wyz])/;
const [WITH_SIDES, WITHOUT_SIDES] = [/\b\d*[dD][\d%F]/, /\b\d+[dD]/];
/** Stats may stand side by side with no space between them, each starting with its label. */
const STARTS_A_WORD = /^(?![dDxX](?:[\d%F]|$))\p{L}/u;

const main = document.querySelector("main");
const usualDice = JSON.parse(page.dataset.usualDice ?? "{}");
let dice = null;
let loading;

function usualDieAt(element) {
  const game = element.closest("[data-of]")?.dataset.of;
  return Object.hasOwn(usualDice, game) ? chosen(usualDice[game]) : null;
}

/** The element in which a node's text is read. */
function holderOf(node) {
  let holder = node instanceof Element ? node : node.parentElement;
  while (holder.matches(PIECE)) holder = holder.parentElement;
  return holder;
}

const isMarked = (node) => node.localName === "dice-text";

/** Its own text nodes, or the marks that stand for them, in lists of those that are read as one text. */
function textsIn(holder, texts = [[]]) {
  for (const node of holder.childNodes) {
    if (node instanceof Text || isMarked(node)) {
      if (STARTS_A_WORD.test(node.textContent)) texts.push([]);
      texts.at(-1).push(node);
    } else if (node.matches?.(PIECE) && !node.matches(LEFT_ALONE)) textsIn(node, texts);
    else texts.push([]);
  }
  return texts;
}

/** Each text within these nodes that may have dice, or that has been marked. */
function candidates(nodes) {
  const holders = new Set();
  for (const root of new Set(nodes.filter((node) => main.contains(node)).map(holderOf))) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (LONE_D.test(walker.currentNode.data)) holders.add(holderOf(walker.currentNode));
    }
  }
  return [...holders].flatMap((holder) => {
    if (holder.closest(LEFT_ALONE)) return [];
    const usualDie = usualDieAt(holder);
    return textsIn(holder).flatMap((nodes) => {
      const text = nodes.map(({ textContent }) => textContent).join("");
      const mayHave = WITH_SIDES.test(text) || (usualDie && WITHOUT_SIDES.test(text));
      return mayHave || nodes.some(isMarked) ? { nodes, text, usualDie } : [];
    });
  });
}

function load() {
  loading ??= import("../dice/page.js").then((module) => {
    dice = module;
    look([main], { isLate: true });
  });
  return loading;
}

function look(nodes, { isLate = false } = {}) {
  const found = candidates(nodes);
  if (dice) for (const each of found) dice.mark(each, isLate);
  // If the scripts cannot be had, dice stay plain text.
  else if (found.length || main.querySelector("[data-roll-column]")) load().catch(() => {});
  watcher.takeRecords();
}

// This runs before a change is drawn or spoken, so a live region tells of it once.
const watcher = new MutationObserver((changes) =>
  look(changes.flatMap(({ type, target, addedNodes }) => (type === "childList" ? [...addedNodes] : target))),
);

// By then the page's own scripts have moved what they move, such as a column's heading into its button.
addEventListener("DOMContentLoaded", () => {
  watcher.observe(main, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-of"],
  });
  look([main]);
  if (page.dataset.usualDice) document.addEventListener("house", () => look([main]));
});
main.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-roll-column]");
  if (!button) return;
  load().then(
    () => dice.rollByButton(button),
    () => say(UNREACHABLE),
  );
});
