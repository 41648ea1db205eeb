// The controls for the choice of packs: the switch, the list, and what is said of a link's choice.
import { choose, dropLink, games, nameOf, refresh } from "../common/pack-choice.js";
import { addressOf, repeat } from "../common/page.js";
import { say } from "../common/toast.js";

const part = (name) => document.querySelector(`[data-${name}]`);
const dialog = document.querySelector(".chooser");
const switched = games.filter((game) => game.switch);
const listed = games.filter((game) => !game.switch);

function option(row, game, [key, name, beneath]) {
  const isPack = key !== game.id && key !== `${game.id}.usual`;
  const base = beneath !== game.id && game.choices.find(([each]) => each === beneath)?.[1];
  const input = Object.assign(row.querySelector("input"), { name: game.id, value: key });
  input.addEventListener("change", () => choose(game, key));
  row.querySelector("b").textContent = nameOf(game, key);
  const notes = [isPack && nameOf(game, key) !== name && name, base && `with ${base}`];
  row.querySelector("small").textContent = notes.filter(Boolean).join(", ");
  const link = row.querySelector("a");
  if (isPack) Object.assign(link, { href: addressOf(`${key}/_changes`), ariaLabel: `Changes in ${name}` });
  else link.remove();
}

/** A name that all of these choices have is said once, since the line is over every page. */
function namesOf(some) {
  const names = new Set(some.map((game) => nameOf(game)));
  if (games.length === 1) return [...names].join();
  if (names.size === 1) return `${nameOf(some[0])} (${some.map(({ name }) => name).join(", ")})`;
  return some.map((game) => `${nameOf(game)} (${game.name})`).join(", ");
}

function draw() {
  if (switched.length) part("house").checked = switched.some(({ place }) => place);
  const borrowed = games.filter((game) => game.borrowed);
  part("borrowed").hidden = !borrowed.length;
  part("borrowed").querySelector("strong").textContent = namesOf(borrowed);
  if (!dialog) return;
  const names = new Set(games.map((game) => nameOf(game).replace(/^The (book|usual) .*/, "$1")));
  part("choose").lastChild.textContent = names.size > 1 ? "by game" : [...names][0];
  for (const input of dialog.querySelectorAll("[type=radio]")) {
    input.checked = listed.some(({ key }) => key === input.value);
  }
}

if (dialog) {
  repeat(dialog.querySelector("fieldset"), listed, (group, game) => {
    group.firstChild.textContent = game.name;
    function rank([key]) {
      if (key === game.id) return 0;
      return key === game.usual ? 1 : 2;
    }
    const choices = game.choices.toSorted((a, b) => rank(a) - rank(b));
    repeat(group.lastChild, choices, (row, choice) => option(row, game, choice));
  });
  if (!switched.length) dialog.querySelector(".switch")?.remove();
  part("choose").addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog) dialog.close();
  });
}

if (games.length) {
  part("house")?.addEventListener("change", ({ target }) => {
    choose(switched[0], target.checked ? switched[0].usual : switched[0].id);
  });
  for (const button of document.querySelectorAll("[data-choice]")) {
    button.addEventListener("click", () => choose(games[0], button.dataset.choice));
  }
  part("keep").addEventListener("click", () => {
    const kept = games.filter(({ borrowed }) => borrowed).map((game) => [game, game.key]);
    for (const [game, key] of kept) choose(game, key);
  });
  part("mine").addEventListener("click", dropLink);
  document.addEventListener("choice", draw);
  // Another tab, or a later page before Back, may have made another choice.
  for (const event of ["storage", "pageshow", "popstate"]) addEventListener(event, refresh);
  refresh();
}

const [unknown] = window.houseRules.unknown;
if (unknown)
  say(`The link is for “${unknown.slice(0, 80)}”, which is no pack here. You see your own choice.`);
