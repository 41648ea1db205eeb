// Where the dice are in a text. `parseDice` says what dice are; this says where they start and end among words.
import { parseDice, plainDice } from "../../engine/base/dice.js";

const { raw } = String;
/** Scripts that put spaces between words. In the others, dice may touch a word. */
const LETTER = raw`\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}`;
/** A whole one: not the start of `1.5`, `1/2` or `10%`. */
const NUMBER = raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?![\d%¼-¾⅐-⅞]|[.,/]\d+(?![\ddD]))`;
const GAP = raw`[^\S\n]?`;
/** Not within a word, a number, an id or an address. `1d8/1d10` is two rolls. */
const START = raw`(?<![${LETTER}\d_.#@$£\\]|[${LETTER}]-|(?<![\d%F]|\d[dD])/)(?!(?<=\d,)\d{3})`;
const END = raw`(?![${LETTER}\d_@]|[-.](?![dD][\d%F])[${LETTER}]|\.\d)`;
const WITH_SIDES = raw`\d*[dD](?:\d+|%)|\d+[dD]F|dF`;
/** The `6d` of `2s 6d` is pence. */
const WITHOUT_SIDES = raw`(?<!\d ?s\.? )\d+[dD](?!%)`;
/** An en dash that joins two rolls is a range: `1d6–2d6`. */
const SIGN = raw`${GAP}(?:[-+−]|–(?!\d*[dD]))\s?`;
/** The `2` of `1d6 + 2 × level` or `1d6 + 2d` is no bonus. */
const BONUS = raw`${NUMBER}(?!${GAP}[×*]|[dD](?![a-z]))`;

function pattern(die) {
  const term = raw`(?:${die})(?:${GAP}[xX×*]\s?${NUMBER}|${END})`;
  // Before the dice, a hyphen is more often a dash than a minus: `Level 3 - 1d6`.
  const lead = raw`(?:${NUMBER}${GAP}[+−]\s?)?`;
  return new RegExp(`${START}${lead}${term}(?:${SIGN}(?:${term}|${BONUS}))*`, "gu");
}

const [DICE, WITH_USUAL_DIE] = [pattern(WITH_SIDES), pattern(`${WITH_SIDES}|${WITHOUT_SIDES}`)];
/** A value that is nothing but dice may also start with a minus, or with a number that they are taken from. */
const TAKEN_AWAY = /^\s*(\d+ ?[-−] ?|[-−])$/;
const ADDRESS = /(?:\w:\/\/|\bwww\.)\S*$/;

/** The dice in their long form, with the usual die's sides. Null if there is nothing to roll. */
function spelled(text, usualDie) {
  const dice = parseDice(plainDice(text).replaceAll(",", ""), usualDie);
  if (!dice?.terms.length) return null;
  dice.sideless = "";
  return `${dice}`;
}

/** Each has its `start` and `end` in the text, and its `dice` as `parseDice` takes them in any game. */
export function findDice(text, usualDie) {
  return [...text.matchAll(usualDie ? WITH_USUAL_DIE : DICE)].flatMap(({ 0: words, index }) => {
    const [before, end] = [text.slice(Math.max(0, index - 200), index), index + words.length];
    const minus = text.slice(end).trim() ? "" : (TAKEN_AWAY.exec(before)?.[1] ?? "");
    const dice = spelled(minus + words, usualDie);
    return dice && !ADDRESS.test(before) ? { start: index - minus.length, end, dice } : [];
  });
}
