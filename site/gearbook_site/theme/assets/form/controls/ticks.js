// A few choices, of which any may be ticked.
import { present } from "../../engine/display/values.js";
import { controlIn, fillTicks } from "../../pages/common/inputs.js";
import { inputName } from "./elements.js";

export function drawTicks(holder, run, { title, shape: { item }, value = [], trail, set }) {
  const inOrder = (ticked) => [...new Set([...value.filter((each) => ticked.includes(each)), ...ticked])];
  fillTicks(
    controlIn(holder, "ticks", title, inputName(trail)),
    item.choices,
    (each) => present(run, each, item).text,
    (each) => value.includes(each),
    (ticked) => set(ticked.length ? inOrder(ticked) : undefined),
  );
}
