// The rules that a whole entry breaks, in the words of `gearbook check`: its schema's, then the others.

import { checked } from "../formulas/rulebook.js";
import { Unjudged } from "../schema/verdict.js";
import { runOn } from "../views/modifiers.js";
import { halfOf, schemaFaults } from "./fields.js";
import { relationFaults } from "./relations.js";

/** What a schema says, unless the browser cannot tell. Then `unjudged` gets the reason. */
export function orUnjudged(unjudged, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Unjudged)) throw error;
    unjudged.push(`it fits its schema, which has ${error.message}`);
    return [];
  }
}

/** As `checked` gives them. An entry whose one file has met the schema `isRead`. */
export function broken(rules, entry, isRead = false) {
  const [kind, { typed }, unjudged] = [rules.kinds[entry.schema], entry, []];
  const ofSchema = () => schemaFaults(typed, halfOf(kind.json, typed.incomplete), kind.shape);
  const unfit = isRead ? [] : orUnjudged(unjudged, ofSchema);
  if (unfit.length) return { faults: unfit, skipped: [], unjudged, isUnfit: true };
  const { faults, skipped } = checked(runOn(rules, entry), kind);
  return { faults: [...relationFaults(rules, entry), ...faults], skipped, unjudged };
}
