// After Back, Safari empties whatever has autocomplete="off", so the mark is taken off while the page is away.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  for (const control of document.querySelectorAll("[autocomplete=off]")) {
    control.removeAttribute("autocomplete");
    addEventListener("pageshow", () => control.setAttribute("autocomplete", "off"), { once: true });
  }
});
