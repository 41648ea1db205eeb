// The signs in a name, which its `slug` drops: the twin of `signs.py`.
import { slug } from "./words.js";

const DASH = "[-‐-–−－]";
const SIGN = new RegExp(
  [
    "[+＋]",
    "(?<!\\p{L})−|−(?!\\p{L})",
    `(?<![^\\s(\\[/,:])${DASH}(?=[.,]?\\p{Nd}|d\\p{Nd})`,
    `${DASH}(?=${DASH}{0,4}(?:$|[)\\]/,]))`,
    `(?<=(?<![\\p{L}\\p{N}_])[A-Za-z])${DASH}(?= )`,
  ].join("|"),
  "gu",
);

const inWords = (sign) => ("+＋".includes(sign) ? " plus " : " minus ");
const signs = (name) => (name.match(SIGN) ?? []).map(inWords).join("");

/** What two spellings of one name share: `Sword −1` and `sword -1` are both `sword-minus-1`. */
export const signedSlug = (name) => slug(name.replace(SIGN, inWords));

function differInSign(one, other) {
  if (signedSlug(one) === signedSlug(other)) return false;
  return signs(one) !== signs(other) || slug(one) === slug(other);
}

/** The NAME for a title: its `usual` one, unless the Map of `titles` gives that to a title with other signs. */
export function nameAmong(title, usual, titles) {
  const other = signs(title) ? signedSlug(title) : `${usual}-plain`;
  if (titles.has(other) && signedSlug(titles.get(other)) === signedSlug(title)) return other;
  const fits = (name) => !titles.has(name) || !differInSign(title, titles.get(name));
  if (fits(usual)) return usual;
  let name = other;
  for (let number = 2; !fits(name); number++) name = `${other}-${number}`;
  return name;
}
