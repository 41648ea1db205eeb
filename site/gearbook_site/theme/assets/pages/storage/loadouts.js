// The reader's loadouts. Each is kept under a key of its own, as the very text that its link has after the `#`.
import { addressOf, keysOf, presentOf, recall, remember } from "../common/page.js";
import { countFrom, parse, write } from "../common/picks.js";
import { say } from "../common/toast.js";
import { readSpent, SPENT, together, writeSpent } from "./spent.js";

const FIRST = "loadout";
/** What the browser would not keep. It lasts for this page. */
const unsaved = new Map();

/** In the address bar, the name under which the page says whose loadout it is. It is no part of the loadout. */
export const TAG = "_kept.as";

/** The same things under other keys. Rows that come to have one key are counted together. */
export function withKeys({ picks, set, spent }, keyOf) {
  const made = { picks: new Map(), set, spent: new Map() };
  for (const [old, count] of picks) {
    const key = keyOf(old);
    made.picks.set(key, countFrom((made.picks.get(key) ?? 0) + count));
    made.spent.set(key, together(made.spent.get(key), spent.get(old)));
  }
  return made;
}

const isOfSet = ([name]) => name.startsWith("_") && !name.startsWith(SPENT) && !["_main", TAG].includes(name);

/**
 * Its `picks`, and what is `spent` of them.
 * `set` has the rest of the link: `name`, each game's kit as `GAME`, and the character's `GAME/FIELD`.
 */
export function read(text) {
  const pairs = [...new URLSearchParams(text.replace(/^#/, ""))];
  const set = presentOf.character(
    new Map(pairs.filter(isOfSet).map(([key, value]) => [key.slice(1), value])),
  );
  const picks = parse(text, (key) => key);
  return withKeys({ picks, set, spent: readSpent(pairs, picks) }, (key) => presentOf.thing(key, set));
}

export function textOf({ picks, set, spent }) {
  const marked = [...set].map((pair) => `_${pair.map(encodeURIComponent).join("=").replaceAll("%2F", "/")}`);
  return [write(picks), ...writeSpent(spent, picks), ...marked].filter(Boolean).join("&");
}

export const load = (key) => read(unsaved.get(key) ?? recall(key));
export const isSaved = (key) => !unsaved.has(key);
export const nameIn = ({ set }, key) => set.get("name")?.trim() || (key === FIRST ? "My loadout" : "Unnamed");
export const nameOf = (key) => nameIn(load(key), key);

/** Where `news.js` keeps what the reader last saw of it. */
export const seenKey = (key) => `seen ${key}`;

/** A loadout that has nothing, not even a name, is gone. */
export function save(key, loadout) {
  const text = textOf(loadout);
  if (remember(key, text)) unsaved.delete(key);
  else unsaved.set(key, text);
  if (!text) remember(seenKey(key), "");
}

/** Read afresh each time, since another tab may have changed it. */
export function change(key, edit) {
  const loadout = load(key);
  edit(loadout);
  save(key, loadout);
  return loadout;
}

export const keys = () =>
  [...new Set([...keysOf(FIRST), ...unsaved.keys()])].filter((key) => textOf(load(key))).sort();

/** The one that "Add to loadout" adds to. */
export function inUse() {
  const [chosen, all] = [recall("in-use"), keys()];
  return chosen === FIRST || all.includes(chosen) ? chosen : (all[0] ?? FIRST);
}

export const use = (key) => remember("in-use", key);

const nameless = (loadout) =>
  textOf({ ...loadout, set: new Map([...loadout.set].filter(([key]) => key !== "name")) });
export const haveSame = (one, other) =>
  one.picks.size === other.picks.size && nameless(one) === nameless(other);

/** The name that is wished for, with a number if it is among the `taken`. */
export function freeName(wished, taken) {
  let name = wished;
  for (let number = 2; taken.has(name); number++) name = `${wished} ${number}`;
  return name;
}

/** Whether `freeName` may have made a name. */
export const isCopyName = (name, wished) => name === wished || name.replace(/ \d+$/, "") === wished;

export const newKey = () => `${FIRST} ${Date.now()} ${Math.random().toString(36).slice(2)}`;

/** Keeps a loadout beside the others, and gives its key. If one of them is just the same, it is that one. */
export function add(loadout, name) {
  const given = loadout.set.get("name")?.trim();
  const isSame = (key) => haveSame(load(key), loadout) && (!given || isCopyName(nameOf(key), given));
  const twin = nameless(loadout) && keys().find(isSame);
  if (twin) return twin;
  const own = freeName(given || name, new Set(keys().map(nameOf)));
  const key = newKey();
  if (keys().length) use(inUse());
  save(key, { ...loadout, set: new Map(loadout.set).set("name", own) });
  return key;
}

export const linkOf = (loadout) => `${addressOf("_loadout")}#${textOf(loadout)}`;
export const cardsLinkOf = (loadout) => `${addressOf("_cards")}#${textOf({ ...loadout, set: new Map() })}`;

/** `lotOf` gives how many of a thing are sold together, where that is more than one. A lot is added whole. */
export function addToLoadout(ids, lotOf = () => 1) {
  const key = inUse();
  const loadout = change(key, ({ picks }) => {
    for (const id of ids) picks.set(id, (picks.get(id) ?? 0) + countFrom(lotOf(id)));
  });
  const href = isSaved(key) ? addressOf("_loadout") : linkOf(loadout);
  const where = loadout.set.has("name") || keys().length > 1 ? `“${nameOf(key)}”` : "your loadout";
  const done = ids.length > 1 ? `Added to ${where}.` : `${loadout.picks.get(ids[0])} in ${where}.`;
  const link = Object.assign(document.createElement("a"), { href, textContent: "See it" });
  say(isSaved(key) ? done : "This browser keeps nothing, so keep the link.", link);
}
