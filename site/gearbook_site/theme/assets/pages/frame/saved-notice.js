// Under `gearbook serve`: leads to the entry that was saved, and says what that did. Saving makes the server reload
// every page, so the answer is kept until it is closed or the reader goes elsewhere.
import { addressOf, count } from "../common/page.js";
import { say } from "../common/toast.js";

const KEY = "gearbook saved";
const MOST = 4;

export function lead(answer) {
  sessionStorage.setItem(KEY, JSON.stringify(answer));
  location.assign(addressOf(answer.page));
}

function tell({ said, effects, problems }) {
  const lines = [...problems.map(({ message }) => `Warning: ${message}`), ...effects];
  const rest = lines.splice(MOST).length;
  if (rest) lines.push(`The terminal has ${count(rest, "more line")}.`);
  const line = (tag, textContent) =>
    Object.assign(document.createElement(tag), { textContent, style: "width: 100%" });
  say(line("b", said), ...lines.map((text) => line("span", text.replace(/^(.{200}).+/u, "$1…"))));
  document.querySelector(".toast > button").addEventListener("click", () => sessionStorage.removeItem(KEY));
}

const saved = JSON.parse(sessionStorage.getItem(KEY));
if (saved && new URL(addressOf(saved.page)).pathname === location.pathname) {
  sessionStorage.setItem(KEY, JSON.stringify({ ...saved, seen: true }));
  tell(saved);
} else if (saved?.seen) sessionStorage.removeItem(KEY);
// A reload overtook the way there.
else if (saved) lead({ ...saved, seen: true });
