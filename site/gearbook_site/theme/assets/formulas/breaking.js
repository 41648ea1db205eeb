// The rules that an entry with modifiers breaks: its schema's bounds, what its traits ask, and its game's checks.
import { BOUNDS, objection } from "./inputs.js";
import { checked } from "./judging.js";
import { clash, runOn } from "./modifying.js";
import { present, titleOf } from "./presenting.js";
import { fieldOf, fractionOf, given, referent, walk } from "./shapes.js";

/** What a value must be, if it is not. */
function wanted(run, raw, shape) {
  const { choices, types = [], minItems = 0 } = shape;
  if (Array.isArray(raw)) return raw.length < minItems ? `a list of at least ${minItems}` : "";
  if (typeof raw !== "number" && typeof raw !== "string") return "";
  if (choices) return choices.includes(raw) ? "" : `one of ${present(run, choices, { item: shape }).text}`;
  const isText = !types.length || types.includes("string");
  if (typeof raw === "string" && isText) return objection({ ...shape, form: shape.format }, {}, raw);
  const words = [...Object.keys(BOUNDS), "multipleOf"].filter((word) => word in shape);
  const limits = Object.fromEntries(words.map((word) => [word, fractionOf(shape[word])]));
  const form = types.includes("integer") && !types.includes("number") ? "integer" : "number";
  return objection({ form, display: shape }, limits, typeof raw === "number" ? fractionOf(raw) : null);
}

function* ofBounds(run, shape) {
  const { typed, schema } = run.entry;
  for (const key of typed.incomplete ? [] : (shape.required ?? [])) {
    const isLacking = !Object.hasOwn(typed, key) && !run.rules.kinds[schema].unshown.includes(key);
    if (isLacking) yield `${titleOf(fieldOf(shape, key), key)} must be given`;
  }
  for (const [key, whole] of Object.entries(typed)) {
    for (const [raw, inner] of walk(whole, fieldOf(shape, key))) {
      const words = wanted(run, raw, inner);
      const label = inner.title ?? titleOf(fieldOf(shape, key), key);
      if (words) yield `${label} must be ${words}, not ${present(run, raw, inner).text}`;
    }
  }
}

/** The entries that it lists, other than as a bundle does. */
export function traitsOf(rules, entry) {
  const named = [...walk(entry.typed, rules.kinds[entry.schema].shape)].flatMap(([raw, shape]) =>
    typeof raw === "string" && shape.ref && !shape.counts
      ? (referent(runOn(rules, entry), raw, shape)[0] ?? [])
      : [],
  );
  return [...new Set(named)];
}

function* ofTraits({ rules, entry }, shape) {
  const traits = traitsOf(rules, entry);
  for (const [place, trait] of traits.entries()) {
    const lacking = (trait.requires ?? []).filter((id) => !traits.some((each) => each.id === id));
    const names = lacking.map((id) => rules.entries[id].name);
    if (names.length) yield `${trait.name} requires ${names.join(" and ")}`;
    const absent = entry.typed.incomplete ? [] : (trait.needs ?? []).filter((key) => !(key in entry.typed));
    const titles = absent.map((key) => titleOf(fieldOf(shape, key), key));
    if (titles.length) yield `${trait.name} needs ${titles.join(" and ")}, which this lacks`;
    const rival = traits.slice(0, place).findLast((each) => clash(each, trait));
    if (rival) yield `${trait.name} cannot go with ${rival.name}`;
  }
}

/** As `checked` gives them. */
export function broken(rules, entry) {
  const [run, kind] = [runOn(rules, entry), rules.kinds[entry.schema]];
  const shape = given(kind.shape, entry.typed);
  const { faults, skipped } = checked(run, kind);
  const own = [...ofBounds(run, shape), ...ofTraits(run, shape)];
  return {
    faults: [...own.map((message) => ({ message, help: "", severity: "error" })), ...faults],
    skipped,
  };
}
