// The buttons under an entry. They come with the page, so they work when the connection is lost.
import { addToComparison } from "./comparisons.js";
import { addToLoadout } from "./loadouts.js";

const actions = document.querySelector("[data-entry]");
const { entry } = actions.dataset;
actions.querySelector("[data-add=loadout]")?.addEventListener("click", () => addToLoadout([entry]));
actions.querySelector("[data-add=compare]").addEventListener("click", () => addToComparison(entry));
