// The draft that a variant starts as, where modifiers were ticked on its base's page.
import { rulesWith } from "../../engine/rules.js";
import { modifierOf } from "../../engine/views/modifiers.js";
import { readTicks } from "../../pages/common/ticks.js";

/** A tick as an item of `with`. A name that several packs have would mean another modifier in each, so it is the id. */
function itemFor(modifiers, [name, value]) {
  const ticked = modifiers.find(({ keys }) => keys.includes(name));
  const slugOf = ({ id }) => id.split("/").at(-1);
  let written = name;
  if (ticked) {
    const isShared = modifiers.some((other) => other.id !== ticked.id && slugOf(other) === slugOf(ticked));
    written = isShared ? ticked.id : slugOf(ticked);
  }
  return value ? `${written} (${value})` : written;
}

/** With a modifier that the book lacks, its numbers are those of a pack that has it. */
export function draftWithTicks({ asked, homes, layers }) {
  const ticks = readTicks(asked.ticks);
  const hasAll = (home) => ticks.every(([name]) => modifierOf(rulesWith(layers, home.id), name));
  const pack = homes.book && hasAll(homes.book) ? undefined : homes.packs.find(hasAll);
  const modifiers = layers.flatMap(([, layer]) => layer.modifiers.all ?? []);
  return {
    values: { with: ticks.map((tick) => itemFor(modifiers, tick)) },
    was: { with: null },
    whose: asked.whose ?? pack?.id,
  };
}
