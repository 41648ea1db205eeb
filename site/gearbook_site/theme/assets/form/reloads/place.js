// Where the person was in the form, so that a reload or Back returns there. The browser cannot do that itself,
// since the form is drawn after the page has loaded.
import { recall, remember } from "../../pages/common/page.js";

const KEY = "form place";
const folds = () => [...document.querySelectorAll(".drafting details")];

addEventListener("pagehide", () => {
  const control = document.activeElement;
  const { name, value, selectionStart, selectionEnd, selectionDirection, scrollTop } = control;
  const place = {
    hash: location.hash,
    open: folds().map(({ open }) => open),
    scrollY,
    name,
    twin: [...document.getElementsByName(name)].indexOf(control),
    top: control.getBoundingClientRect().top,
    typed: Number.isInteger(selectionStart) && {
      value,
      selection: [selectionStart, selectionEnd, selectionDirection],
      scrollTop,
    },
  };
  remember(KEY, JSON.stringify(place), "sessionStorage");
});

/** False if there is no place to return to. `draw` draws the form. */
export function returnToPlace(draw) {
  const place = JSON.parse(recall(KEY, "sessionStorage") || "null");
  const [{ type } = {}] = performance.getEntriesByType("navigation");
  if (place?.hash !== location.hash || type === "navigate") return false;
  for (const [n, fold] of folds().entries()) fold.open = place.open[n];
  const control = document.getElementsByName(place.name)[place.twin];
  if (!control) {
    scrollTo({ top: place.scrollY, behavior: "instant" });
    return true;
  }
  control.focus({ preventScroll: true });
  if (place.typed && Number.isInteger(control.selectionStart)) {
    // A draft has no space at the end of a text, nor a point at the end of a number. Drawing undoes any other difference.
    control.value = place.typed.value;
    draw();
    control.setSelectionRange(...place.typed.selection);
    control.scrollTop = place.typed.scrollTop;
  }
  scrollBy({ top: control.getBoundingClientRect().top - place.top, behavior: "instant" });
  return true;
}
