// What is under the reader's finger: a double tap counts once, and a control stays put when the page around it changes.
import { recall, remember } from "./page.js";

/** The longest gap, in milliseconds, that systems take for a double tap. */
const PAUSE = 500;
const CONTROLS = "a, button, summary, [type=checkbox], [type=radio]";
/** Each tap on these is meant: a roll, a change of order, and a tooltip's term, whose second tap follows its link. */
const REPEATING = "[data-repeatable], [aria-describedby^='_tip/']";

/** It lies over the place of a tap, so that a second one reaches nothing, whatever has come to stand there. */
const shield = Object.assign(document.createElement("div"), { className: "shield" });
let lifting = 0;
let tap = null;
let shielded = null;
/** The control that was last touched or typed in, and all that it is inside. */
let inHand = [];

function cover({ x, y, isFinger }, time) {
  shielded = { x, y, isFinger, until: Date.now() + time };
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  shield.classList.toggle("finger", isFinger);
  // All that is outside a modal dialog is inert.
  (document.querySelector("dialog:modal") ?? document.body).append(shield);
  clearTimeout(lifting);
  lifting = setTimeout(() => shield.remove(), time);
}

/** A link's page may be drawn before the second tap comes. */
function resume() {
  document.querySelector(":root > .shield")?.remove();
  const carried = JSON.parse(recall("tap", "sessionStorage") || "null");
  remember("tap", "", "sessionStorage");
  const left = carried ? carried.until - Date.now() : 0;
  if (left > 0) cover(carried, Math.min(left, PAUSE));
}

const isInView = (element) => {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
};

/** Changes the page, and scrolls so that the control in hand has not moved; or, if that is gone, what it was in. */
export function keepStill(change) {
  const control = inHand.find((element) => element.checkVisibility());
  const held = control && isInView(control) ? inHand.filter(isInView) : [];
  const tops = held.map((element) => element.getBoundingClientRect().top);
  change();
  const place = held.findIndex((element) => element.checkVisibility());
  if (place < 0) return;
  const moved = held[place].getBoundingClientRect().top - tops[place];
  if (moved) scrollBy({ top: moved, behavior: "instant" });
}

function hold(event) {
  if (event.target !== shield) inHand = event.composedPath().filter((each) => each instanceof Element);
}

for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, hold, { capture: true });
addEventListener("pointerup", ({ clientX, clientY, pointerType }) => {
  tap = { x: clientX, y: clientY, isFinger: pointerType !== "mouse" };
});
addEventListener("keydown", () => {
  tap = null;
});
addEventListener("click", ({ target, isTrusted }) => {
  const isControl = target.closest(CONTROLS) || target.matches("dialog");
  if (tap && isTrusted && isControl && !target.closest(REPEATING)) cover(tap, PAUSE);
});
// A popover opens after the click, above all else, and a tap outside it would close it again.
addEventListener(
  "beforetoggle",
  ({ target, newState }) => {
    if (shield.isConnected) (newState === "open" ? target : document.body).append(shield);
  },
  { capture: true },
);
// A phone gives a tap to the nearest thing that listens, so the shield must listen. It leaves the focus where it is.
for (const type of ["mousedown", "click"]) {
  shield.addEventListener(type, (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
}
addEventListener("pagehide", () => {
  if (shield.isConnected) remember("tap", JSON.stringify(shielded), "sessionStorage");
  shield.remove();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) resume();
});
resume();
