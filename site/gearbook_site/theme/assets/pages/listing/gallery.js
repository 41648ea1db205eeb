// The same rows as pictures. Only a kind that has any offers it.
const button = document.querySelector("[data-gallery]");
const table = document.querySelector(".listing");

function set(isOn) {
  table.classList.toggle("gallery", isOn);
  if (button) button.ariaPressed = isOn;
}

export const read = (state) => set(Boolean(button) && state.get("view") === "gallery");
export const written = () => (table.matches(".gallery") ? [["view", "gallery"]] : []);

export function watch(changed) {
  const [, ...headings] = table.tHead.rows[0].cells;
  for (const [n, { textContent }] of headings.slice(0, 3).entries())
    table.style.setProperty(`--label-${n + 1}`, `"${CSS.escape(textContent)}"`);
  button?.addEventListener("click", () => {
    set(!table.matches(".gallery"));
    changed();
  });
}
