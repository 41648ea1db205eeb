// What an unknown lacks, in a player's words: by titles and names.
import { asSentence, listing } from "../base/words.js";
import { titleOf } from "../schema/shapes.js";
import { fieldTitle, inPlayersWords, inputTitle } from "./refusals.js";

const MOST_NAMED = 6;

export const withArticle = (name) => (/^(the|an?) /i.test(name) ? name : `the ${name}`);

/** As `[who, what]`, where many things may lack the same; or else with all of it as `what`. */
function wordsOf(rules, own, { cause, entry, key, isOfPart, reason }) {
  if (reason) return [null, inPlayersWords(rules, own, reason)];
  if (cause === "input") return [null, `${inputTitle(rules, key) ?? titleOf({}, key)} is not given`];
  const title = fieldTitle(rules, entry, key) ?? titleOf({}, key);
  if (entry.id === own.id && !isOfPart)
    return [null, cause === "mistake" ? `${title} has a mistake` : `${title} is not given`];
  const who = isOfPart ? `part of ${withArticle(entry.name)}` : withArticle(entry.name);
  return [who, cause === "mistake" ? `a mistake in ${title}` : `no ${title}`];
}

function sentenceOf(what, things) {
  if (!things.length) return asSentence(what);
  const isLong = things.length > MOST_NAMED + 1;
  const named = isLong ? [...things.slice(0, MOST_NAMED), `${things.length - MOST_NAMED} more`] : things;
  return asSentence(`${listing(named, "and")} ${things.length > 1 ? "have" : "has"} ${what}`);
}

/** Whole sentences. `own` is the entry or the kit that is in question. */
export function whyUnknown(rules, own, { lacks }) {
  const groups = new Map();
  for (const lack of lacks) {
    const [who, what] = wordsOf(rules, own, lack);
    if (!groups.has(what)) groups.set(what, new Set());
    if (who) groups.get(what).add(who);
  }
  return [...groups].map(([what, things]) => sentenceOf(what, [...things])).join(" ");
}

/** For a rule that is `skipped`. */
export const notJudged = ({ name, why }) => `Not judged: ${asSentence(name)} ${why}`;
