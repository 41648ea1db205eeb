// An entry picked by its name, with its rule, and a box for what goes in its brackets.

import { compareNames } from "../../engine/base/ordering.js";
import { referent } from "../../engine/model/entry-index.js";
import { modifierById } from "../../engine/views/modifiers.js";
import { controlIn, drawBracket, fillMenu, keypad } from "../../pages/common/inputs.js";
import { copyOf } from "../../pages/common/page.js";
import { inputName } from "./elements.js";

const HEADINGS = { integer: "Its number", dice: "Its dice", text: "Its value" };

export function drawReference(holder, run, { title, shape, value, trail, set }) {
  if (holder.dataset.sort !== "reference") holder.replaceChildren(copyOf("_reference"));
  holder.dataset.sort = "reference";
  const [picker, brackets, rule] = holder.firstChild.children;
  const [entry, bracket] = value === undefined ? [] : referent(run, value, shape);
  const entries = Object.values(run.rules.entries).filter(
    (each) => shape.ref.includes(each.id.split("/")[1]) && (each === entry || !run.rules.withdrawn[each.id]),
  );
  const alphabet = entries.length ? run.rules.games[entries[0].id.split("/")[0]].alphabet : "";
  entries.sort((a, b) => compareNames(a.name, b.name, alphabet));
  const takes = (each) => shape.counts || each?.takes;
  const write = (each, inside) => {
    const name = referent(run, each.slugs[0], shape)[0] === each ? each.slugs[0] : each.id;
    set(inside ? `${name} (${inside})` : name);
  };
  const markOf = ({ id }) => modifierById(run.rules, id)?.mark ?? run.rules.games[id.split("/")[0]].mark;
  const words = (each) => {
    if (!each?.id) return each ?? "—";
    return markOf(each) ? `${each.name} (${markOf(each)})` : each.name;
  };
  fillMenu(
    controlIn(picker, "menu", title, inputName(trail)),
    [undefined, ...(entry || value === undefined ? [] : [value]), ...entries],
    words,
    (each) => each === (entry ?? value),
    (each) => (each?.id ? write(each, takes(each) && !shape.asked?.has(value) && bracket) : set(each)),
  );
  rule.textContent = entry?.rule ?? "";
  brackets.hidden = !entry || !(takes(entry) || bracket);
  const [asked, name] = [shape.asked?.get(value), `${inputName(trail)}.bracket`];
  if (asked) {
    drawBracket(brackets, asked, name, bracket ?? "", (text) => write(entry, text));
    return;
  }
  const heading = shape.counts ? "How many" : (HEADINGS[entry?.takes] ?? HEADINGS.text);
  const control = controlIn(brackets, "box", heading, name);
  const typed = () => control.value.replace(/[()]/g, "").trim();
  control.inputMode = keypad("integer", shape.counts);
  if (typed() !== (bracket ?? "")) control.value = bracket ?? "";
  control.oninput = () => write(entry, typed());
}
