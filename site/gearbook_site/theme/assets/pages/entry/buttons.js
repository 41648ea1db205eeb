// The buttons under an entry. They come with the page, so they work when the connection is lost.
import { addToComparison } from "../storage/comparisons.js";
import { addToLoadout } from "../storage/loadouts.js";

const actions = document.querySelector("[data-entry]");
// Ticked modifiers change it.
const key = () => actions.dataset.entry;
const lot = () => actions.querySelector("[data-lot]:not([data-away] *)")?.dataset.lot;
actions.querySelector("[data-add=loadout]")?.addEventListener("click", () => addToLoadout([key()], lot));
actions.querySelector("[data-add=compare]").addEventListener("click", () => addToComparison(key()));
