// A kind's table. Its filters, its order and any shop are in the address; its ticks and length are in the page's history entry.
import { readdress } from "../common/pack-choice.js";
import { bookAlone, fetchJson, page, presentOf, UNREACHABLE } from "../common/page.js";
import { linkTo, oneOfEach } from "../common/picks.js";
import { keepStill } from "../common/taps.js";
import { say } from "../common/toast.js";
import { offer } from "./downloads.js";
import * as filters from "./filters.js";
import * as gallery from "./gallery.js";
import * as picking from "./picked-rows.js";
import { present, rows, show } from "./rows.js";
import { readShop, writeShop } from "./shop-address.js";
import * as sorting from "./sort-order.js";
import { tell } from "./status-line.js";
import "../print/print-button.js";

const cards = document.querySelector("[data-print]");
const shelf = document.querySelector("[data-whole]").dataset.whole;
const opener = document.querySelector("[aria-controls=_shop]");
const panel = document.getElementById("_shop");
let matching = [];
let passing = [];
/** What was picked at random, or null for the whole table. The filters say what it was picked from. */
let shop = readShop(location.hash);
/** `shop.js`, once it is fetched. */
let shopScript = null;

const drawShop = () => shopScript?.draw({ shop, shown: matching, passed: passing });

function draw() {
  const active = filters.active();
  const candidates = present();
  const { passed, unknown, lacked } = filters.sift(candidates, active);
  passing = passed;
  // A pick stays in its shop though it has since changed, and would no longer pass.
  matching = sorting.sorted(shop ? candidates.filter(({ id }) => shop.ids.has(id)) : passed);
  show(matching);
  tell({
    isShop: Boolean(shop),
    matching: matching.length,
    present: candidates.length,
    hidden: !shop && bookAlone(page.dataset.of) ? rows.filter(({ house }) => house).length : 0,
    unknown,
    lacked,
    filters: active.map(({ words }) => words),
    order: sorting.words(),
  });
  cards.hidden = !matching.length;
  drawShop();
}

function showPanel(isOpen) {
  panel.hidden = !isOpen;
  opener.ariaExpanded = isOpen;
}

async function openPanel() {
  try {
    // The prices come first: a browser tries them again, but remembers for good that a script failed.
    const prices = await fetchJson(`_prices/${shelf.split("/").map(encodeURIComponent).join("/")}.json`);
    const script = await import("./shop.js");
    if (!shopScript) script.start(prices, visit);
    shopScript = script;
  } catch {
    return say(UNREACHABLE);
  }
  drawShop();
  showPanel(true);
}

/** Goes to a shop, or with null to the whole table, as a step that Back undoes. */
function visit(next) {
  const hash = writeShop(next);
  if (hash !== writeShop(shop)) history.pushState(null, "", location.pathname + location.search + hash);
  keepStill(arrive);
}

function arrive() {
  // The skip link's anchor takes the shop's place in the address.
  const linked = location.hash === "#_main" ? shop : readShop(location.hash);
  if (writeShop(linked) !== writeShop(shop)) {
    shop = linked;
    picking.recallTicks();
  }
  readdress(location.pathname + location.search + (writeShop(shop) || location.hash), {
    namesPacks: shop ? [page.dataset.of] : [],
  });
  document.body.classList.toggle("in-shop", Boolean(shop));
  if (shop) filters.close();
  readAddress();
  if (shop && panel.hidden) openPanel();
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
  readdress((state ? `?${state}` : location.pathname) + writeShop(shop), { rows: undefined });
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
opener.addEventListener("click", async () => {
  if (!panel.hidden) return showPanel(false);
  await openPanel();
  panel.querySelector("input").focus();
});
document.querySelector("[data-leave]").addEventListener("click", () => {
  visit(null);
  opener.focus({ preventScroll: true });
});
addEventListener("popstate", arrive);
document.addEventListener("house", readAddress);
arrive();
