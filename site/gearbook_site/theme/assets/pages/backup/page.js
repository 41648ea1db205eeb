// The backup page: saves all that is the reader's to a file, and reads one back.

import { count } from "../common/page.js";
import { backupText, Refused, restore, stored } from "./file.js";

const part = (name) => document.querySelector(`[data-${name}]`);
const total = (things) => Object.values(things).flat().length;

function inWords({ loadouts, drafts, homebrew }) {
  const counts = [];
  if (loadouts.length) counts.push(count(loadouts.length, "loadout"));
  if (drafts.length) counts.push(count(drafts.length, "draft"));
  if (homebrew.length) counts.push(count(homebrew.length, "entry of your own", "entries of your own"));
  return new Intl.ListFormat("en-GB").format(counts);
}

function draw() {
  const things = stored();
  part("stored").textContent = total(things)
    ? `You have ${inWords(things)} here.`
    : "You have nothing here yet.";
  part("save").disabled = !total(things);
}

function save() {
  const link = part("file-link");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([backupText()], { type: "application/json" }));
  // Sweden writes a date as ISO does, and this one is the reader's own day.
  link.download = `${link.dataset.fileLink} backup ${new Date().toLocaleDateString("sv")}.json`;
  link.click();
}

function outcome({ found, added }) {
  const known = total(found) - total(added);
  if (!total(found)) return "That backup is empty.";
  if (!total(added)) return "All that it has is here already.";
  if (!known) return `Added ${inWords(added)}.`;
  return `Added ${inWords(added)}. ${count(known, "more was", "more were")} here already.`;
}

async function read(file) {
  const said = part("outcome");
  try {
    said.textContent = outcome(await restore(file));
    said.className = "notice";
  } catch (error) {
    const why = error instanceof Refused ? error.message : "It could not be read.";
    said.textContent = `Nothing is taken from “${file.name}”. ${why}`;
    said.className = "fault";
  }
  draw();
}

part("save").addEventListener("click", save);
part("read").addEventListener("click", () => part("file").click());
part("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await read(file);
  // Or choosing the same file again would be no change.
  target.value = "";
});
for (const event of ["storage", "pageshow"]) addEventListener(event, draw);
draw();
