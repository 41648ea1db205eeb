// An entry from a deck, with the modifiers that its key names. Those that cannot be applied stay in its key.
import { asSentence } from "../../engine/base/words.js";
import { modifiedCard } from "../../engine/cards/modified-cards.js";
import { modifierOf } from "../../engine/views/modifiers.js";
import { addressOf, presentOf } from "../common/page.js";
import { rulesOf } from "../common/rule-files.js";
import { keyWith, readTicks, writeTicks } from "../common/ticks.js";

/** `known` has the names of the game's modifiers in any pack. */
function refusalOf({ name, modifier, refusal }, known) {
  if (modifier) return asSentence(refusal);
  const where = known.includes(name.split(":").at(-1))
    ? "is not in this choice of packs"
    : "is not in this catalog";
  return `“${name.slice(0, 80)}” ${where}.`;
}

export async function withModifiers(card, text) {
  const rulesFor = card.deck.modifiers && (await rulesOf(card.deck.game, "modifiers"));
  const ticks = readTicks(text);
  function faultsWith(trial) {
    const { steps, problems } = modifiedCard(rulesFor, card, trial);
    return steps.filter(({ refusal }) => refusal).length + problems.length;
  }
  const unmodified = { ...card, changes: [], problems: [], skipped: [], taken: [] };
  const made = rulesFor?.().entries[card.id]?.typed
    ? modifiedCard(rulesFor, card, presentOf.ticks(ticks, faultsWith))
    : { ...unmodified, steps: ticks.map(([name, value]) => unapplied(rulesFor, name, value)) };
  const steps = made.steps.map((step) => ({
    ...step,
    name: step.modifier?.keys[0] ?? step.name,
    refusal: step.refusal && refusalOf(step, card.deck.modifiers ?? []),
  }));
  const current = steps.map(({ name, value }) => [name, value]);
  const lines = [
    ["_modifiers", "Modifiers", made.taken.join(", "), { mark: made.modifiersMark, worded: false }],
    ["_refused", "Not applied", steps.flatMap(({ refusal }) => refusal || []).join(" ")],
    ["_broken", "Breaks a rule", made.problems.map(({ message }) => asSentence(message)).join(" ")],
  ].flatMap(([key, label, text, more]) => (text ? { key, label, text, worded: true, ...more } : []));
  return {
    ...made,
    steps,
    stats: [...made.stats, ...lines],
    id: keyWith(card.id, current),
    address: `${addressOf(card.id)}?with=${encodeURIComponent(writeTicks(current))}`,
  };
}

function unapplied(rulesFor, name, value) {
  const modifier = rulesFor && modifierOf(rulesFor(), name);
  return { name, value, modifier, refusal: `${modifier?.name} is for another kind of thing` };
}
