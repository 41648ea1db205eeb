// A reference to an entry, with the value that it may have in brackets: the twin of `references.py`.
import { parseQuantity } from "./amounts.js";
import { parseDice, plainDice } from "./dice.js";

/** What a reference may have in brackets, besides dice: in a bundle, or by what its entry `takes`. */
export const BRACKETS = {
  count: /^[1-9]\d{0,8}$/,
  integer: /^[-+]?\d{1,9}$/,
  text: /./s,
};

export const fitsBrackets = (text, takes, usualDie) =>
  takes === "dice" ? Boolean(parseDice(text, usualDie)) : BRACKETS[takes].test(text);

/** What a player types for a modifier, as brackets have it: `−2.0` is `-2`. */
export function plainBracket(text, takes) {
  if (takes === "integer") return `${parseQuantity(text) ?? text}`;
  return takes === "dice" ? plainDice(text) : text;
}

/** Each sort of value in brackets, in words. */
export const TAKES = { integer: "a whole number, such as 1", dice: "dice, such as 1d8", text: "a value" };

/** The name and the bracketed value of `thrown (20/60)`. */
export function splitReference(text) {
  const [, name, bracket] = /^(\S.*)\(([^()]*)\)$/s.exec(text.trim()) ?? [];
  return name ? [name.trim(), bracket.trim()] : [text.trim(), null];
}
