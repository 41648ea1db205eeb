// An entry's fields in their parts of the form: what a game master needs first, and the rest folded away.
import { shortened } from "../../engine/base/words.js";
import { present } from "../../engine/display/values.js";
import { inherits } from "../../engine/model/edits.js";
import { own } from "../../engine/schema/shapes.js";
import { drawFields } from "../controls/fields.js";
import { fieldsOf } from "../controls/group.js";
import { pruned } from "../draft/values.js";

const LEADING = ["name", "summary"];
const partOf = (name) => document.querySelector(`[data-part="${name}"]`);
const SOURCE_IN_BOOK = { title: "Page or section", help: "Where in the book to check it." };
const TEXT = { types: ["string"] };

/** `with`, `withdrawn` and `based_on` are offered only where they can stand. `adds` and `removes` are worked out. */
function offered({ id, kind, typed, shown }, asked, draft) {
  const isEdit = inherits(typed);
  const may = { amends: false, based_on: !("amends" in typed) || "based_on" in typed, image: !draft.picture };
  const ref = [id.split("/")[1]];
  const shapeOf = (key, shape) => {
    if (key === "based_on") return { ...shape, ref };
    if (key === "with") return shape.item ? { ...shape, item: { ...shape.item, asked } } : shape;
    const isKin = ["requires", "excludes"].includes(key) && shape.item?.name;
    return isKin ? { ...shape, item: { ...shape.item, ref } } : shape;
  };
  const isWorkedOut = (key) => isEdit && Object.hasOwn(kind.edits, key);
  const fields = fieldsOf(kind.shape, shown).filter(
    ({ key }) => own(may, key) !== false && !isWorkedOut(key),
  );
  return [
    ...fields.map((field) => ({ ...field, shape: shapeOf(field.key, field.shape) })),
    ...Object.entries({ with: isEdit, withdrawn: "amends" in typed })
      .filter(([key, isOffered]) => isOffered && kind.edits[key])
      .map(([key]) => ({
        key,
        title: kind.edits[key].title,
        shape: shapeOf(key, kind.edits[key]),
        value: shown[key],
      })),
  ];
}

/** A part is never decided by a field's own value, or it would move while it is typed in. */
function placeOf({ key, required, isOther }, { kind, before }, isBook) {
  if (key === "source" && isBook) return "whose";
  const isStated = own(before, key) !== undefined;
  const isCommon = kind.common.includes(key) || Object.hasOwn(kind.edits, key);
  if (LEADING.includes(key) || required || isOther || (key === "text" && isStated)) return "main";
  if (key === "incomplete" && isBook && !kind.formulas && kind.shape.required?.length > 1) return "main";
  if (isCommon) return key === "text" ? "stats" : "rare";
  return isStated || !kind.columns.length || kind.columns.includes(key) || kind.formulas ? "main" : "stats";
}

/** It is offered beside a picture even where the schema, since it allows any field, does not name it. */
const creditField = ({ shown }, set) => ({
  key: "image_credit",
  title: "Image credit",
  help: "Whose the picture is, and its licence.",
  shape: TEXT,
  value: shown.image_credit,
  trail: ["image_credit"],
  wide: true,
  part: "picture",
  set: (raw) => set("image_credit", raw ?? null),
});

/** Says what a field was, or what it would inherit, with a way back to that. */
function drawWas(holder, run, { before, inherited, changed }, undecided, set) {
  const { key, shape, value, title } = holder.field;
  const line = holder.querySelector(":scope > [data-was]");
  const [was, base] = [own(before, key), own(inherited, key)];
  const isChanged = changed.includes(key) && was !== undefined;
  const isOwn = !isChanged && base !== undefined && !run.notation.areEqual(base, pruned(value), shape);
  holder.classList.toggle("changed", changed.includes(key) && Object.keys(before).length > 0);
  line.hidden = undecided.includes(key) || (!isChanged && !isOwn);
  if (line.hidden) return;
  const { text } = present(run, isChanged ? was : base, shape);
  const [words, button] = line.children;
  words.textContent = `${isChanged ? "Was" : "Without this file:"} ${shortened(text, 80)}`;
  button.textContent = isChanged ? "Undo" : "Use that";
  button.ariaLabel = `${button.textContent} for ${title}`;
  button.onclick = () => {
    set(key, isChanged ? undefined : base);
    holder.querySelector("input, select, textarea, button").focus();
  };
}

/**
 * Draws what `drafted` made, and gives the keys in their order. `set(key, value)` takes null for an emptied field,
 * and undefined for one that is as it was. `change` is for the parts of the draft that are no field.
 * `undecided` has the fields beside which a question says what they were, and `asked` is from `checkFile`.
 */
export function drawEntry(run, made, { isBook, isNamed, isPictured, draft, undecided, asked, set, change }) {
  const fields = offered(made, asked, draft)
    .filter(({ key }) => key !== "image_credit" || !isPictured)
    .filter(({ key }) => key !== "with" || run.rules.modifiers.all.length || made.shown.with)
    .map((field) => ({
      ...field,
      trail: [field.key],
      required: field.required || (field.key === "name" && isNamed),
      wide: LEADING.includes(field.key) || field.key === "source" || made.kind.formulas,
      part: placeOf(field, made, isBook),
      set: (raw) => set(field.key, raw === undefined ? null : raw),
      ...(field.key === "source" && isBook ? SOURCE_IN_BOOK : {}),
    }));
  function rank({ key }) {
    if (LEADING.includes(key)) return LEADING.indexOf(key);
    return made.kind.common.includes(key) ? 3 : 2;
  }
  fields.sort((a, b) => rank(a) - rank(b));
  const aside = (key, title, help) => ({
    title,
    help,
    shape: TEXT,
    value: draft[key],
    trail: [`_${key}`],
    wide: true,
    set: (text) => change({ [key]: text }),
  });
  if (isPictured) fields.push(creditField(made, set));
  const more = {
    rare: isNamed ? [aside("slug", "File name", "Made from the name, unless you give another.")] : [],
    why: [aside("why", "Why", "Optional. It is for the maintainer, and is not part of the entry.")],
  };
  for (const name of ["whose", "main", "picture", "stats", "rare", "why"]) {
    const [element, its] = [partOf(name), fields.filter(({ part }) => part === name)];
    drawFields(element, run, [...its, ...(more[name] ?? [])]);
    for (const holder of element.children) if (holder.field.key) drawWas(holder, run, made, undecided, set);
    const fold = element.closest("details");
    if (!fold) continue;
    fold.hidden = !element.children.length;
    // A fold opens for each change that comes to be in it, and can then be closed again.
    const changes = its.filter(({ key }) => key in draft.values).length;
    if (changes > (fold.changes ?? 0)) fold.open = true;
    fold.changes = changes;
  }
  return ["amends", "name", "based_on", "with", ...fields.map(({ key }) => key)];
}
