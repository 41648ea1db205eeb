// A set of fields, to which new names can be added where its schema allows any.
import { narrowed, own, titleOf } from "../../engine/schema/shapes.js";
import { controlIn, holderOf } from "../../pages/common/inputs.js";
import { BLANK, isEmpty } from "../draft/values.js";
import { focusIn, inputName } from "./elements.js";
import { removeRow } from "./row-removal.js";

/** The fields that a shape offers for a value, and then any others that the value has. */
export function fieldsOf(whole, value = {}) {
  const shape = narrowed(whole, value);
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

export function drawGroup(holder, run, field, drawFields) {
  const { title, shape, value = {}, trail, set, terse } = field;
  const inner = controlIn(holder, "group", title, inputName(trail));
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
    remove: each.isOther && (() => removeRow(holder, run, field, having(each.key))),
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
    focusIn(holderOf(inner, inputName([...trail, key])));
  };
  name.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add.click();
  };
}
