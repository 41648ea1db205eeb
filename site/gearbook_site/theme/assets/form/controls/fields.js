// Which control a value gets, and what stands around it. A control has a file beside this one, and a line in
// `controlFor`. It is drawn by `(holder, run, field, drawFields)`, and stays in place so that it keeps the focus.
// A field is `{title, shape, value, trail, set}`, and may be `required`, have a `help` of its own, or be `terse`.
import { isMapping, same } from "../../engine/schema/shapes.js";
import { copyOf } from "../../pages/common/page.js";
import { isEmpty } from "../draft/values.js";
import { drawBox, readingOf } from "./box.js";
import { inputName } from "./elements.js";
import { drawGroup } from "./group.js";
import { drawList } from "./list.js";
import { drawMenu } from "./menu.js";
import { drawReference } from "./reference.js";
import { drawTicks } from "./ticks.js";

const MOST_TICKS = 12;
const isOnly = (shape, type) => same(shape.types, [type]);

/** A value that is not of its shape goes in a box, where it can be seen and mended. */
function controlFor(shape, value) {
  const fits = (test) => value === undefined || test(value);
  if (shape.ref && fits((raw) => typeof raw === "string")) return drawReference;
  if (shape.choices || isOnly(shape, "boolean")) return drawMenu;
  // A schema may leave the type out, and describe only the fields or the items.
  const isGroup = shape.types ? isOnly(shape, "object") : shape.fields;
  if (isGroup && !shape.cut && fits(isMapping)) return drawGroup;
  const isList = shape.item && (!shape.types || isOnly(shape, "array"));
  if (!isList || !fits(Array.isArray)) return drawBox;
  const { choices } = shape.item;
  const isSet = shape.unique && choices?.length <= MOST_TICKS;
  return isSet && fits((raw) => raw.every((each) => choices.includes(each))) ? drawTicks : drawList;
}

function helpFor(run, { shape, help = shape.description, terse }, isBox) {
  if (terse) return "";
  const sentences = help ? [help.replaceAll("`", "")] : [];
  const units = run.units(shape.measure)?.map(([name]) => name);
  if (units && shape.types?.includes("string")) sentences.push(`Write the unit too: ${units.join(", ")}.`);
  const { usualDie } = run.notation;
  if (shape.format === "dice" && usualDie) sentences.push(`In this game, 2d is 2d${usualDie}.`);
  if (isBox && shape.types?.some((type) => ["array", "object"].includes(type))) {
    sentences.push('Write a list as ["a", "b"], and fields as {"a": 1}.');
  }
  return sentences.join(" ");
}

function draw(holder, run, field) {
  const [body, reading, faults, , help, moves] = holder.children;
  const value = isEmpty(field.value) ? undefined : field.value;
  const drawControl = controlFor(field.shape, value);
  const isBox = drawControl === drawBox;
  drawControl(body, run, { ...field, value }, drawFields);
  holder.field = field;
  holder.classList.toggle("required", Boolean(field.required));
  holder.classList.toggle(
    "wide",
    Boolean(field.wide || field.remove) || !["box", "menu"].includes(body.dataset.sort),
  );
  help.textContent = helpFor(run, field, isBox);
  [faults.id, help.id] = ["fault", "help"].map(
    (part) => `_${part}/${encodeURIComponent(holder.dataset.input)}`,
  );
  const control = body.querySelector("fieldset, input, select, textarea");
  const words = isBox ? readingOf(control.value, field.shape) : "";
  if (reading.textContent !== words) reading.textContent = words;
  control.setAttribute("aria-describedby", `${faults.id} ${help.id}`);
  if (!control.matches("fieldset")) control.setAttribute("aria-required", Boolean(field.required));
  const [up, out] = moves.children;
  moves.hidden = !field.remove;
  Object.assign(up, { hidden: !field.raise, ariaLabel: `Move ${field.title} up` });
  up.onclick = () => {
    field.raise();
    const moved = holder.previousSibling;
    const [upButton, removeButton] = moved.lastChild.children;
    if (moved.previousSibling) upButton.focus();
    else removeButton.focus();
  };
  Object.assign(out, { onclick: field.remove, ariaLabel: `Remove ${field.title}` });
}

export function drawFields(element, run, fields) {
  const holders = new Map([...element.children].map((holder) => [holder.dataset.input, holder]));
  const names = new Set(fields.map(({ trail }) => inputName(trail)));
  for (const [name, holder] of holders) if (!names.has(name)) holder.remove();
  let next = element.firstChild;
  for (const field of fields) {
    const holder = holders.get(inputName(field.trail)) ?? copyOf("_field");
    holder.dataset.input = inputName(field.trail);
    // Moving the one that has the focus would take that away, so it waits.
    if (holder !== next && !holder.contains(document.activeElement)) element.insertBefore(holder, next);
    next = holder.nextSibling;
    draw(holder, run, field);
  }
}
