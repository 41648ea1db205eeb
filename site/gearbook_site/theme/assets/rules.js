import { laid, rulesWith } from "./formulas/layers.js";
import { applies, fetchJson } from "./page.js";

const fileOf = (name) => fetchJson(`_rules/${encodeURIComponent(name)}.json`);

/** A file of a game's rules, as a function that gives them with the chosen packs, or with `false` without any. */
export async function rulesOf(name) {
  const layers = await fileOf(name);
  const made = new Map();
  return (house = true) => {
    const some = house ? layers.filter(([views]) => applies(views)) : layers.slice(0, 1);
    const top = some.at(-1);
    if (!made.has(top)) made.set(top, laid(some.map(([, layer]) => layer)));
    return made.get(top);
  };
}

/** The rules that judge a file of a game or of one of its packs, whatever the reader has chosen. */
export const formRules = async (game, pack = game) => rulesWith(await fileOf(`${game}.form`), pack);
