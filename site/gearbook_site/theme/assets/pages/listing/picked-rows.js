// The ticked rows, and what can be done with them. One that the choice of packs hides waits until it is shown again.

import { linkTo, oneOfEach } from "../common/picks.js";
import { button, hush, say } from "../common/toast.js";
import { addToLoadout } from "../storage/loadouts.js";
import { body, nameOf, note, present, rows } from "./rows.js";

const bar = document.querySelector(".picked");
const part = (name) => bar.querySelector(`[data-${name}]`);
const boxOf = (row) => row.element.querySelector("input");
let picked = new Set(history.state?.picked);
let ticked = [];
/** In a shop, it words the total price of some rows. */
let totalOf = null;

function drawBar() {
  const shown = new Map(present().map((row) => [row.id, row]));
  const ids = [...picked].filter((id) => shown.has(id));
  ticked = ids.map((id) => shown.get(id));
  bar.hidden = !ids.length;
  const total = totalOf?.(ticked) ?? [];
  part("number").replaceChildren(`${ids.length} picked`, total.length ? ". " : "", ...total);
  part("names").textContent = ticked.map(nameOf).join(", ");
  part("compare").href = linkTo("compare", oneOfEach(ids));
  part("cards").href = linkTo("cards", oneOfEach(ids));
  note({ picked: [...picked] });
}

export function draw() {
  for (const row of present()) {
    Object.assign(boxOf(row), { checked: picked.has(row.id), ariaLabel: `Pick ${nameOf(row)}` });
  }
  drawBar();
}

/** Each shop has ticks of its own, as does the whole table. They are kept with its place in the history. */
export function recallTicks() {
  picked = new Set(history.state?.picked);
}

export function totalBy(given) {
  if (!totalOf && !given) return;
  totalOf = given;
  drawBar();
}

export function buy(wanted) {
  const lots = new Map(wanted.map(({ id, keys }) => [id, keys.lot]));
  addToLoadout([...lots.keys()], (id) => lots.get(id));
}

body.addEventListener("change", ({ target }) => {
  const { id } = rows.find(({ element }) => element.contains(target));
  if (target.checked) picked.add(id);
  else picked.delete(id);
  drawBar();
});
// On Back, Safari resets these boxes to their defaults.
addEventListener("pagehide", () => {
  for (const row of rows) boxOf(row).defaultChecked = picked.has(row.id);
});
part("carry")?.addEventListener("click", () => buy(ticked));
part("unpick").addEventListener("click", () => {
  const before = picked;
  picked = new Set();
  draw();
  const undo = button("Undo", () => {
    picked = new Set([...before, ...picked]);
    draw();
    hush();
  });
  say("Your picks are cleared.", undo);
});
