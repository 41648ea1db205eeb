// What every page does. The rest is fetched when it is first needed.
import { houseShown, page, recall, remember } from "./page.js";
import "./back.js";
import "./calculators.js";
import "./offline-button.js";
import "./search-box.js";
import "./tips.js";
import "./workings.js";

const houseSwitch = document.querySelector("[data-house]");

function showHouse(shown) {
  if (houseSwitch) houseSwitch.checked = shown;
  if (shown === houseShown()) return;
  page.classList.toggle("house-off", !shown);
  remember("house", shown ? "on" : "off");
  document.dispatchEvent(new Event("house"));
}

showHouse(houseShown());
houseSwitch?.addEventListener("change", () => showHouse(houseSwitch.checked));
document.querySelector("[data-show-house]")?.addEventListener("click", () => showHouse(true));
// Another tab, or a later page before Back, may have moved the switch.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => showHouse(recall("house") !== "off"));
}

const scheme = document.querySelector("select[data-scheme]");
scheme.value = page.dataset.scheme ?? "";
scheme.addEventListener("change", () => {
  page.dataset.scheme = scheme.value;
  remember("scheme", scheme.value);
});

const tab = document.querySelector(".tabs [aria-current]");
if (tab && tab.getBoundingClientRect().right > innerWidth - 32) {
  tab.parentElement.scrollLeft = tab.offsetLeft + (tab.offsetWidth - innerWidth) / 2;
}

for (const table of document.querySelectorAll(".listing, .comparison")) {
  const measure = () => table.tHead.style.setProperty("--travel", `${table.tBodies[0].offsetHeight}px`);
  new ResizeObserver(measure).observe(table);
}
