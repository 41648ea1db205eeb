// A value as controls, by its shape. Each stays in place from one drawing to the next, so that it keeps the focus.
// A field is `{title, shape, value, trail, set}`, and may be `required`, have a `help` of its own, or be `terse`.

import { present, titleOf } from "../../engine/display/values.js";
import { given, isMapping, referent, same } from "../../engine/schema/shapes.js";
import { controlIn, fillMenu, fillTicks, holderOf, keypad } from "../../pages/common/inputs.js";
import { copyOf } from "../../pages/common/page.js";
import { button, say } from "../../pages/common/toast.js";
import { merged } from "../draft/merge.js";
import { alike, BLANK, isEmpty, own, readingOf, textOf, valueIn } from "../draft/values.js";
import { focusIn } from "./elements.js";

const [MOST_TICKS, LONG] = [12, 60];
const BRACKETS = { integer: "Its number", dice: "Its dice", text: "Its value" };
const isOnly = (shape, type) => same(shape.types, [type]);
export const nameOf = (trail) => trail.join(".");

function menu(holder, run, { title, shape, value, trail, set }) {
  const choices = shape.choices ?? [true, false];
  const stray = value === undefined || choices.some((each) => same(each, value)) ? [] : [value];
  const words = (each) => (each === undefined ? "—" : present(run, each, shape).text);
  const control = controlIn(holder, "menu", title, nameOf(trail));
  fillMenu(control, [undefined, ...stray, ...choices], words, (each) => same(each, value), set);
}

function ticks(holder, run, { title, shape: { item }, value = [], trail, set }) {
  const inOrder = (ticked) => [...new Set([...value.filter((each) => ticked.includes(each)), ...ticked])];
  fillTicks(
    controlIn(holder, "ticks", title, nameOf(trail)),
    item.choices,
    (each) => present(run, each, item).text,
    (each) => value.includes(each),
    (ticked) => set(ticked.length ? inOrder(ticked) : undefined),
  );
}

/** What is in the box is rewritten only if it says something else. */
function box(holder, run, { title, shape, value, trail, set }) {
  const text = textOf(value);
  const isLong = text.includes("\n") || (text.length > LONG && !holder.contains(document.activeElement));
  const isArea = shape.markdown || shape.undrawn || isLong || holder.dataset.sort === "area";
  const unit = shape.unit ?? (!shape.types?.includes("string") && run.units(shape.measure)?.[0][0]);
  const heading = title + (unit ? ` (${unit})` : "");
  const control = controlIn(holder, isArea ? "area" : "box", heading, nameOf(trail));
  const example = shape.usual ?? shape.default ?? shape.examples?.[0];
  control.placeholder = example === undefined ? "" : `e.g. ${textOf(example).replace(/\s+/g, " ")}`;
  control.inputMode = keypad(shape.types?.join(), (shape.minimum ?? shape.exclusiveMinimum) >= 0);
  if (!alike(valueIn(control.value, shape), value)) control.value = text;
  if (isArea) control.rows = Math.min(14, Math.ceil(text.length / LONG) + text.split("\n").length + 1);
  control.oninput = () => set(valueIn(control.value, shape));
}

/** An entry picked by its name, with its rule, and a box for what goes in its brackets. */
function reference(holder, run, { title, shape, value, trail, set }) {
  if (holder.dataset.sort !== "reference") holder.replaceChildren(copyOf("_reference"));
  holder.dataset.sort = "reference";
  const [picker, brackets, rule] = holder.firstChild.children;
  const [entry, bracket] = value === undefined ? [] : referent(run, value, shape);
  const entries = Object.values(run.rules.entries).filter(
    (each) => shape.ref.includes(each.id.split("/")[1]) && (each === entry || !run.rules.withdrawn[each.id]),
  );
  entries.sort((a, b) => a.name.localeCompare(b.name));
  const takes = (each) => shape.counts || each?.takes;
  const write = (each, inside) => {
    const name = referent(run, each.slugs[0], shape)[0] === each ? each.slugs[0] : each.id;
    set(inside ? `${name} (${inside})` : name);
  };
  const isHouse = ({ id }) => run.rules.games[id.split("/")[0]].lineage.length > 1;
  fillMenu(
    controlIn(picker, "menu", title, nameOf(trail)),
    [undefined, ...(entry || value === undefined ? [] : [value]), ...entries],
    (each) => (each?.id ? each.name + (isHouse(each) ? " (house)" : "") : (each ?? "—")),
    (each) => each === (entry ?? value),
    (each) => (each?.id ? write(each, takes(each) && bracket) : set(each)),
  );
  rule.textContent = entry?.rule ?? "";
  brackets.hidden = !entry || !(takes(entry) || bracket);
  const heading = shape.counts ? "How many" : (BRACKETS[entry?.takes] ?? BRACKETS.text);
  const control = controlIn(brackets, "box", heading, `${nameOf(trail)}.bracket`);
  const typed = () => control.value.replace(/[()]/g, "").trim();
  control.inputMode = keypad("integer", shape.counts);
  if (typed() !== (bracket ?? "")) control.value = bracket ?? "";
  control.oninput = () => write(entry, typed());
}

