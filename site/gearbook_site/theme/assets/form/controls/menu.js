// One of a field's choices, or Yes or No.
import { present } from "../../engine/display/values.js";
import { same } from "../../engine/schema/shapes.js";
import { controlIn, fillMenu } from "../../pages/common/inputs.js";
import { inputName } from "./elements.js";

export function drawMenu(holder, run, { title, shape, value, trail, set }) {
  const choices = shape.choices ?? [true, false];
  const stray = value === undefined || choices.some((each) => same(each, value)) ? [] : [value];
  const words = (each) => (each === undefined ? "—" : present(run, each, shape).text);
  const control = controlIn(holder, "menu", title, inputName(trail));
  fillMenu(control, [undefined, ...stray, ...choices], words, (each) => same(each, value), set);
}
