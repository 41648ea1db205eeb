// Under `gearbook serve`: leads to the entry that was saved, and says what that did. Saving makes the server reload
// the entry's page, so the answer is kept until it is closed or the reader goes elsewhere.
import { addressOf, count, recall, remember } from "../common/page.js";
import { say } from "../common/toast.js";

const MOST = 4;
const keep = (text) => remember("saved", text, "sessionStorage");

/** `choice` is a choice of packs that shows the change, where the reader's own does not. */
export function lead(answer, choice) {
  keep(JSON.stringify({ ...answer, choice }));
  location.assign(addressOf(answer.page) + (choice ? `?${new URLSearchParams({ house: choice })}` : ""));
}

function tell({ said, effects, problems, choice }) {
  const lines = [...problems.map(({ message }) => `Warning: ${message}`), ...effects];
  const rest = lines.splice(MOST).length;
  if (rest) lines.push(`The terminal has ${count(rest, "more line")}.`);
  if (choice) lines.push("Your choice of packs would hide it, so this tab has one that shows it.");
  const line = (tag, textContent) =>
    Object.assign(document.createElement(tag), { textContent, style: "width: 100%" });
  say(line("b", said), ...lines.map((text) => line("span", text.replace(/^(.{200}).+/u, "$1…"))));
  document.querySelector(".toast > button").addEventListener("click", () => keep(""));
}

const saved = JSON.parse(recall("saved", "sessionStorage") || "null");
if (saved && new URL(addressOf(saved.page)).pathname === location.pathname) tell(saved);
else keep("");
