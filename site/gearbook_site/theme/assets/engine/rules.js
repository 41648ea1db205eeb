// A file of rules is layers: the book's, and then what each choice of packs lays over the one beneath it.

export function laid(layers) {
  const merged = (key) => Object.assign({}, ...layers.map((layer) => layer[key]));
  return Object.fromEntries(Object.keys(layers[0]).map((key) => [key, merged(key)]));
}

/** The rules with a game or pack and all that it extends. `above` has each wider choice that holds it too. */
export function rulesWith(file, pack) {
  const layers = file.map(([, layer]) => layer);
  const homeOf = (id) => layers.find(({ games }) => Object.hasOwn(games, id));
  const home = homeOf(pack);
  if (!home) return null;
  const chainOf = (layer) => {
    const brought = Object.entries(layer.games).filter(([id]) => homeOf(id) === layer);
    const beneath = brought.flatMap(([, { lineage }]) => lineage.map(homeOf));
    return layers.filter((each) => each === layers[0] || each === layer || beneath.includes(each));
  };
  const holds = (chain) => chain.some(({ games }) => Object.hasOwn(games, pack));
  const wider = layers.filter((layer) => layer !== home).map(chainOf);
  return { ...laid(chainOf(home)), above: wider.filter(holds).map(laid) };
}
