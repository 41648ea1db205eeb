// What the browser can tell of one file while it is typed. It never refuses what `gearbook check` accepts, and leaves
// the rest to that: names, links, pictures, how packs go together, and what the file does to other entries.

import { Run } from "../formulas/runner/run.js";
import { editsOf, inherits } from "../model/edits.js";
import { gameOf, kindOf } from "../model/entry-index.js";
import { readValue } from "../reading/fields.js";
import { same } from "../schema/shapes.js";
import { halfOf } from "../schema/verdict.js";
import { resolve } from "../views/resolver.js";
import { checkEntry } from "./entries.js";
import { errorAt, fieldProblems } from "./fields.js";

/** The file as it is read, and what is wrong with it alone. */
function readFile(rules, id, fields) {
  const kind = kindOf(rules, id);
  const edits = kind.shape.closed && inherits(fields) ? Object.keys(kind.edits) : editsOf(kind, fields);
  const shape = {
    ...kind.shape,
    fields: [...kind.shape.fields, ...edits.map((key) => [key, kind.edits[key]])],
  };
  const typed = readValue(fields, shape);
  const game = gameOf({ id });
  const json = rules.games[game].fileSchemas[kind.schema] ?? kind.fileSchema;
  const unused = Object.keys(kind.edits).filter((key) => !edits.includes(key));
  const schema = halfOf(json, inherits(typed) || typed.incomplete || edits.length > 0, unused);
  return { typed, problems: fieldProblems(new Run(rules, game), typed, schema, shape) };
}

/**
 * `id` is the file's `PACK/KIND/NAME`, and `rules` are those of its pack. Gives the file as it is read, as `typed`; the
 * `entry` that it makes, less any field that has a mistake; the `problems` of both; and what its modifiers have `asked`.
 */
export function checkFile(rules, { id, typed: fields, exact }) {
  const { typed, problems } = readFile(rules, id, fields);
  const faulty = [...new Set(problems.flatMap(({ trail }) => trail.slice(0, 1)))];
  const sound = Object.fromEntries(Object.entries(typed).filter(([key]) => !faulty.includes(key)));
  const resolved = resolve(rules, { id, typed: sound, faulty, exact });
  const { entry, refusals, isWhole, asked } = resolved;
  problems.push(...refusals.map(({ trail, message }) => errorAt(trail, message)));
  if (isWhole && entry.typed.withdrawn !== true) {
    const isNew = ({ trail, message }) =>
      !problems.some((each) => each.message === message && same(each.trail, trail));
    problems.push(...checkEntry(resolved.rules, entry).problems.filter(isNew));
  }
  return { typed, entry, problems, asked };
}
