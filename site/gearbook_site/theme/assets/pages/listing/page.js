// A kind's table. Its filters and order are in the address; its picks and length are in the page's history entry.
import { readdress } from "../common/pack-choice.js";
import { bookAlone, page, presentOf } from "../common/page.js";
import { linkTo, oneOfEach } from "../common/picks.js";
import { offer } from "./downloads.js";
import * as filters from "./filters.js";
import * as gallery from "./gallery.js";
import * as picking from "./picked-rows.js";
import { present, rows, show } from "./rows.js";
import * as sorting from "./sort-order.js";
import { tell } from "./status-line.js";
import "../print/print-button.js";

const cards = document.querySelector("[data-print]");
const shelf = document.querySelector("[data-whole]").dataset.whole;
let matching = [];

function draw() {
  const active = filters.active();
  const candidates = present();
  const { passed, unknown, lacked } = filters.sift(candidates, active);
  matching = sorting.sorted(passed);
  show(matching);
  tell({
    matching: matching.length,
    present: candidates.length,
    hidden: bookAlone(page.dataset.of) ? rows.filter(({ house }) => house).length : 0,
    unknown,
    lacked,
    filters: active.map(({ words }) => words),
    order: sorting.words(),
  });
  cards.hidden = !matching.length;
}

function readAddress() {
  const state = presentOf.query(new URLSearchParams(location.search), shelf);
  filters.read(state, present());
  sorting.read(state);
  gallery.read(state);
  draw();
  picking.draw();
}

function changed() {
  const state = String(
    new URLSearchParams([...filters.written(), ...sorting.written(), ...gallery.written()]),
  );
  readdress(state ? `?${state}` : location.pathname, { rows: undefined });
  draw();
}

filters.watch(changed);
sorting.watch(changed);
gallery.watch(changed);
offer(() => matching);
// The link can name thousands of entries, so it is written only when the reader reaches for it.
for (const event of ["pointerdown", "focus", "click"]) {
  cards.addEventListener(event, () => {
    cards.href = linkTo("cards", oneOfEach(matching.map(({ id }) => id)));
  });
}
addEventListener("popstate", readAddress);
document.addEventListener("house", readAddress);
readAddress();
