// A box to type in: for a text, a number, or as JSON for whatever has no control of its own.
import { isDecimal, readNumber } from "../../engine/reading/scalars.js";
import { alike, typeOf } from "../../engine/schema/shapes.js";
import { controlIn, keypad } from "../../pages/common/inputs.js";
import { inputName } from "./elements.js";

const LONG = 60;

function textOf(raw) {
  if (raw === undefined) return "";
  return typeof raw === "string" ? raw.trimEnd() : JSON.stringify(raw, null, 1);
}

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What cannot be read as its shape wants stays text, and is then a problem of that field. */
function valueIn(typed, shape) {
  const text = typed.trim();
  const may = (...types) => !shape.types || types.some((type) => shape.types.includes(type));
  if (!text) return undefined;
  if (may("integer", "number") && !may("string", "boolean", "null", "array", "object")) {
    return readNumber(text, shape).value ?? text;
  }
  const json = parseJson(text);
  if (typeof json === "number") {
    if (may("integer", "number") && `${json}` === text) return json;
  } else if (json !== undefined && typeof json !== "string" && may(typeOf(json))) return json;
  return text.includes("\n") ? `${typed.replace(/^\s*\n/, "").trimEnd()}\n` : text;
}

/** Says which number a box was taken to hold, where that is not just what was typed. */
export function readingOf(typed, shape) {
  const value = valueIn(typed, shape);
  if (typeof value !== "number" || isDecimal(typed.trim())) return "";
  return shape.unit ? `Read as ${value} ${shape.unit}.` : `Read as ${value}.`;
}

/** What is in the box is rewritten only if it says something else. */
export function drawBox(holder, run, { title, shape, value, trail, set }) {
  const text = textOf(value);
  const isLong = text.includes("\n") || (text.length > LONG && !holder.contains(document.activeElement));
  const isArea = shape.markdown || shape.undrawn || isLong || holder.dataset.sort === "area";
  const unit = shape.unit ?? (!shape.types?.includes("string") && run.units(shape.measure)?.[0][0]);
  const heading = title + (unit ? ` (${unit})` : "");
  const control = controlIn(holder, isArea ? "area" : "box", heading, inputName(trail));
  const example = shape.usual ?? shape.default ?? shape.examples?.[0];
  control.placeholder = example === undefined ? "" : `e.g. ${textOf(example).replace(/\s+/g, " ")}`;
  control.inputMode = keypad(shape.types?.join(), (shape.minimum ?? shape.exclusiveMinimum) >= 0);
  if (!alike(valueIn(control.value, shape), value)) control.value = text;
  if (isArea) control.rows = Math.min(14, Math.ceil(text.length / LONG) + text.split("\n").length + 1);
  control.oninput = () => set(valueIn(control.value, shape));
}
