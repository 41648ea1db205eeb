// What every page does. The rest is fetched when it is first needed.
import { page, remember } from "../common/page.js";
import "./back-button.js";
import "../calculators/loader.js";
import "./dice-loader.js";
import "./pack-chooser.js";
import "./offline-button.js";
import "../search/box.js";
import "../common/taps.js";
import "../common/tips.js";
import "./workings.js";

const scheme = document.querySelector("select[data-scheme]");
scheme.value = page.dataset.scheme ?? "";
scheme.addEventListener("change", () => {
  page.dataset.scheme = scheme.value;
  remember("scheme", scheme.value);
});

const tab = document.querySelector(".tabs [aria-current]:not([data-away])");
if (tab && tab.getBoundingClientRect().right > innerWidth - 32) {
  tab.parentElement.scrollLeft = tab.offsetLeft + (tab.offsetWidth - innerWidth) / 2;
}

for (const table of document.querySelectorAll(".listing, .comparison")) {
  const measure = () => table.tHead.style.setProperty("--travel", `${table.tBodies[0].offsetHeight}px`);
  new ResizeObserver(measure).observe(table);
}
