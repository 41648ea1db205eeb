// What the browser can tell of a whole entry: its fields, their relations, and the game's own checks.

import { runChecks } from "../formulas/rulebook.js";
import { runOn } from "../formulas/runner/run.js";
import { halfOf } from "../schema/verdict.js";
import { fieldProblems } from "./fields.js";
import { relationProblems } from "./relations.js";

/** Its `problems`, and the game's checks that are `skipped`. */
export function checkEntry(rules, entry) {
  const kind = rules.kinds[entry.schema];
  const schema = halfOf(kind.fileSchema, entry.typed.incomplete, Object.keys(kind.edits));
  // The schema would miss a field that is left out for its mistake.
  const ofFields = entry.faulty?.length
    ? []
    : fieldProblems(runOn(rules, entry), entry.typed, schema, kind.shape);
  const { problems, skipped } = runChecks(rules, entry);
  return { problems: [...ofFields, ...relationProblems(rules, entry), ...problems], skipped };
}
