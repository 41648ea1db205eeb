// Reads a game's rules as `rules_json.py` writes them. Each page's file has only what that page needs, in these parts:
//
//   games      by id: `lineage`, each kind's schema in `kinds`, and what formulas have `named`
//   notation   the `units` of each measure, and the `usualDie`
//   totalled   each field that bundles add up, and whether it `mayBeNegative`
//   kinds      by schema: `titles` and `stats`; then `shape`, `derived` and `checks`, if the page makes entries
//              of it; and its `fileSchema` and `edits` if the page changes them, or `loadout` if a loadout can be one
//   entries    by id: the `fields` that formulas read, its `shares` of totals, a bundle's own `totals`, and which of these
//              are `house`; and, to be changed, `typed`, `files`, the modifiers that it `has`, and the `exact` numbers that they worked out
//   questions  by id; `stats` likewise. Each is a procedure: `{tree, parts, weight, isHouse}`
//   modifiers  `all`, in order
//   rulings    each one's name, by id
//   withdrawn  true for each id that a pack withdraws
//   words      each Markdown text as plain words
//   blocks     each of those that has a table, as its paragraphs and tables
//
// A file is a list of `[views, layer]`: the book's rules, and then what each choice of packs lays over those beneath it.
// Every page loads this module, so it imports nothing. Values stay JSON until a formula needs them: see `decode`.

export function mergeLayers(layers) {
  const merged = (key) => Object.assign({}, ...layers.map((layer) => layer[key]));
  return Object.fromEntries(Object.keys(layers[0]).map((key) => [key, merged(key)]));
}

/** The rules with a game or pack and all that it extends. Null if the file does not have it. */
export function rulesWith(file, pack) {
  const layers = file.map(([, layer]) => layer);
  const layerOf = (id) => layers.find(({ games }) => Object.hasOwn(games, id));
  const top = layerOf(pack);
  if (!top) return null;
  const brought = Object.entries(top.games).filter(([id]) => layerOf(id) === top);
  const needed = [layers[0], ...brought.flatMap(([, { lineage }]) => lineage.map(layerOf))];
  return mergeLayers(layers.filter((layer) => needed.includes(layer)));
}
