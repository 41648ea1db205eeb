import { fetchJson, houseShown } from "./page.js";

/** A file of a game's rules, as a function that gives them with its packs or without. */
export async function rulesOf(name) {
  const { whole, source } = await fetchJson(`_rules/${encodeURIComponent(name)}.json`);
  const parts = Object.entries(whole).map(([key, part]) => [key, { ...part, ...source[key] }]);
  const without = Object.fromEntries(parts);
  return (house = houseShown()) => (house ? whole : without);
}
