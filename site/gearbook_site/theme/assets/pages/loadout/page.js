// The loadout page: which loadout it shows, and all that changes one. `game-section.js` draws it.
import { compareNames } from "../../engine/base/ordering.js";
import { presentOf } from "../common/page.js";
import { rulesOf } from "../common/rule-files.js";
import { keepStill } from "../common/taps.js";
import { button, hush, say, share } from "../common/toast.js";
import { keepDrawn, picker, status } from "../decks/decks.js";
import * as loadouts from "../storage/loadouts.js";
import { offerUndo, putBack, removalsOf, sayUndone } from "../storage/removals.js";
import { openAddress, writeAddress } from "./address.js";
import { leftOut, section } from "./game-section.js";
import { dismiss, look, newsOf, rewritten } from "./news.js";
import { drawNews } from "./news-notice.js";

const part = (name) => document.querySelector(`[data-${name}]`);
const withKits = JSON.parse(part("games").dataset.games);
let key = "";
/** The games whose choice of packs goes with its link. */
let shared = [];

const mark = () => writeAddress(key, shared);

function followAddress() {
  const { key: found, passedOver } = openAddress(key || loadouts.inUse());
  key = found;
  mark();
  if (!passedOver) return;
  function openCopy() {
    key = loadouts.add(passedOver, "From a link");
    hush();
    mark();
    redraw();
  }
  const words = `This is “${loadouts.nameOf(key)}” as it is now. That address has another version.`;
  say(words, button("Open it as a copy", openCopy));
}

function show(other) {
  key = other;
  // An offer to undo is about the one that was shown.
  hush();
  loadouts.use(key);
  mark();
  redraw();
}

function edit(work) {
  const loadout = loadouts.change(key, work);
  mark();
  part("cards").href = loadouts.cardsLinkOf(loadout);
  return loadout;
}

const removals = removalsOf("loadout");
const takenBy = ({ taken, before }) => taken.map((id) => presentOf.thing(id, loadouts.read(before).set));

/** The place of the last one that is of this loadout or is a deleted one, and whose things are not all back. */
const nextToUndo = (all = removals.all()) =>
  all.findLastIndex(
    (removal) =>
      removal.isWhole ||
      (removal.key === key && takenBy(removal).some((id) => !loadouts.load(key).picks.has(id))),
  );

/** Gives the key that it has now, since the reader may have started another in its place. */
function undelete({ key: from, before }) {
  const was = loadouts.read(before);
  if (loadouts.textOf(loadouts.load(from))) return loadouts.add(was, loadouts.nameIn(was, from));
  loadouts.save(from, was);
  return from;
}

/** What was taken goes back to its place, and whatever has been changed since stays. */
function undo() {
  const all = removals.all();
  const place = nextToUndo(all);
  if (place < 0) return hush();
  const [removal] = all.splice(place, 1);
  if (removal.isWhole) {
    key = undelete(removal);
    for (const earlier of all.slice(0, place)) if (earlier.key === removal.key) earlier.key = key;
    if (removal.wasInUse && loadouts.inUse() === removal.successor) loadouts.use(key);
  } else {
    const was = loadouts.read(removal.before);
    loadouts.change(key, (now) => {
      const ids = putBack(now.picks.keys(), was.picks.keys(), takenBy(removal));
      now.picks = new Map(ids.map((id) => [id, now.picks.get(id) ?? was.picks.get(id)]));
      now.spent = new Map([...was.spent, ...now.spent]);
    });
  }
  removals.keep(all);
  mark();
  sayUndone(all[nextToUndo(all)], undo);
  redraw();
}

function remove(words, taken, isWhole = false) {
  const removal = { key, before: loadouts.textOf(loadouts.load(key)), taken, words, isWhole };
  const wasInUse = loadouts.inUse() === key;
  edit(({ picks, set }) => {
    for (const id of taken) picks.delete(id);
    if (isWhole) set.clear();
  });
  if (isWhole) key = loadouts.inUse();
  removals.keep([...removals.all(), { ...removal, wasInUse, successor: key }]);
  mark();
  offerUndo(removal, undo);
  redraw();
}

/** One row under another key, which may be that of a row that is there already. */
function move(from, to) {
  const keyOf = (each) => (each === from ? to : each);
  edit((loadout) => Object.assign(loadout, loadouts.withKeys(loadout, keyOf)));
}

const actions = {
  shown: () => key,
  edit,
  remove(id, name) {
    if (loadouts.load(key).picks.has(id)) remove(`${name} is removed.`, [id]);
  },
  move(from, to) {
    move(from, to);
    redraw();
  },
};

