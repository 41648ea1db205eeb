// An attribute's rule or a stat's meaning, on hover, focus or tap. A second tap follows the link.
const TERM = "[aria-describedby^='_tip/']";
let shown = null;
let closing = 0;
let firstTap = false;

export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Gives a term a tooltip, or new content for the one of that name. */
export function describe(term, name, ...content) {
  const id = `_tip/${name}`;
  const tip =
    document.getElementById(id) ?? make("div", { className: "tip", id, role: "tooltip", hidden: true });
  tip.replaceChildren(...content);
  for (const control of tip.querySelectorAll("a, button")) control.tabIndex = -1;
  document.querySelector("main").append(tip);
  term.setAttribute("aria-describedby", id);
}

function hide() {
  if (shown) shown.tip.hidden = true;
  shown = null;
}

function show(link) {
  clearTimeout(closing);
  hide();
  const tip = document.getElementById(link.getAttribute("aria-describedby"));
  tip.style.left = "0";
  tip.hidden = false;
  // A figure's tooltip must not cover its number.
  const box = (link.closest(".figures > div") ?? link).getBoundingClientRect();
  const above = box.bottom + tip.offsetHeight > innerHeight && box.top > tip.offsetHeight;
  const left = Math.max(8, Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8));
  tip.style.left = `${scrollX + left}px`;
  tip.style.top = `${scrollY + (above ? box.top - tip.offsetHeight - 4 : box.bottom + 4)}px`;
  shown = { link, tip };
}

addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "touch") return;
  clearTimeout(closing);
  if (target.closest(TERM)) show(target.closest(TERM));
  // The delay lets the pointer cross the gap to the tooltip.
  else if (shown && !target.closest(".tip") && shown.link !== document.activeElement)
    closing = setTimeout(hide, 200);
});
addEventListener("pointerdown", ({ target, pointerType }) => {
  const link = target.closest(TERM);
  firstTap = Boolean(link) && pointerType === "touch" && shown?.link !== link;
  if (!link && !target.closest(".tip")) hide();
});
function tap(event) {
  const link = event.target.closest(TERM);
  if (link) show(link);
  if (link && firstTap) event.preventDefault();
  firstTap = false;
}
addEventListener("click", tap, { capture: true });
addEventListener("focusin", ({ target }) => {
  if (target.matches(TERM)) show(target);
  else if (!target.closest(".tip")) hide();
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") hide();
});
