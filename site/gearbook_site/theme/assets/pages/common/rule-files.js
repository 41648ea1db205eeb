// Fetches the files that `routes/rules.py` writes.
import { HOUSE } from "../../engine/cards/marks.js";
import { mergeLayers } from "../../engine/rules.js";
import { applies, fetchJson } from "./page.js";

/** `page` is `calculators`, `loadouts`, `modifiers` or `form`. */
export const layersOf = (game, page) => fetchJson(`_rules/${encodeURIComponent(game)}/${page}.json`);

/**
 * A game's rules for a page, as a function that gives them with the chosen packs. Its `beneath()` has `[mark, rules]`
 * from the top down: without all that is house, and then without each edition too.
 */
export async function rulesOf(game, page) {
  const layers = await layersOf(game, page);
  const made = new Map();
  function merged(some) {
    const key = some.map((layer) => layers.indexOf(layer)).join();
    if (!made.has(key)) made.set(key, mergeLayers(some.map(([, layer]) => layer)));
    return made.get(key);
  }
  const chosen = () => merged(layers.filter(([views]) => applies(views)));
  function beneath() {
    const games = Object.entries(chosen().games).sort(([, a], [, b]) => a.lineage.length - b.lineage.length);
    const own = games.filter(([, { mark }]) => mark !== HOUSE);
    const stack = own.map(([id]) => layers.find(([, layer]) => Object.hasOwn(layer.games, id)));
    const editions = own.slice(1).map(([, { mark }], place) => [mark, merged(stack.slice(0, place + 1))]);
    return [[HOUSE, own.length < games.length ? merged(stack) : chosen()], ...editions.reverse()];
  }
  return Object.assign(chosen, { beneath });
}
