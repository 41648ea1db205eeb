// The loadout page: which loadout it shows, and all that changes one. `loadout-game.js` draws it.
import { readdress, withChoice } from "./choice.js";
import { keepDrawn, picker, status } from "./decks.js";
import { leftOut, section } from "./loadout-game.js";
import * as loadouts from "./loadouts.js";
import { count } from "./page.js";
import { linkTo } from "./picks.js";
import { rulesOf } from "./rules.js";
import { button, hush, say, share } from "./toast.js";

const part = (name) => document.querySelector(`[data-${name}]`);
const withKits = JSON.parse(part("games").dataset.games);
let key = "";

/** The page's place in the history says which loadout it shows, and holds what was removed on it. */
function mark(more = {}) {
  const hash = loadouts.isSaved(key) ? "" : `#${loadouts.textOf(loadouts.load(key))}`;
  readdress(location.pathname + hash, { loadout: key, ...more });
}

/** A link opens as a loadout of its own, so nothing that is done to it can touch the reader's. */
function find() {
  const linked = loadouts.read(location.hash);
  const own = history.state?.loadout;
  if (own && !loadouts.isSaved(own)) key = own;
  else if (loadouts.textOf(linked)) key = loadouts.add(linked, "From a link");
  else key = own ?? (key || loadouts.inUse());
  mark();
  return loadouts.load(key).picks;
}

function show(other) {
  key = other;
  loadouts.use(key);
  mark();
  redraw();
}

function edit(work) {
  const loadout = loadouts.change(key, work);
  mark();
  part("cards").href = linkTo("cards", loadout.picks);
  return loadout;
}

const removals = () => history.state?.removals ?? [];

function offerUndo() {
  if (removals().length) say(removals().at(-1).words, button("Undo", undo));
  else hush();
}

/** What was taken goes back to its place, and whatever has been changed since stays. */
function undo() {
  const { key: from, before, taken } = removals().at(-1);
  const was = loadouts.read(before);
  loadouts.change(from, (now) => {
    const back = [...was.picks].filter(([id]) => taken.includes(id) || now.picks.has(id));
    now.picks = new Map([...back, ...now.picks]);
    now.set = new Map([...was.set, ...now.set]);
  });
  key = from;
  mark({ removals: removals().slice(0, -1) });
  offerUndo();
  redraw();
}

function remove(words, taken, isWhole = false) {
  const before = loadouts.textOf(loadouts.load(key));
  const removal = { key, before, taken, words };
  edit(({ picks, set }) => {
    for (const id of taken) picks.delete(id);
    if (isWhole) set.clear();
  });
  if (isWhole) key = loadouts.inUse();
  mark({ removals: [...removals(), removal].slice(-50) });
  offerUndo();
  redraw();
}

/** One row under another key, which may be that of a row that is there already. */
function move(from, to) {
  edit((loadout) => {
    const merged = new Map();
    for (const [each, count] of loadout.picks) {
      const id = each === from ? to : each;
      merged.set(id, (merged.get(id) ?? 0) + count);
    }
    loadout.picks = merged;
  });
}

const actions = {
  edit,
  remove: (id, name) => loadouts.load(key).picks.has(id) && remove(`${name} is removed.`, [id]),
  move(from, to) {
    move(from, to);
    redraw();
  },
};

function drawChoice(loadout) {
  const keys = [...new Set([...loadouts.keys(), key])].sort();
  part("open").replaceChildren(
    ...keys.map((each) => new Option(loadouts.nameOf(each), each, false, each === key)),
  );
  part("open").parentElement.hidden = keys.length < 2;
  if (document.activeElement !== part("name")) part("name").value = loadout.set.get("name") ?? "";
  part("name").placeholder = loadouts.nameOf(key);
  const other = loadouts.keys().length && loadouts.inUse() !== key;
  part("other").hidden = !other;
  part("other").querySelector("strong").textContent = other ? loadouts.nameOf(loadouts.inUse()) : "";
  part("unsaved").hidden = loadouts.isSaved(key);
}

