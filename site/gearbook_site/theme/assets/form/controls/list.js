// A row for each item, which can be moved up or removed.

import { controlIn } from "../../pages/common/inputs.js";
import { BLANK } from "../draft/values.js";
import { focusIn, inputName } from "./elements.js";
import { removeRow } from "./row-removal.js";

export function drawList(holder, run, field, drawFields) {
  const { title, shape, value = [], trail, set } = field;
  const inner = controlIn(holder, "list", title, inputName(trail));
  const items = value.map((item, n) => ({
    title: `${shape.item.title ?? title} ${n + 1}`,
    shape: shape.first?.[n] ?? shape.item,
    value: item,
    trail: [...trail, n],
    terse: field.terse || n > 0,
    set: (raw) => set(value.with(n, raw === undefined ? BLANK : raw)),
    remove: () => removeRow(holder, run, field, value.toSpliced(n, 1)),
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
