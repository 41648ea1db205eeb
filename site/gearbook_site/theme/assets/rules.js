import { applies, fetchJson } from "./page.js";

/** A file of a game's rules, as a function that gives them with the chosen packs, or with `false` without any. */
export async function rulesOf(name) {
  const layers = await fetchJson(`_rules/${encodeURIComponent(name)}.json`);
  const made = new Map();
  return (house = true) => {
    const laid = house ? layers.filter(([views]) => applies(views)) : layers.slice(0, 1);
    const top = laid.at(-1);
    if (!made.has(top)) {
      const merged = (key) => Object.assign({}, ...laid.map(([, layer]) => layer[key]));
      made.set(top, Object.fromEntries(Object.keys(top[1]).map((key) => [key, merged(key)])));
    }
    return made.get(top);
  };
}