function drawChoice(loadout) {
  const keys = [...new Set([...loadouts.keys(), key])];
  keys.sort((a, b) => compareNames(loadouts.nameOf(a), loadouts.nameOf(b)));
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
  // Only iOS has `standalone`, and only there does the Home Screen not share the browser's storage.
  part("empty-app").hidden = !navigator.standalone || loadouts.keys().length > 0;
}

function drawActions(loadout, hidden) {
  part("cards").href = loadouts.cardsLinkOf(loadout);
  for (const name of ["share", "clear"]) part(name).disabled = !loadout.picks.size;
  part("delete").disabled = !loadouts.textOf(loadout);
  part("undo").disabled = nextToUndo() < 0;
  status.textContent = loadout.picks.size
    ? hidden
    : "Nothing here yet. Add things below, or from any table or entry.";
}

let drawn = 0;
let faultsBefore = null;

function tell() {
  drawNews(newsOf(key), () => {
    dismiss(key);
    // The button goes, and focus on a menu would open it on an iPhone.
    Object.assign(status, { tabIndex: -1 }).focus({ preventScroll: true });
    tell();
  });
}

async function draw(found) {
  const { entries, missing, withdrawn, hidden } = found;
  shared = found.games;
  mark();
  const renamed = entries.filter((entry) => entry.key.split("@")[0] !== entry.id);
  for (const entry of renamed) {
    rewritten.set(entry.key.split("@")[0], entry.id);
    move(entry.key, entry.key.replace(/^[^@]*/, entry.id));
  }
  if (renamed.length) return redraw();
  const turn = ++drawn;
  const games = [...new Set(entries.map(({ deck }) => deck.game))];
  const fetching = games.map((game) =>
    withKits.includes(game) ? rulesOf(game, "loadouts").catch(() => null) : undefined,
  );
  const rules = await Promise.all(fetching);
  if (turn !== drawn) return;
  const loadout = loadouts.load(key);
  const own = (game) => entries.filter(({ deck }) => deck.game === game);
  const [shown, figures] = [key, new Map()];
  /** Without its rules, a kit lacks figures that are not gone. */
  function note() {
    if (shown === key && figures.size === games.length && !rules.includes(null)) look(key, found, figures);
  }
  const sections = games.map((game, n) => {
    function counted(all) {
      figures.set(game, all);
      note();
    }
    return section(own(game), rules[n], loadout, { ...actions, counted });
  });
  if (!games.length) note();
  keepStill(() => {
    part("games").replaceChildren(...sections, ...leftOut(withdrawn, missing, actions));
    tell();
    drawChoice(loadout);
    drawActions(loadout, hidden);
  });
  const faults = [...document.querySelectorAll(".fault b")].map(({ textContent }) => textContent);
  const fresh = faultsBefore && faults.find((fault) => !faultsBefore.includes(fault));
  if (fresh) say(fresh);
  faultsBefore = null;
}

followAddress();
const redraw = keepDrawn(() => loadouts.load(key).picks, draw);

picker([...loadouts.load(key).picks.keys()].at(-1), (id, lot) => {
  // The figures may be a screen above, so a rule that this breaks is said here too.
  faultsBefore = [...document.querySelectorAll(".fault b")].map(({ textContent }) => textContent);
  edit(({ picks }) => picks.set(id, (picks.get(id) ?? 0) + lot));
  redraw();
});
addEventListener("popstate", () => {
  hush();
  followAddress();
  redraw();
});
addEventListener("storage", (event) => {
  // Drawing notes what is seen, so two tabs with different packs would answer each other without end.
  if (event.key?.includes(` ${loadouts.seenKey("")}`)) keepStill(tell);
  else redraw();
});
addEventListener("online", redraw);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) redraw();
});

part("open").addEventListener("change", ({ target }) => show(target.value));
part("name").addEventListener("input", ({ target: { value } }) => {
  const renamed = edit(({ set }) => {
    if (value.trim()) set.set("name", value);
    else set.delete("name");
  });
  drawChoice(renamed);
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
part("share").addEventListener("click", () => share(loadouts.linkOf(loadouts.load(key)), shared));
part("undo").addEventListener("click", undo);
const everything = () => [...loadouts.load(key).picks.keys()];
part("clear").addEventListener("click", () => {
  if (everything().length) remove(`“${loadouts.nameOf(key)}” is emptied.`, everything());
});
part("delete").addEventListener("click", () => {
  if (loadouts.textOf(loadouts.load(key)))
    remove(`“${loadouts.nameOf(key)}” is deleted.`, everything(), true);
});
