// The choice of packs for each game: making one, and putting it in an address. `before-paint.js` works out which holds.
import { page } from "./page.js";

const { settle, lend, write, unsaved } = window.houseRules;
const all = window.houseRules.games;
const own = all.filter(({ id }) => id === page.dataset.of);
/** The games that this page is about. */
export const games = own.length ? own : all;

export function nameOf(game, key = game.key) {
  if (key === game.id) return "The book alone";
  if (Object.hasOwn(game.editions, key)) return game.editions[key];
  return key === game.usual ? "The usual packs" : game.choices.find(([each]) => each === key)[1];
}

/** An address with the choices of these games. */
export function withChoice(address, ids = games.map(({ id }) => id)) {
  const url = new URL(address, location.href);
  if (url.searchParams.has("house")) url.searchParams.delete("house");
  for (const game of all.filter(({ id }) => ids.includes(id))) {
    url.searchParams.append("house", game.key === game.usual ? `${game.id}.usual` : game.key);
  }
  return url.href;
}

/** Changes this page's address, and what is kept with it for Back and for a reload. */
export function readdress(address = location.href, state = {}) {
  const kept = { ...history.state, ...state, own: !unsaved.size };
  // In the address bar, a switch that is on goes without saying, except for the games in `namesPacks`.
  const isNamed = (game) =>
    kept.namesPacks?.includes(game.id) || !game.switch || !game.place || game.borrowed;
  const ids = games.filter(isNamed).map(({ id }) => id);
  const url = withChoice(address, ids);
  // Safari allows only 100 changes in a short while, and each change in another tab leads here.
  const isNew = url !== location.href || JSON.stringify(kept) !== JSON.stringify(history.state);
  if (isNew) history.replaceState(kept, "", url);
  // A phone's own Share button gives out the canonical address.
  const canonical = document.querySelector("link[rel=canonical]");
  if (canonical) canonical.href = canonical.href.split(/[?#]/)[0] + location.search + location.hash;
}

export function refresh() {
  const changed = settle();
  readdress();
  document.dispatchEvent(new Event("choice"));
  if (changed) document.dispatchEvent(new Event("house"));
}

export function choose(game, key) {
  // One switch serves all the games that have one.
  for (const each of game.switch ? all.filter((other) => other.switch) : [game]) lend(each, "");
  if (game.switch) write("localStorage", "house", key === game.id ? "off" : "on");
  else write("localStorage", `choice ${game.id}`, key === game.usual ? `${game.id}.usual` : key);
  refresh();
}

export function dropLink() {
  for (const game of games) lend(game, "");
  refresh();
}