let restore;

/** A row that was taken from one file is not to be put back in another. */
export const forgetRemoval = () => restore?.remove();

/** Takes a row out at one tap, so it can be put back. */
function removing(holder, run, { title, shape, value, set }, left) {
  restore = button("Undo", () => {
    const { field } = holder.parentElement;
    field.set(merged(run, left, value, field.value ?? undefined, shape));
    say("It is back.");
  });
  set(Object.keys(left).length ? left : undefined);
  holder.querySelector(":scope > fieldset > .actions button").focus();
  say(`Removed from ${title}.`, restore);
}

function list(holder, run, field) {
  const { title, shape, value = [], trail, set } = field;
  const inner = controlIn(holder, "list", title, nameOf(trail));
  const items = value.map((item, n) => ({
    title: `${shape.item.title ?? title} ${n + 1}`,
    shape: shape.first?.[n] ?? shape.item,
    value: item,
    trail: [...trail, n],
    terse: field.terse || n > 0,
    set: (raw) => set(value.with(n, raw === undefined ? BLANK : raw)),
    remove: () => removing(holder, run, field, value.toSpliced(n, 1)),
    raise: n > 0 && (() => set(value.toSpliced(n - 1, 2, item, value[n - 1]))),
  }));
  drawFields(inner, run, items);
  const add = inner.nextElementSibling.firstChild;
  add.textContent = `Add to ${title}`;
  add.onclick = () => {
    set([...value, BLANK]);
    focusIn(inner.lastChild);
  };
}

/** The fields that a shape offers for a value, and then any others that the value has. */
export function fieldsOf(whole, value = {}) {
  const shape = given(whole, value);
  const offered = new Map(
    (shape.fields ?? []).filter(([key, { barred }]) => !barred || own(value, key) !== undefined),
  );
  const others = Object.keys(value).filter((key) => !offered.has(key));
  return [...offered, ...others.map((key) => [key, shape.other ?? { undrawn: true }])].map(([key, each]) => ({
    key,
    title: offered.has(key) ? titleOf(each, key) : key,
    shape: each,
    value: own(value, key),
    required: shape.required?.includes(key),
    isOther: !offered.has(key),
  }));
}

function group(holder, run, field) {
  const { title, shape, value = {}, trail, set, terse } = field;
  const inner = controlIn(holder, "group", title, nameOf(trail));
  const fields = fieldsOf(shape, value);
  const having = (key, raw) => {
    const keys =
      Object.hasOwn(value, key) || !fields.some((each) => each.key === key)
        ? Object.keys({ ...value, [key]: raw })
        : fields.map((each) => each.key);
    const cells = keys.map((each) => [each, each === key ? raw : own(value, each)]);
    return Object.fromEntries(cells.filter(([, cell]) => cell !== undefined));
  };
  const change = (made) => set(isEmpty(made) ? undefined : made);
  const parts = fields.map((each) => ({
    ...each,
    terse: terse || each.isOther,
    trail: [...trail, each.key],
    set: (raw) => change(having(each.key, raw === undefined && each.isOther ? BLANK : raw)),
    remove: each.isOther && (() => removing(holder, run, field, having(each.key))),
  }));
  drawFields(inner, run, parts);
  const [name, add] = inner.nextElementSibling.children;
  add.parentElement.hidden =
    shape.closed || !(shape.other || !shape.fields || parts.some(({ isOther }) => isOther));
  name.ariaLabel = `A new name in ${title}`;
  add.onclick = () => {
    const key = name.value.trim();
    if (!key) return name.focus();
    name.value = "";
    change(having(key, own(value, key) ?? BLANK));
    focusIn(holderOf(inner, nameOf([...trail, key])));
  };
  name.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add.click();
  };
}

