// What only `gearbook check` can judge of an entry, each in a sentence.

import { PICTURE } from "../base/amounts.js";
import { Misfire } from "../formulas/values.js";
import { runOn } from "../views/modifiers.js";
import { pathOf } from "./names.js";
import { rivalsOf } from "./packs.js";
import { valuesOf } from "./relations.js";

export const onlyCheck = (whether) => `Only the full check can tell whether ${whether}.`;
/** The signs by which `leftovers.py` and `scalars.py` know text from a PDF, a web page or another encoding. */
const PASTED = /[ÂÃÐÑ√─-╿ﬀ-ﬆ]|â€|ï»¿|ΓÇ|ÔÇ|тА|‚Ä|вЂ|[РС][^ -~][РС]|[a-z][‚„ƒ†‡ˆ‰¢£¤][a-z]|&#?\w{2,8};/;
const LARGE = 100_000;

/** Whether any of its kind's formulas cannot be worked out for it. */
function misfires(rules, entry) {
  const { checks, stats, others } = rules.kinds[entry.schema];
  return [...checks, ...stats.flatMap(([, , id]) => rules.stats[id] ?? []), ...others].some((rule) => {
    try {
      return !runOn(rules, entry).start(rule, entry);
    } catch (error) {
      if (error instanceof Misfire || error instanceof RangeError) return true;
      throw error;
    }
  });
}

function* ofOthers(rules, { id, name }, isNew) {
  const [, kind] = id.split("/");
  const variants = Object.values(rules.entries).filter(({ fields }) => fields.based_on?.entry === id);
  const names = [...variants.slice(0, 3).map((each) => each.name), ...(variants[3] ? ["others"] : [])];
  if (names.length) yield `the variants of ${name} (${names.join(", ")}) still hold`;
  if (!isNew) yield `the other entries, formulas and worked examples that use ${name} still hold`;
  else if (kind === "tables" || Object.values(rules.games).some(({ named }) => Object.hasOwn(named, kind))) {
    yield `the formulas that read the game’s ${kind} still hold`;
  }
}

/** `before` are the rules without the file. */
export function* unjudged(rules, before, entry, file) {
  const [kind, values] = [rules.kinds[entry.schema], valuesOf(rules, entry)];
  if (kind.formulas) yield "its formulas and their examples are right";
  if (entry.id.split("/")[1] === "examples") yield "the rules give what this example expects";
  if (JSON.stringify(file.typed).includes("[[=")) yield "the formulas in its text are right";
  if (/!\[\[[^/\]]*( where |\|)/.test(file.typed.text ?? ""))
    yield "the filters and columns of its tables are right";
  if ("image" in file.typed || new RegExp(PICTURE, "i").test(JSON.stringify(file.typed)))
    yield "its pictures are there. A proposal cannot carry one, so send the file along with it";
  if (values.some(([, { roll }]) => roll)) yield "its rows cover each roll of the dice once";
  if (values.some(([, { cut }]) => cut)) yield "what is nested deepest in it is right";
  if (PASTED.test(JSON.stringify(file.typed))) yield "its text has marks left over from a PDF or a web page";
  if (JSON.stringify(file.typed).length > LARGE) yield "it is too large";
  if (entry.misfired || misfires(rules, entry))
    yield "every formula can be worked out for it; here, one cannot";
  for (const other of rivalsOf(rules, entry, file))
    yield `it agrees with ${pathOf(other.id)}, which amends it too`;
  if (entry.id.split("/")[1] === "tables")
    yield "its rows are those that the game’s schemas and checks ask for";
  yield* ofOthers(before, entry, !Object.hasOwn(before.entries, entry.id));
}
