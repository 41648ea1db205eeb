// A bundle's `total_weight` and the like, as formulas get them: the twin of `totals.py`.
import { ZERO } from "../../base/fractions.js";
import { exact } from "../../base/numbers.js";
import { sumIn } from "../../model/bundles.js";
import { MOOT, Unknown } from "../unknowns.js";

/** The exact total, or else its known part. Each is a number only where the other is not. */
export function total(run, key, isExact) {
  if (!run.entry.totals?.[key]) return null;
  const { known, lacking, hasNegative } = sumIn(run, run.entry.totals[key]);
  if (!lacking.length) {
    if (isExact || !known) return known && exact(known);
    return new Unknown(MOOT.lacks, { least: known, most: known });
  }
  const lacks = lacking.map(({ entry }) => ({ cause: "absent", entry, key }));
  if (hasNegative || run.rules.totalled[key].mayBeNegative) return new Unknown(lacks);
  return known?.sign && !isExact ? exact(known) : new Unknown(lacks, { least: known ?? ZERO });
}
