// Opens the search box. The search itself is fetched only then.
/** The box opens at once, so that no key is lost while the index loads. */
function openSearch() {
  const dialog = document.querySelector("dialog.search");
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("input").select();
  import("./search.js");
}

document.querySelector("[data-search]").addEventListener("click", openSearch);
document.querySelector("dialog.search form").addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  const typing = event.target.closest?.("input:not([type=checkbox]), textarea, select");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openSearch();
  }
});
