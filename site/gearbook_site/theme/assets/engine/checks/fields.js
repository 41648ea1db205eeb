// How a value breaks its kind's schema: one fault for each mistake.

import { fault, listing } from "../base/words.js";
import { fieldOf, same, shapeAt } from "../schema/shapes.js";
import { breaches, inline } from "../schema/verdict.js";
import { about, label, translated } from "./wording.js";

const IF_UNKNOWN = "If the source does not say, write `incomplete: true`";
const startsWith = (trail, start) => same(trail.slice(0, start.length), start);

/** The half of a kind's schema that is for a whole entry, or for a part of one. */
export function halfOf(json, isPartial) {
  const { if: _, then: partial, else: complete, ...shared } = inline(json);
  return { ...shared, ...(isPartial ? partial : complete) };
}

/** One fault for all the fields that are `missing` from one value, each with the reason that it is needed. */
function lacks(trail, whens, shape, isRule) {
  const [missing, reason] = [[...whens.keys()], [...whens.values()].find(Boolean)];
  const help = missing.length > 1 ? "add them" : about(fieldOf(shapeAt(shape, trail), missing[0]), "add it");
  const mayBeUnknown = !trail.length && !isRule && `${missing}` !== "name";
  const message = `${label(trail)} lacks ${listing(missing, "and")}${reason ? `, needed${reason}` : ""}`;
  return fault("missing-field", trail, message, mayBeUnknown ? `${help}. ${IF_UNKNOWN}` : help, { missing });
}

/** Less whatever follows from the trails that are `unread`, or from another fault. */
export function schemaFaults(value, schema, shape, unread = [], isRule = false) {
  const found = [...breaches(value, schema)]
    .flatMap((breach) => translated(breach, shape))
    .filter(({ trail }) => !unread.some((each) => startsWith(trail, each)));
  const bad = [
    ...unread,
    ...found.flatMap(({ trail, meant }) => (meant ? [[...trail.slice(0, -1), meant]] : [])),
  ];
  const sure = found.filter(({ also }) => !also.length);
  const unsure = [...bad, ...sure.map(({ trail, missing = [] }) => [...trail, ...missing])].flat();
  // A branch that fails disowns its fields, whatever it failed for.
  const fails = (holder) => found.some((each) => !each.disowned && startsWith(each.trail, holder));
  const holdsBad = (trail) => bad.some((each) => each.length > trail.length && startsWith(each, trail));
  const [kept, lacking] = [new Map(), new Map()];
  for (const { rule, trail, message, help, also, missing, disowned } of found) {
    if (disowned && fails(trail.slice(0, -1))) continue;
    if (also.some((key) => unsure.includes(key)) || (rule === "out-of-range" && holdsBad(trail))) continue;
    const at = JSON.stringify(trail);
    if (!missing && !kept.has(at)) kept.set(at, fault(rule, trail, message, help));
    for (const key of missing?.filter((key) => !bad.some((each) => same(each, [...trail, key]))) ?? []) {
      lacking.set(at, (lacking.get(at) ?? new Map()).set(key, message));
    }
  }
  return [
    ...kept.values(),
    ...[...lacking].map(([at, whens]) => lacks(JSON.parse(at), whens, shape, isRule)),
  ];
}
