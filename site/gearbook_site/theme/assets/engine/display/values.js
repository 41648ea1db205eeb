// A value in words: the twin of `display/values.py`.
import { formatAmount } from "../base/amounts.js";
import { Fraction } from "../base/fractions.js";
import { formatChance, formatRounded, fractionOf } from "../base/numbers.js";
import { capitalised } from "../base/words.js";
import { toText } from "../formulas/values.js";
import { referent } from "../model/entry-index.js";
import { fieldOf, isMapping, keysOf, narrowed, titleOf } from "../schema/shapes.js";

/** A number as a stat block shows it. `units` are those of its measure, if it has one. */
export function formatFigure(value, { percent, signed, unit = "" }, units) {
  if (units?.length) return formatAmount(value, units);
  if (percent) return formatChance(value).replace("-", "−");
  const text = (signed && value.sign > 0 ? "+" : "") + formatRounded(value).replace("-", "−");
  return ["", "%", "×", "°"].includes(unit) ? text + unit : `${text} ${unit}`;
}

/** A formula's value as a stat block shows it. */
export function formatResult(run, value, shape) {
  if (Array.isArray(value)) return value.map((item) => formatResult(run, item, shape)).join(", ") || "None";
  const word = typeof value === "boolean" ? `${value}` : toText(value);
  if (Object.hasOwn(shape.labels ?? {}, word)) return shape.labels[word];
  return value instanceof Fraction
    ? formatFigure(value, shape, run.units(shape.measure))
    : capitalised(toText(value));
}

const leaf = (text, form = "word", id = null) => ({ text, form, pieces: [[text, id]] });
const joined = (phrases, joiner) => phrases.flatMap((phrase) => [joiner, ...phrase]).slice(1);

/** `pieces` has its text again, each part with the id that it links to, if any. */
function made(phrase, form, more) {
  const pieces = phrase.flatMap((each) => each.pieces ?? [[each, null]]);
  const text = pieces.map(([words]) => words).join("");
  return { ...(text ? { text, pieces } : leaf("None")), form, ...more };
}

function word(run, raw, shape) {
  if (typeof raw === "string" && shape.ref) {
    const [entry, note] = referent(run, raw, shape);
    if (entry && !note) return leaf(entry.name, "link", entry.id);
    if (entry)
      return leaf(shape.counts ? `${entry.name} × ${note}` : `${entry.name} (${note})`, "link", entry.id);
  }
  if (Object.hasOwn(run.rules.words, raw)) {
    const prose = leaf(run.rules.words[raw], "prose");
    return Object.hasOwn(run.rules.blocks, raw) ? { ...prose, blocks: run.rules.blocks[raw] } : prose;
  }
  if (Object.hasOwn(shape.labels ?? {}, raw)) return leaf(`${shape.labels[raw]}`);
  if (typeof raw === "string") return leaf(shape.choices || shape.capital ? capitalised(raw) : raw.trim());
  if (typeof raw === "number") return leaf(formatFigure(fractionOf(raw), shape));
  return leaf({ null: "None", true: "Yes", false: "No" }[raw]);
}

function sentence(raw, shape, parts) {
  const label = (key) => titleOf(fieldOf(shape, key), key);
  const isFlag = (key) => typeof raw[key] === "boolean" && !fieldOf(shape, key).labels;
  const lacks = (key) =>
    raw[key] === null || (Array.isArray(raw[key]) ? !raw[key].length : isFlag(key) && !raw[key]);
  const [phrase, unsaid] = [[], new Map(parts)];
  for (const { optional, words, fields } of shape.sentence ?? []) {
    const isSaid = fields.every((key) => parts.has(key) && !lacks(key));
    if (!isSaid && !optional) return null;
    const said = (key, n) => [isFlag(key) ? leaf(label(key)) : parts.get(key), words[n + 1]];
    if (isSaid) phrase.push(words[0], ...fields.flatMap(said));
    for (const key of fields) if (isSaid || lacks(key)) unsaid.delete(key);
  }
  const rest = [...unsaid].map(([key, part]) => [`${label(key)}: `, part]);
  return phrase.some((each) => each.pieces) && made(joined([phrase, ...rest], ", "), "sentence");
}

function fields(run, raw, whole) {
  const shape = narrowed(whole, raw);
  const keys = [...new Set([...keysOf(shape), ...Object.keys(raw)])].filter((key) => Object.hasOwn(raw, key));
  const parts = new Map(keys.map((key) => [key, present(run, raw[key], fieldOf(shape, key))]));
  const cells = new Map();
  const phrases = [...parts].map(([key, part]) => {
    const field = fieldOf(shape, key);
    cells.set(titleOf(field, key), part);
    const phrase = ["fields", "rows"].includes(part.form) ? ["(", part, ")"] : [part];
    const isMarked = typeof raw[key] === "string" || field.signed || field.unit;
    return isMarked && whole.required?.includes(key) ? phrase : [`${titleOf(field, key)}: `, ...phrase];
  });
  const isBare = keys.length < 3 && phrases.every(({ length }) => length === 1);
  return sentence(raw, shape, parts) || made(joined(phrases, isBare ? " " : ", "), "fields", { cells });
}

/** A list of fields also has `rows`, headings first, if nothing in it has fields of its own. */
function list(run, raw, { item = {} }) {
  const parts = raw.map((each) => present(run, each, item));
  const phrases = parts.map((part) => (["list", "rows"].includes(part.form) ? ["(", part, ")"] : [part]));
  if (!parts.length || parts.some(({ form }) => form !== "fields")) {
    const isWorded = parts.some(({ form }) => form === "sentence");
    const hasClauses = isWorded || parts.some(({ text }) => text.includes(","));
    return made(joined(phrases, hasClauses ? "; " : ", "), "list", { isWorded });
  }
  const used = new Map(parts.flatMap(({ cells }) => [...cells]));
  const named = (item.fields ?? []).map(([key, field]) => titleOf(field, key));
  const labels = [...new Set([...named, ...used.keys()])].filter((label) => used.has(label));
  const rows = [labels, ...parts.map(({ cells }) => labels.map((label) => cells.get(label)?.text ?? "—"))];
  const isFlat = [...used.values()].every(({ form }) => form !== "fields" && form !== "rows");
  return made(joined(phrases, "; "), "rows", isFlat ? { rows } : {});
}

/** A typed value's `text`, and its `form`. */
export function present(run, raw, shape) {
  if (isMapping(raw)) return fields(run, raw, shape);
  return Array.isArray(raw) ? list(run, raw, shape) : word(run, raw, shape);
}
