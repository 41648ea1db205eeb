// The reader's loadouts. Each is kept under a key of its own, as the very text that its link has after the `#`.
import { addressOf, keysOf, presentOf, recall, remember } from "../common/page.js";
import { linkTo, parse, write } from "../common/picks.js";
import { say } from "../common/toast.js";

const FIRST = "loadout";
/** What the browser would not keep. It lasts for this page. */
const unsaved = new Map();

/** `set` has the rest of the link: `name`, each game's kit as `GAME`, and the character's `GAME/FIELD`. */
export function read(text) {
  const marked = [...new URLSearchParams(text.replace(/^#/, ""))].filter(([key]) => /^_(?!main$)/.test(key));
  const set = presentOf.character(new Map(marked.map(([key, value]) => [key.slice(1), value])));
  return { picks: parse(text, (key) => presentOf.thing(key, set)), set };
}

export function textOf({ picks, set }) {
  const marked = [...set].map((pair) => `_${pair.map(encodeURIComponent).join("=").replaceAll("%2F", "/")}`);
  return [write(picks), ...marked].filter(Boolean).join("&");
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

const nameless = ({ picks, set }) =>
  textOf({ picks, set: new Map([...set].filter(([key]) => key !== "name")) });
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
  save(key, { picks: loadout.picks, set: new Map(loadout.set).set("name", own) });
  return key;
}

export const linkOf = (loadout) => `${linkTo("loadout", new Map())}${textOf(loadout)}`;

export function addToLoadout(ids) {
  const key = inUse();
  const loadout = change(key, ({ picks }) => {
    for (const id of ids) picks.set(id, (picks.get(id) ?? 0) + 1);
  });
  const href = isSaved(key) ? addressOf("_loadout") : linkOf(loadout);
  const where = loadout.set.has("name") || keys().length > 1 ? `“${nameOf(key)}”` : "your loadout";
  const done = ids.length > 1 ? `Added to ${where}.` : `${loadout.picks.get(ids[0])} in ${where}.`;
  const link = Object.assign(document.createElement("a"), { href, textContent: "See it" });
  say(isSaved(key) ? done : "This browser keeps nothing, so keep the link.", link);
}
