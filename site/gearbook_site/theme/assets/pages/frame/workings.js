// A stat's label has its meaning as a tooltip, and a derived stat's opens its working.
import { describe, make } from "../common/tips.js";

/** A page may hold a stat's working again for each choice of packs. */
function open(workings) {
  const working = workings.find((each) => each.offsetParent);
  working.open = true;
  working.firstElementChild.focus({ preventScroll: true });
  working.scrollIntoView({ block: "center" });
}

function opener(workings, ...words) {
  const button = make("button", { type: "button", className: workings.length ? "how" : "how typed" });
  button.append(...words);
  // A first tap is for the tooltip.
  button.addEventListener("click", (event) => {
    if (workings.length && !event.defaultPrevented) open(workings);
  });
  return button;
}

document.querySelectorAll("dt[data-stat]").forEach((label, place) => {
  const key = CSS.escape(label.dataset.stat);
  const meaning = label.closest("dl").parentElement.querySelector(`:scope > * > * > [data-meaning="${key}"]`);
  const workings = label.closest(".rule-table")
    ? []
    : [...document.querySelectorAll(`[data-working="${key}"]`)];
  if (!meaning && !workings.length) return;
  const button = label.appendChild(opener(workings, ...label.childNodes));
  const more = workings.length ? [opener(workings, "How it is worked out")] : [];
  if (meaning) describe(button, place, ...meaning.lastChild.cloneNode(true).childNodes, ...more);
});

// For the browsers whose styles cannot open a `details` on paper.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll(".meanings:not([open])");
  for (const each of closed) each.open = true;
  addEventListener(
    "afterprint",
    () => {
      for (const each of closed) each.open = false;
    },
    { once: true },
  );
});
