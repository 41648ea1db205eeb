// From the values in the form to what one file must say, and from that to a proposal.
import { splitReference } from "../../engine/base/references.js";
import { checkFile } from "../../engine/checks/files.js";
import { Run } from "../../engine/formulas/runner/run.js";
import { inherits, markOf, withItems, withoutItem } from "../../engine/model/edits.js";
import { kindOf } from "../../engine/model/entry-index.js";
import { alike, fieldOf, isMapping, itemOf, narrowed, own, same } from "../../engine/schema/shapes.js";
import { isPictureName } from "./pictures.js";
import { pruned } from "./values.js";

/** These and the edits say something of the file itself, so they are never inherited. */
const OF_THE_FILE = ["amends", "based_on", "formerly"];
const NOT_ADDED_TO = ["fails", "passes", "beside", "becomes"];

/** An item as `removes` names it. */
function removal(key, item, { key: keys }) {
  if (!isMapping(item)) return `${key}.${item}`;
  const cells = keys.map((each) => [each, item[each]]);
  return cells.length === 1 ? `${key}.${cells[0][1]}` : { [key]: Object.fromEntries(cells) };
}

function listEdits(run, key, before, after, shape) {
  const mark = (item) => markOf(run, item, shape);
  if (![...before, ...after].every(mark)) return null;
  const twin = (item, list) => list.find((each) => same(mark(each), mark(item)));
  const gone = before.filter((item) => !twin(item, after));
  const adds = after.flatMap((item) => {
    const old = twin(item, before);
    if (run.notation.areEqual(old, item, itemOf(shape, 0))) return [];
    if (!isMapping(old)) return [item];
    const cells = Object.entries(item).filter(([k, cell]) => shape.key.includes(k) || !alike(cell, old[k]));
    return [Object.fromEntries(cells)];
  });
  const left = gone.reduce((list, item) => withoutItem(run, list, mark(item), shape), before);
  const removes = gone.map((item) => removal(key, shape.item?.ref ? splitReference(item)[0] : item, shape));
  return left.length && run.notation.areEqual(withItems(run, left, adds, shape), after, shape)
    ? { removes, adds }
    : null;
}

/** The `removes` and `adds` that make one list or mapping of another, if they can and anything of it stays. */
function editsBetween(run, key, before, after, shape) {
  if (NOT_ADDED_TO.includes(key)) return null;
  if (Array.isArray(before) && Array.isArray(after)) return listEdits(run, key, before, after, shape);
  if (!isMapping(before) || !isMapping(after) || !shape.other) return null;
  const gone = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
  const adds = Object.entries(after).filter(
    ([name, cell]) => !run.notation.areEqual(cell, own(before, name), shape.other),
  );
  return { removes: gone.map((name) => `${key}.${name}`), adds: Object.fromEntries(adds) };
}

function put(typed, key, raw) {
  if (raw === undefined) typed.delete(key);
  else typed.set(key, raw);
}

const unlessEmpty = (raw) => (Object.keys(raw).length ? raw : undefined);

/** Whether an item of `removes` is about this field. A row may be named by its key alone. */
function isAbout(item, key, shape) {
  if (!isMapping(item)) return item === key || `${item}`.startsWith(`${key}.`);
  return Object.hasOwn(item, key) || alike(Object.keys(item).sort(), shape.key?.toSorted());
}

