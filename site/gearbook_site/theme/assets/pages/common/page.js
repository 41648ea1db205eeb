// What all the scripts share. They put text on a page only as text, never as HTML.
export const root = new URL("../../..", import.meta.url);
export const page = document.documentElement;

export const addressOf = (id) => new URL(`${id.split("/").map(encodeURIComponent).join("/")}/`, root).href;
export const { applies } = window.houseRules;
/** Of some `[views, thing]`, the thing for the reader's choice of packs. */
export const chosen = (variants) => variants.find(([views]) => applies(views))?.[1];
export const bookAlone = (game) => !window.houseRules.games.find(({ id }) => id === game)?.place;
export const count = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

const asGiven = (given) => given;
/** Each gives its first argument in today's names. `former-names.js` fills them in, on a site that has any former ones. */
export const presentOf = Object.fromEntries(
  "id pick thing character field fields query draft ticks wording".split(" ").map((name) => [name, asGiven]),
);

/** A new copy of what a <template> holds. */
export const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** Replaces a sample element with one copy for each item, filled in by `fill`. */
export function repeat(sample, items, fill) {
  const copies = items.map((item, place) => {
    const copy = sample.cloneNode(true);
    fill(copy, item, place);
    return copy;
  });
  sample.replaceWith(...copies);
}

// Several sites may share one host, as on GitHub Pages, so each keeps its own.
const keyOf = (name) => `gearbook ${root.pathname} ${name}`;

export function recall(name, storage = "localStorage") {
  try {
    return window[storage].getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/** The names of all that is kept whose names start so. */
export function keysOf(start) {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(keyOf(start)));
    return own.map((key) => key.slice(keyOf("").length));
  } catch {
    return [];
  }
}

/** A loadout, a draft or an own entry, as against a setting. */
const isReadersWork = (name) => /^(loadout|draft |own )/.test(name);

/** Asks the browser not to clear what is kept. Firefox puts that question to the reader, so it is once for a tab. */
function askToPersist() {
  if (recall("persist", "sessionStorage")) return;
  remember("persist", "asked", "sessionStorage");
  navigator.storage?.persist?.().catch(() => false);
}

/** False if the browser will not keep it. */
export function remember(name, text, storage = "localStorage") {
  try {
    if (text) window[storage].setItem(keyOf(name), text);
    else window[storage].removeItem(keyOf(name));
  } catch {
    return false;
  }
  if (text && isReadersWork(name)) askToPersist();
  return true;
}

const fetched = new Map();

/** For a page that stays open while `serve` makes the site anew. */
export const forgetFetched = () => fetched.clear();

export function fetchJson(file) {
  if (!fetched.has(file)) {
    const coming = fetch(new URL(file, root)).then((response) => {
      if (!response.ok) throw new Error(`${file}: ${response.status}`, { cause: response.status });
      return response.json();
    });
    coming.catch(() => fetched.delete(file));
    fetched.set(file, coming);
  }
  return fetched.get(file);
}

export const UNREACHABLE = "This could not be loaded. Check your connection, and reload the page.";
