// A derived stat's label opens its working. A page may hold two: with house content, and without.
for (const label of document.querySelectorAll(".stat-block dt[data-derived]")) {
  const all = [...document.querySelectorAll("[data-working]")];
  const own = all.filter(({ dataset }) => dataset.working === label.dataset.derived);
  if (!own.length || label.closest(".rule-table")) continue;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "how" });
  button.append(...label.childNodes);
  label.append(button);
  button.addEventListener("click", () => {
    const working = own.find((each) => each.offsetParent);
    working.open = true;
    working.firstElementChild.focus({ preventScroll: true });
    working.scrollIntoView({ block: "center" });
  });
}
