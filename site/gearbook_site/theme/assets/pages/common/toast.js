// Says what just happened, at the foot of the screen, wherever the page is scrolled to.
import { withChoice } from "./pack-choice.js";

const toast = document.querySelector(".toast");
const [words, close] = toast.children;
let fading = 0;

export function hush() {
  clearTimeout(fading);
  words.replaceChildren();
  close.hidden = true;
}

/** Text and elements. Text alone fades; anything to tap or copy stays until the next message. */
export function say(...parts) {
  hush();
  words.append(...parts);
  close.hidden = false;
  if (parts.every((part) => typeof part === "string")) fading = setTimeout(hush, 6000);
}

export function button(text, action) {
  return Object.assign(document.createElement("button"), {
    type: "button",
    textContent: text,
    onclick: action,
  });
}

export async function copy(text, noun) {
  try {
    await navigator.clipboard.writeText(text);
    say(`The ${noun} is copied.`);
  } catch {
    const box = Object.assign(document.createElement(text.includes("\n") ? "textarea" : "input"), {
      value: text,
      readOnly: true,
      ariaLabel: noun[0].toUpperCase() + noun.slice(1),
    });
    say(`Copy this ${noun}:`, box);
    box.select();
  }
}

/** Every link that is copied has the choice of packs: for these games, or else for those of the page. */
export const share = (link, games) => copy(withChoice(link, games), "link");

close.addEventListener("click", hush);
addEventListener("pagehide", hush);
