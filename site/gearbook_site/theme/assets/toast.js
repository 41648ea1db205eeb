// Says what just happened, at the foot of the screen, wherever the page is scrolled to.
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

export async function share(link) {
  try {
    await navigator.clipboard.writeText(link);
    say("The link is copied.");
  } catch {
    const box = Object.assign(document.createElement("input"), {
      value: link,
      readOnly: true,
      ariaLabel: "Link",
    });
    say("Copy this link:", box);
    box.select();
  }
}

close.addEventListener("click", hush);
addEventListener("pagehide", hush);