let drawn = 0;
/** The games whose choice of packs goes with its link. */
let shared = [];
let faultsBefore = null;

async function draw({ entries, missing, withdrawn, hidden, games: held }) {
  shared = held;
  const renamed = entries.filter((entry) => entry.key.split("@")[0] !== entry.id);
  for (const entry of renamed) move(entry.key, entry.key.replace(/^[^@]*/, entry.id));
  if (renamed.length) return redraw();
  const turn = ++drawn;
  const games = [...new Set(entries.map(({ deck }) => deck.game))];
  const fetching = games.map((game) =>
    withKits.includes(game) ? rulesOf(`${game}.kits`).catch(() => null) : undefined,
  );
  const rules = await Promise.all(fetching);
  if (turn !== drawn) return;
  const loadout = loadouts.load(key);
  const own = (game) => entries.filter(({ deck }) => deck.game === game);
  const sections = games.map((game, n) => section(own(game), rules[n], loadout.set, actions));
  part("games").replaceChildren(...sections, ...leftOut(withdrawn, missing, actions));
  drawChoice(loadout);
  part("cards").href = linkTo("cards", loadout.picks);
  // They keep their places, so that a second tap lands on nothing else.
  for (const name of ["share", "clear"]) part(name).disabled = !loadout.picks.size;
  part("delete").disabled = !loadouts.textOf(loadout);
  part("undo").disabled = !removals().length;
  const note = hidden ? `${count(hidden, "house entry is", "house entries are")} hidden.` : "";
  status.textContent = loadout.picks.size
    ? note
    : "Nothing here yet. Add things below, or from any table or entry.";
  const faults = [...document.querySelectorAll(".fault b")].map(({ textContent }) => textContent);
  const fresh = faultsBefore && faults.find((fault) => !faultsBefore.includes(fault));
  if (fresh) say(fresh);
  faultsBefore = null;
}

const redraw = keepDrawn(find, draw);

picker([...loadouts.load(key).picks.keys()].at(-1), (id) => {
  // The figures may be a screen above, so a rule that this breaks is said here too.
  faultsBefore = [...document.querySelectorAll(".fault b")].map(({ textContent }) => textContent);
  edit(({ picks }) => picks.set(id, (picks.get(id) ?? 0) + 1));
  redraw();
});
addEventListener("popstate", () => {
  hush();
  redraw();
});
addEventListener("storage", redraw);
addEventListener("online", redraw);
addEventListener("pageshow", ({ persisted }) => persisted && redraw());

part("open").addEventListener("change", ({ target }) => show(target.value));
part("name").addEventListener("input", ({ target: { value } }) => {
  drawChoice(edit(({ set }) => (value.trim() ? set.set("name", value) : set.delete("name"))));
});
part("use").addEventListener("click", () => show(key));
part("new").addEventListener("click", () => {
  const unused = loadouts
    .keys()
    .find((each) => /^_name=New%20loadout$/.test(loadouts.textOf(loadouts.load(each))));
  show(unused ?? loadouts.add(loadouts.read(""), "New loadout"));
  part("name").value = loadouts.nameOf(key);
  part("name").select();
});
part("share").addEventListener("click", () => share(withChoice(loadouts.linkOf(loadouts.load(key)), shared)));
part("undo").addEventListener("click", () => removals().length && undo());
const everything = () => [...loadouts.load(key).picks.keys()];
part("clear").addEventListener("click", () => {
  if (everything().length) remove(`“${loadouts.nameOf(key)}” is emptied.`, everything());
});
part("delete").addEventListener("click", ({ detail }) => {
  // The second click of a double one would find the next loadout.
  if (detail < 2) remove(`“${loadouts.nameOf(key)}” is deleted.`, everything(), true);
});
