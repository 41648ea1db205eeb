import { laid } from "../../engine/rules.js";
import { applies, fetchJson } from "./page.js";

export const layersOf = (name) => fetchJson(`_rules/${encodeURIComponent(name)}.json`);

/** A file of a game's rules, as a function that gives them with the chosen packs, or with `false` without any. */
export async function rulesOf(name) {
  const layers = await layersOf(name);
  const made = new Map();
  return (house = true) => {
    const some = house ? layers.filter(([views]) => applies(views)) : layers.slice(0, 1);
    const top = some.at(-1);
    if (!made.has(top)) made.set(top, laid(some.map(([, layer]) => layer)));
    return made.get(top);
  };
}