/** A value that is not of its shape goes in a box, where it can be seen and mended. */
function drawerOf(shape, value) {
  const fits = (test) => value === undefined || test(value);
  if (shape.ref && fits((raw) => typeof raw === "string")) return reference;
  if (shape.choices || isOnly(shape, "boolean")) return menu;
  // A schema may leave the type out, and describe only the fields or the items.
  const is = (type, parts) => (shape.types ? isOnly(shape, type) : parts);
  if (is("object", shape.fields) && !shape.cut && fits(isMapping)) return group;
  if (!is("array", true) || !shape.item || !fits(Array.isArray)) return box;
  const { choices } = shape.item;
  const isSet = shape.unique && choices?.length <= MOST_TICKS;
  return isSet && fits((raw) => raw.every((each) => choices.includes(each))) ? ticks : list;
}

function helpFor(run, { shape, help = shape.description, terse }, drawer) {
  const units = run.units(shape.measure)?.map(([name]) => name);
  const isNested = drawer === box && shape.types?.some((type) => ["array", "object"].includes(type));
  const more = [
    units && shape.types?.includes("string") && `Write the unit too: ${units.join(", ")}.`,
    isNested && 'Write a list as ["a", "b"], and fields as {"a": 1}.',
  ];
  return terse ? "" : [help?.replaceAll("`", ""), ...more].filter(Boolean).join(" ");
}

function draw(holder, run, field) {
  const [body, reading, faults, , help, moves] = holder.children;
  const value = isEmpty(field.value) ? undefined : field.value;
  const drawer = drawerOf(field.shape, value);
  drawer(body, run, { ...field, value });
  holder.field = field;
  holder.classList.toggle("required", Boolean(field.required));
  holder.classList.toggle(
    "wide",
    Boolean(field.wide || field.remove) || !["box", "menu"].includes(body.dataset.sort),
  );
  help.textContent = helpFor(run, field, drawer);
  [faults.id, help.id] = ["fault", "help"].map(
    (part) => `_${part}/${encodeURIComponent(holder.dataset.input)}`,
  );
  const control = body.querySelector("fieldset, input, select, textarea");
  const number = drawer === box ? readingOf(control.value, field.shape) : undefined;
  const words =
    number === undefined ? "" : `Read as ${number}${field.shape.unit ? ` ${field.shape.unit}` : ""}.`;
  if (reading.textContent !== words) reading.textContent = words;
  control.setAttribute("aria-describedby", `${faults.id} ${help.id}`);
  if (!control.matches("fieldset")) control.setAttribute("aria-required", Boolean(field.required));
  const [up, out] = moves.children;
  moves.hidden = !field.remove;
  Object.assign(up, { hidden: !field.raise, ariaLabel: `Move ${field.title} up` });
  up.onclick = () => {
    field.raise();
    const moved = holder.previousSibling;
    (moved.previousSibling ? moved.lastChild.firstChild : moved.lastChild.lastChild).focus();
  };
  Object.assign(out, { onclick: field.remove, ariaLabel: `Remove ${field.title}` });
}

export function drawFields(element, run, fields) {
  const holders = new Map([...element.children].map((holder) => [holder.dataset.input, holder]));
  const names = new Set(fields.map(({ trail }) => nameOf(trail)));
  for (const [name, holder] of holders) if (!names.has(name)) holder.remove();
  let next = element.firstChild;
  for (const field of fields) {
    const holder = holders.get(nameOf(field.trail)) ?? copyOf("_field");
    holder.dataset.input = nameOf(field.trail);
    // Moving the one that has the focus would take that away, so it waits.
    if (holder !== next && !holder.contains(document.activeElement)) element.insertBefore(holder, next);
    next = holder.nextSibling;
    draw(holder, run, field);
  }
}
