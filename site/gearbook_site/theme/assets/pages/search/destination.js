// Goes to the calculator or the chart that an address names: `#show=ID`.
import { presentOf } from "../common/page.js";

/** A page may hold it again for each choice of packs. */
export function reveal(hash) {
  const id = presentOf.id(new URLSearchParams(hash.slice(1)).get("show"));
  const twins = [...document.querySelectorAll(`[data-formula="${CSS.escape(id)}"]`)];
  const found = twins.find((each) => each.checkVisibility());
  if (!found) return;
  const heading = found.firstElementChild;
  if (found.matches(".calculator")) found.open = true;
  else heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  found.scrollIntoView();
  // At the foot of a page there is room to scroll to it only once it has its form.
  if (found.matches(".calculator:not(:has(form))")) {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      found.scrollIntoView();
    }).observe(found, { childList: true });
  }
}
