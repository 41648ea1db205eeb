// The Markdown within a paragraph, a heading or a cell. A node is a text, or `{tag, children}` with perhaps an `href`
// on the web or the id of an `entry`. `find(target)` gives the entry that a `[[link]]` names, if there is one.

const ESCAPE = /\\([!-/:-@[-`{-~])/y;
const BREAK = /(\\| *)\n[ \t]*/y;
const TICKS = /`+/y;
const STARS = /\*+|_+/y;
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w+));/iy;
/** As `markup.LINK`. */
const ENTRY_LINK = /!?\[\[([^[\]|\n]{1,300}?)(?:\\?\|([^[\]\n]{1,300}))?\]\]/y;
const AUTOLINK = /<([a-z][a-z\d+.-]+:[^<>\s]*)>|<([\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d][a-z\d.-]*)>/iy;
const DESTINATION =
  /\(\s*(?:<([^<>\n]*)>|((?:\\.|[^\s()\\]|\([^\s()]*\))+))(?:\s+(?:"([^"]*)"|'([^']*)'))?\s*\)/y;
const WORDS = /[^\\\n `*_&![<]+|./sy;
const WEB = /^(https?:\/\/|mailto:)/i;
const NAMED = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\xa0", ndash: "–", mdash: "—", times: "×" }),
);
const [LONGEST_LABEL, DEEPEST] = [1000, 10];

function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function characterOf([typed, decimal, hex, name]) {
  if (name) return NAMED.get(name) ?? typed;
  const code = decimal ? Number(decimal) : Number.parseInt(hex, 16);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";
}

const unescaped = (text) =>
  text.replace(
    new RegExp(`${ESCAPE.source}|${ENTITY.source}`, "gi"),
    (typed, sign, ...parts) => sign ?? characterOf([typed, ...parts]),
  );

// Each reader gives `[node, the length of its text]`, or nothing if there is no such thing at this place.

function readEscape(text, at) {
  const found = matchAt(ESCAPE, text, at);
  return found && [found[1], 2];
}

function readBreak(text, at) {
  const found = matchAt(BREAK, text, at);
  if (!found) return undefined;
  return [["", " "].includes(found[1]) ? " " : { tag: "br", children: [] }, found[0].length];
}

function readCode(text, at) {
  const [ticks] = matchAt(TICKS, text, at) ?? [];
  if (!ticks) return undefined;
  const closing = matchAt(new RegExp(`(?<!\`)${ticks}(?!\`)`, "g"), text, at + ticks.length);
  if (!closing) return [ticks, ticks.length];
  const code = text.slice(at + ticks.length, closing.index).replaceAll("\n", " ");
  const inner = code.trim() ? code.replace(/^ (.*) $/, "$1") : code;
  return [{ tag: "code", children: [inner] }, closing.index + ticks.length - at];
}

function readEntity(text, at) {
  const found = matchAt(ENTITY, text, at);
  return found && [characterOf(found), found[0].length];
}

function readAutolink(text, at) {
  const [typed, address, mail] = matchAt(AUTOLINK, text, at) ?? [];
  const href = mail ? `mailto:${mail}` : address;
  return typed && WEB.test(href) && [{ tag: "a", href, children: [address ?? mail] }, typed.length];
}

function readEntryLink(text, at, find) {
  const [typed, target, label] = matchAt(ENTRY_LINK, text, at) ?? [];
  const entry = typed && find(target.trim());
  return entry && [{ tag: "a", entry: entry.id, children: [label?.trim() || entry.name] }, typed.length];
}

/** The place of the bracket that closes the one at `start`, or -1. */
function labelEnd(text, start) {
  let depth = 0;
  for (let at = start; at < Math.min(text.length, start + LONGEST_LABEL); at++) {
    const [, length] = readEscape(text, at) || readCode(text, at) || [];
    if (length) at += length - 1;
    else if (text[at] === "[") depth++;
    else if (text[at] === "]" && --depth === 0) return at;
  }
  return -1;
}

const hasLink = (nodes) => nodes.some(({ tag, children = [] }) => tag === "a" || hasLink(children));

/** Only a link to the web is one. Any other, such as `javascript:`, stays text. */
function readLink(text, at, find, isInLink) {
  const end = text[at] === "[" ? labelEnd(text, at) : -1;
  const found = end > 0 && matchAt(DESTINATION, text, end + 1);
  const href = found && unescaped(found[1] ?? found[2]);
  if (!found || !WEB.test(href)) return undefined;
  // A link in a label undoes the outer one, so its own label is not looked into.
  const children = isInLink ? [] : parseInline(text.slice(at + 1, end), find, true);
  const title = found[3] ?? found[4];
  const link = { tag: "a", href, children, ...(title ? { title: unescaped(title) } : {}) };
  return !hasLink(children) && [link, end + 1 + found[0].length - at];
}

/** A run of `*` or `_`, and whether it `opens` or `closes` emphasis. `emphasised` pairs them up. */
function readStars(text, at) {
  const [run] = matchAt(STARS, text, at) ?? [];
  if (!run) return undefined;
  const [before, after] = [text[at - 1] ?? " ", text[at + run.length] ?? " "];
  const isSign = (character) => /[\p{P}\p{S}]/u.test(character);
  const leans = (on, other) => /\S/.test(on) && (!isSign(on) || /\s/.test(other) || isSign(other));
  const [isLeft, isRight] = [leans(after, before), leans(before, after)];
  const opens = isLeft && (run[0] === "*" || !isRight || isSign(before));
  const closes = isRight && (run[0] === "*" || !isLeft || isSign(after));
  return [{ sign: run[0], typed: run.length, left: run.length, opens, closes }, run.length];
}

function readWords(text, at) {
  const [words] = matchAt(WORDS, text, at);
  return [words, words.length];
}

const READERS = [
  readEscape,
  readBreak,
  readCode,
  readStars,
  readEntryLink,
  readLink,
  readAutolink,
  readEntity,
  readWords,
];

/** CommonMark's rule of three, by which `*a**b**c*` nests. */
function arePair(opener, closer) {
  if (!opener.opens || !opener.left || opener.sign !== closer.sign) return false;
  const isOdd = (opener.typed + closer.typed) % 3 === 0 && closer.typed % 3 !== 0;
  return !(isOdd && (opener.closes || closer.opens));
}

const withStarsAsText = (nodes) => nodes.map((node) => (node.sign ? node.sign.repeat(node.left) : node));

function emphasised(pieces) {
  const nodes = [];
  for (const piece of pieces) {
    while (piece.closes && piece.left) {
      const place = nodes.findLastIndex((node) => arePair(node, piece));
      if (place < 0) break;
      const depth = 1 + nodes.slice(place).reduce((most, node) => Math.max(most, node.depth ?? 0), 0);
      if (depth > DEEPEST) break;
      const used = Math.min(nodes[place].left, piece.left, 2);
      nodes[place].left -= used;
      piece.left -= used;
      nodes.push({
        tag: used === 2 ? "strong" : "em",
        depth,
        children: withStarsAsText(nodes.splice(place + 1)),
      });
    }
    nodes.push(piece);
  }
  return withStarsAsText(nodes);
}

export function parseInline(text, find, isInLink = false) {
  const pieces = [];
  for (let at = 0; at < text.length; ) {
    for (const read of READERS) {
      const found = read(text, at, find, isInLink);
      if (!found) continue;
      pieces.push(found[0]);
      at += found[1];
      break;
    }
  }
  return emphasised(pieces);
}