/** Makes a file give a field this value, by saying only how that differs from what it inherits. */
function write({ run, kind, inherited, stated }, typed, key, after) {
  const [before, shape] = [own(inherited, key), fieldOf(kind.shape, key)];
  const canEdit = kind.edits.adds && kind.edits.removes && (typed.has("amends") || typed.has("based_on"));
  const isInherited = run.notation.areEqual(before, after, shape);
  const edits = canEdit && !isInherited && !typed.has(key) && editsBetween(run, key, before, after, shape);
  put(typed, key, isInherited || edits ? undefined : after);
  if (!canEdit) return;
  const removes = (typed.get("removes") ?? []).filter((item) => !isAbout(item, key, shape));
  const adds = new Map(Object.entries(typed.get("adds") ?? {}));
  put(adds, key, edits ? unlessEmpty(edits.adds) : undefined);
  if (edits) removes.push(...edits.removes);
  // A pack that only fills gaps must say that it means to replace what the game states.
  else if (!isInherited && (after === undefined || stated.includes(key))) removes.push(key);
  put(typed, "removes", unlessEmpty(removes));
  put(typed, "adds", unlessEmpty(Object.fromEntries(adds)));
}

let last = {};

/** What a file inherits, and the entry as the file has it now. Neither changes with most keys that are pressed. */
function groundOf(rules, id, typed, texts) {
  const mark = JSON.stringify([id.replace(/[^/]*$/, ""), typed]);
  if (last.rules === rules && last.mark === mark) return last;
  const footing = Object.entries(typed).filter(([key]) => ["amends", "based_on", "with"].includes(key));
  if (!inherits(typed)) return { inherited: {}, before: typed };
  const resolved = (fields) => ({ ...checkFile(rules, { id, typed: fields }).entry.typed });
  const [inherited, before] = [resolved(Object.fromEntries(footing)), resolved(typed)];
  for (const [key, text] of texts) {
    for (const fields of [inherited, before]) if (key in fields) fields[key] = text;
  }
  for (const [key, raw] of Object.entries(typed))
    if (key in before && !own(typed.adds, key)) before[key] = raw;
  if (!("amends" in typed)) delete inherited.name;
  if (!("amends" in typed || "name" in typed)) delete before.name;
  last = { rules, mark, inherited, before };
  return last;
}

const lacking = (shape, fields) =>
  (narrowed(shape, fields).required ?? []).filter((key) => own(fields, key) === undefined);

/** The problems that `incomplete` excuses, such as a field that is missing inside a list, or that a check asks for. */
function excusedProblems(rules, id, typed) {
  const problemsIf = (incomplete) => checkFile(rules, { id, typed: { ...typed, incomplete } }).problems;
  const anyway = new Set(problemsIf(true).map(({ message }) => message));
  return problemsIf(false).filter(({ message }) => !anyway.has(message));
}

/**
 * `typed` is what the file would say, and `shown` the entry's fields as the form shows them.
 * `before` is the same without the draft, and `inherited` without the file.
 * `emptied` has the required fields that the draft takes the value from; `isUnknown` if it says that it means to.
 * `excused` has the problems that keep an entry incomplete, though it has every required field.
 * `stated` has the fields that a stand-in would hide, and `texts` is what `unfilled` gives.
 */
