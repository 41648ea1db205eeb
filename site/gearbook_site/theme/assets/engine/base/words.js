// Names, spellings, and the small grammar of messages: the twin of `words.py`.
import { fold } from "../formulas/functions.js";
import { letters } from "../formulas/values.js";

/** The NAME that the tools make of an entry's name: `Miner's Pick` is `miners-pick`. */
export function slug(text) {
  const lower = text.toLowerCase().normalize("NFC");
  return (lower.replace(/['’‘ʼ]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

export const isName = (text) =>
  Boolean(slug(text)) && slug(text) === text.replace(/-+/g, "-").replace(/^-|-$/g, "");

/** The one word of which `text` is another spelling. */
export function sameWord(text, words) {
  const found = words.filter((word) => fold(word) === fold(text));
  return found.length === 1 ? found[0] : undefined;
}

/** How many letters two words share, as Python's `difflib` counts them. */
function shared(one, other) {
  let [size, here, there] = [0, 0, 0];
  for (const a of one.keys()) {
    for (const b of other.keys()) {
      let n = 0;
      while (a + n < one.length && one[a + n] === other[b + n]) n++;
      if (n > size) [size, here, there] = [n, a, b];
    }
  }
  if (!size) return 0;
  const before = shared(one.slice(0, here), other.slice(0, there));
  return before + size + shared(one.slice(here + size), other.slice(there + size));
}

/** The word that was most likely meant. */
export function nearest(text, words, cutoff = 0.6) {
  const [folded, given] = [new Map(words.map((word) => [fold(word), word])), fold(text.slice(0, 100))];
  let [best, most] = [undefined, cutoff];
  for (const word of [...folded.keys()].sort()) {
    const [one, other] = [letters(word), letters(given)];
    const ratio = (2 * shared(one, other)) / (one.length + other.length);
    if (ratio >= most) [best, most] = [word, ratio];
  }
  if (cutoff <= 0.6 && given.length > 2) best ??= [...folded.keys()].find((word) => word.includes(given));
  return folded.get(best);
}

/** `nearest` among the few of a long, sorted list that start or end as the text does. */
export function spelled(text, words) {
  if (words.length <= 100) return nearest(text, words);
  const reversed = (word) => letters(word).reverse().join("");
  const around = (word, sorted) => {
    const place = sorted.filter((each) => each < word).length;
    return sorted.slice(Math.max(0, place - 6), place + 6);
  };
  const behind = around(reversed(text), words.map(reversed).sort()).map(reversed);
  return nearest(text, [...around(text, words), ...behind]);
}

function json(value) {
  if (Array.isArray(value)) return `[${value.map(json).join(", ")}]`;
  if (value?.constructor !== Object) return JSON.stringify(value ?? null);
  const cells = Object.entries(value).map(([key, cell]) => `${json(key)}: ${json(cell)}`);
  return `{${cells.join(", ")}}`;
}

/** A value as a person would type it. */
export const spelt = (value) => (typeof value === "string" ? value : json(value));

/** A value for a message: marked off, and never huge. */
export function shown(value, most = 60) {
  const text = letters(spelt(value));
  const code = (mark) => `<U+${mark.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}>`;
  const start = text.slice(0, most).join("").replaceAll("\n", " ");
  return `\`${start.replace(/(?! )[\p{C}\p{Z}]/gu, code)}${text.length > most ? "…" : ""}\``;
}

export function listing(values, joiner = "or", most = 20) {
  const words = values.slice(0, most).map((value) => shown(value));
  if (values.length > most) words.push(`${values.length - most} more`);
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}` : words.join("");
}

/** The help for an unknown word: the nearest one, or else all of them. */
export function suggestion(text, words, lead = "use") {
  const meant = nearest(text, words);
  if (meant) return `did you mean ${shown(meant, 120)}?`;
  return words.length ? `${lead} ${listing(words)}` : "there are none to choose from";
}

export const unique = (values) => [...new Set(values)];
export const fault = (rule, trail, message, help, more) => ({ rule, trail, message, help, ...more });
