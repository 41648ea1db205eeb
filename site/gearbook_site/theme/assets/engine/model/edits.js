// What `adds` and `removes` do to a list or a mapping: the twin of `edits.py`.
import { fold } from "../base/words.js";
import { fieldOf, isMapping, keysOf, same } from "../schema/shapes.js";
import { referent } from "./entry-index.js";

function markOfValue(run, raw, shape) {
  if (typeof raw !== "string") return JSON.stringify(raw ?? null);
  const [entry] = shape.ref ? referent(run, raw, shape) : [];
  return entry?.id ?? fold(raw);
}

/** What tells an item of a list from the others: its key, the entry that it names, or its text. */
export function markOf(run, item, { key: keys, item: shape = {} }) {
  if (isMapping(item)) return keys?.map((key) => markOfValue(run, item[key], fieldOf(shape, key)));
  return typeof item === "string" ? [markOfValue(run, item, shape)] : undefined;
}

export function withoutItem(run, raw, mark, shape) {
  if (Array.isArray(raw)) return raw.filter((item) => !same(markOf(run, item, shape), mark));
  const isKept = ([key]) => key !== mark && !same([fold(key)], mark);
  return isMapping(raw) ? Object.fromEntries(Object.entries(raw).filter(isKept)) : raw;
}

/** An item that is there already is changed, but only once, so that a second one shows as a repeat. */
export function withItems(run, raw, more, shape) {
  if (!Array.isArray(more)) return isMapping(raw) ? { ...raw, ...more } : { ...more };
  const items = Array.isArray(raw) ? [...raw] : [];
  const marks = items.map((item) => markOf(run, item, shape));
  for (const item of more) {
    const mark = markOf(run, item, shape);
    const place = mark ? marks.findLastIndex((each) => same(each, mark)) : -1;
    if (place < 0) items.push(item);
    else {
      items[place] = isMapping(item) ? { ...items[place], ...item } : item;
      marks[place] = undefined;
    }
  }
  return items;
}

/** `price`, `traits.heavy` or `rows: {size: small}`, as a field and perhaps the mark of one item. */
export function parseRemoval(run, removal, shape, typed) {
  if (isMapping(removal)) {
    const [first, ...rest] = Object.entries(removal);
    const keyed = shape.fields.find(([, { key = [] }]) => same(key.toSorted(), Object.keys(removal).sort()));
    const [key, item] = !rest.length && isMapping(first?.[1]) ? first : [keyed?.[0], removal];
    return [key, markOf(run, item, fieldOf(shape, key)) ?? JSON.stringify(item)];
  }
  const [, key, name] = /^([^.]*)\.(.*)$/s.exec(removal) ?? [];
  if (!key || keysOf(shape).includes(removal) || Object.hasOwn(typed, removal)) return [removal];
  const field = fieldOf(shape, key);
  if (field.types?.includes("object") || isMapping(typed[key])) return [key, name];
  return [key, markOf(run, field.key ? { [field.key[0]]: name } : name, field)];
}

/** Takes a field, or one item of it, out of `typed`. */
export function applyRemoval(run, typed, [key, mark], shape) {
  if (!Object.hasOwn(typed, key)) return;
  if (mark === undefined) delete typed[key];
  else typed[key] = withoutItem(run, typed[key], mark, fieldOf(shape, key));
}

/** Puts each field's new items in `typed`. */
export function applyAdds(run, typed, adds, shape) {
  for (const [key, more] of Object.entries(adds))
    typed[key] = withItems(run, typed[key], more, fieldOf(shape, key));
}

const EDIT_FORMS = {
  with: (raw) => Array.isArray(raw) && raw.every((each) => typeof each === "string"),
  removes: (raw) => Array.isArray(raw) && raw.every((each) => typeof each === "string" || isMapping(each)),
  adds: (raw) => isMapping(raw) && Object.values(raw).every((each) => each && typeof each === "object"),
  withdrawn: (raw, typed) => "amends" in typed && typeof raw === "boolean",
};

export const inherits = (typed) => "amends" in typed || "based_on" in typed;

/** The keys of a file that are edits. Where any field may be, only their place and form say so. */
export function editsOf({ edits, shape }, typed) {
  const isEdit = (key) => shape.closed || (inherits(typed) && EDIT_FORMS[key](typed[key], typed));
  return Object.keys(edits).filter((key) => key in typed && isEdit(key));
}