export function drafted(rules, place, { values, unknown, picture }, { stated, texts }) {
  const id = place.checkedAs ?? place.id;
  const [kind, start] = [kindOf(rules, id), place.held ?? place.opening];
  const isOfFile = (key) => OF_THE_FILE.includes(key) || Object.hasOwn(kind.edits, key);
  const typed = new Map(Object.entries(start));
  const touched = Object.entries(values).map(([key, raw]) => [key, raw ?? undefined]);
  for (const [key, raw] of touched) if (isOfFile(key)) put(typed, key, pruned(raw));
  const ground = groundOf(rules, id, Object.fromEntries(typed), texts);
  const fieldsOf = (fields, file) =>
    Object.fromEntries([
      ...Object.entries(fields).filter(([key]) => !isOfFile(key)),
      ...Object.entries(file).filter(([key]) => isOfFile(key)),
    ]);
  const [inherited, before] = [fieldsOf(ground.inherited, {}), fieldsOf(ground.before, start)];
  if (isPictureName(start.image)) {
    // Taking a file's own picture away brings back the inherited one, with the credit that is for that.
    for (const key of ["image", "image_credit"]) delete inherited[key];
    if (!("image_credit" in start)) delete before.image_credit;
  }
  if (picture) {
    // A credit goes with its picture, so a new one starts with none.
    for (const fields of [inherited, before]) delete fields.image_credit;
    typed.delete("image_credit");
  }
  const shown = Object.fromEntries([...Object.entries(before), ...touched]);
  const isWhole = (fields) => !lacking(kind.shape, pruned(fields) ?? {}).length;
  const hadGaps = () => !place.held || !isWhole(before) || excusedProblems(rules, id, start).length > 0;
  // A variant would inherit `incomplete`, and be listed as wanted though it lacks nothing.
  const inheritsIncomplete = typed.has("based_on") && !typed.has("amends") && inherited.incomplete === true;
  const isIncomplete = start.incomplete ?? inheritsIncomplete;
  const emptied = lacking(kind.shape, pruned(shown) ?? {}).filter(
    (key) => key !== "name" && !kind.formulas && own(before, key) !== undefined,
  );
  const isUnknown = emptied.some((key) => own(unknown, key));
  if (isUnknown) shown.incomplete = true;
  const run = new Run(rules, id.split("/")[0]);
  const shapeOf = (key) => own(kind.edits, key) ?? fieldOf(kind.shape, key);
  const isChanged = (key) =>
    !run.notation.areEqual(pruned(shown[key]), pruned(own(before, key)), shapeOf(key));
  const changed = Object.keys(shown).filter(isChanged);
  for (const key of changed.filter((each) => !isOfFile(each))) {
    write({ run, kind, inherited, stated }, typed, key, pruned(shown[key]));
  }
  const isFilledIn = isIncomplete && !("incomplete" in values) && isWhole(shown) && hadGaps();
  const excused = isFilledIn ? excusedProblems(rules, id, Object.fromEntries(typed)) : [];
  const isComplete = isFilledIn && !excused.length;
  if (isUnknown) typed.set("incomplete", true);
  else if (isComplete && inheritsIncomplete) {
    shown.incomplete = false;
    typed.set("incomplete", false);
  } else if (isComplete) {
    shown.incomplete = own(inherited, "incomplete");
    put(typed, "incomplete", undefined);
    if (isChanged("incomplete")) changed.push("incomplete");
  }
  if (picture?.data) {
    // `apply` names the file, so all that is written here is any `removes` that a new `image` calls for.
    write({ run, kind, inherited: {}, stated }, typed, "image", "");
    put(typed, "image", start.image);
    changed.push("image");
  }
  return {
    id,
    kind,
    run,
    shapeOf,
    typed: Object.fromEntries(typed),
    shown,
    before,
    inherited,
    changed,
    emptied,
    excused,
    isUnknown,
  };
}

/** Null if it would change nothing. `order` is that of the fields in a new file. */
export function proposalOf({ id, held }, { typed, changed, isUnknown }, order, { why, picture }) {
  // `apply` takes a required value away only where the proposal itself says that the entry is incomplete.
  const differs = (key) => !alike(own(typed, key), own(held, key)) || (isUnknown && key === "incomplete");
  const keys = [...new Set([...order, ...Object.keys({ ...held, ...typed })])].filter(differs);
  const from = (fields) =>
    Object.fromEntries(keys.flatMap((key) => (own(fields, key) === undefined ? [] : [[key, fields[key]]])));
  const clears = keys.filter((key) => !Object.hasOwn(typed, key));
  const proposal = { propose: id, sets: from(typed), clears, was: from(held), why: why?.trim() || undefined };
  if (!picture?.data) return changed.length && keys.length ? proposal : null;
  if (held?.image !== undefined) proposal.was.image = held.image;
  // `apply` takes a credit away with the old picture, unless the proposal names it.
  if (held?.image_credit !== undefined) proposal.was.image_credit = held.image_credit;
  return { ...proposal, picture: picture.data };
}
