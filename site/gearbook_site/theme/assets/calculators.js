// Opens a page's calculators. Their code is fetched only then.
import { UNREACHABLE } from "./page.js";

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
