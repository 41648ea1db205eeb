// What every page does. The rest is fetched when it is first needed.
import { houseShown, page, recall, remember, root, UNREACHABLE } from "./page.js";
import "./tips.js";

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

/** The box opens at once, so that no key is lost while the index loads. */
function openSearch() {
  const dialog = document.querySelector("dialog.search");
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("input").select();
  import("./search.js");
}

document.querySelector("[data-search]").addEventListener("click", openSearch);
document.querySelector("dialog.search form").addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  const typing = event.target.closest?.("input:not([type=checkbox]), textarea, select");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openSearch();
  }
});

const calculators = [...document.querySelectorAll(".calculator")];
for (const calculator of calculators) {
  const twins = calculators.filter(({ dataset }) => dataset.question === calculator.dataset.question);
  const status = calculator.querySelector("[data-unreachable]");
  const open = async () => {
    status.textContent = "";
    try {
      if (calculator.open) await (await import("./calculator.js")).start(calculator);
    } catch {
      status.textContent = UNREACHABLE;
    }
  };
  calculator.addEventListener("toggle", () => {
    // Its twin is the one that the house switch would show in its place.
    if (calculator.offsetParent)
      for (const twin of twins) if (!twin.offsetParent) twin.open = calculator.open;
    open();
  });
  open();
}

// A derived stat's label opens its working. A page may hold two: with house content, and without.
for (const label of document.querySelectorAll(".stat-block dt[data-derived]")) {
  const all = [...document.querySelectorAll("[data-working]")];
  const own = all.filter(({ dataset }) => dataset.working === label.dataset.derived);
  if (!own.length || label.closest(".rule-table")) continue;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "how" });
  button.append(...label.childNodes);
  label.append(button);
  button.addEventListener("click", () => {
    const working = own.find((each) => each.offsetParent);
    working.open = true;
    working.firstElementChild.focus({ preventScroll: true });
    working.scrollIntoView({ block: "center" });
  });
}

for (const button of document.querySelectorAll("[data-add]")) {
  button.addEventListener("click", async () => {
    const { addTo } = await import("./picks.js");
    const { parentElement } = button;
    addTo(button.dataset.add, [parentElement.dataset.entry], parentElement.querySelector("[role=status]"));
  });
}

const tab = document.querySelector(".tabs [aria-current]");
if (tab && tab.getBoundingClientRect().right > innerWidth - 32) {
  tab.parentElement.scrollLeft = tab.offsetLeft + (tab.offsetWidth - innerWidth) / 2;
}

for (const table of document.querySelectorAll(".listing, .comparison")) {
  const measure = () => table.tHead.style.setProperty("--travel", `${table.tBodies[0].offsetHeight}px`);
  new ResizeObserver(measure).observe(table);
}

if (navigator.serviceWorker) {
  const button = document.querySelector("[data-offline]");
  button.hidden = false;
  button.addEventListener("click", async () => (await import("./offline.js")).toggle());
  navigator.serviceWorker.getRegistration(root).then(async (saved) => {
    if (saved?.scope === root.href) (await import("./offline.js")).keepFresh(saved);
  });
}
