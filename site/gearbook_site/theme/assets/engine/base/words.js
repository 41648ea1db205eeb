// Names, spellings, and the small grammar of messages: the twin of `words.py`.

/** The NAME that the tools make of an entry's name: `Miner's Pick` is `miners-pick`. */
export function slug(text) {
  const lower = text.toLowerCase().normalize("NFC");
  return (lower.replace(/['’‘ʼ]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

export const isName = (text) =>
  Boolean(slug(text)) && slug(text) === text.replace(/-+/g, "-").replace(/^-|-$/g, "");

/** What is left of a word when capitals, spacing and the style of its dashes do not count. */
export const fold = (word) =>
  word
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .trim()
    .replace(/^[“”„‘’«»]+|[“”„‘’«»]+$/g, "")
    .replace(/(?<=\p{L})[\s_-]+(?=[\p{L}\p{N}_])|(?<=\p{Nd})[\s_-]+(?=\p{L})/gu, "");

/** The one word of which `text` is another spelling. */
export function sameWord(text, words) {
  const found = words.filter((word) => fold(word) === fold(text));
  return found.length === 1 ? found[0] : undefined;
}

/** A text's characters, as Python counts them. */
export const letters = (text) => [...text];

export function shortened(text, most) {
  const all = letters(text);
  return all.length > most ? `${all.slice(0, most).join("")}…` : text;
}

/** `a, b and c` */
export function listing(words, joiner) {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}` : words.join("");
}

/** With a capital first letter, unless it starts with dice. */
export const capitalised = (text) =>
  /^d[0-9%F]/.test(text) ? text : text.replace(/^./u, (first) => first.toUpperCase());

/** A message as a page says it: with a capital and a full stop, and without a terminal's backticks. */
export const asSentence = (text) => text && capitalised(text.replaceAll("`", "")).replace(/(?<![.!?])$/, ".");
