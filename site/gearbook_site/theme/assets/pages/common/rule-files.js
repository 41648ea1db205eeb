// Fetches the files that `routes/rules.py` writes.
import { mergeLayers } from "../../engine/rules.js";
import { applies, fetchJson } from "./page.js";

/** `page` is `calculators`, `loadouts`, `modifiers` or `form`. */
export const layersOf = (game, page) => fetchJson(`_rules/${encodeURIComponent(game)}/${page}.json`);

/** A game's rules for a page, as a function that gives them with the chosen packs, or with `false` without any. */
export async function rulesOf(game, page) {
  const layers = await layersOf(game, page);
  const made = new Map();
  return (house = true) => {
    const some = house ? layers.filter(([views]) => applies(views)) : layers.slice(0, 1);
    const top = some.at(-1);
    if (!made.has(top)) made.set(top, mergeLayers(some.map(([, layer]) => layer)));
    return made.get(top);
  };
}
