// Which entries are compared, of one game. Those past the fourth wait for room, and whatever is taken away can be put back.
import { readdress } from "../common/pack-choice.js";
import { copyOf, count, presentOf } from "../common/page.js";
import { linkTo, oneOfEach, parse, write } from "../common/picks.js";
import { keepStill } from "../common/taps.js";
import { hush, say, share } from "../common/toast.js";
import { keepDrawn, label, picker, status } from "../decks/decks.js";
import { JOIN, keep, kept } from "../storage/comparisons.js";
import { offerUndo, putBack, removalsOf, sayUndone } from "../storage/removals.js";
import { drawGames, gameOf, watchGames } from "./games.js";
import { drawTable } from "./table.js";

const MOST = 4;
const part = (name) => document.querySelector(`[data-${name}]`);
const without = (some, others) => some.filter((id) => !others.includes(id));
let game;
/** Those of the address, where one may be hidden, or no entry at all. */
let ids = [];
let found = [];
const removals = removalsOf("compare");

const entries = () => [...new Map(found.map((entry) => [entry.id, entry])).values()];
const keysOf = (some) =>
  found.filter(({ id }) => some.some((entry) => entry.id === id)).map(({ key }) => key);
const linkFor = (page) => linkTo(page, oneOfEach(found.map(({ id }) => id)));

/** Those of every game. The others' are read afresh, since another tab may have changed them. */
const allIds = () => [...kept().filter((id) => gameOf(id) && gameOf(id) !== game), ...ids];

/** Keeps them all, and puts one game's in the address. An id of no game stays with those, to be told of. */
function settle(all, wished) {
  game = wished ?? game;
  ids = [...new Set(all)].filter((id) => (gameOf(id) ?? game) === game);
  keep([...without(all, ids), ...ids]);
  readdress(ids.length ? `#${write(oneOfEach(ids))}` : location.pathname);
}

function change(all, wished) {
  settle(all, wished);
  redraw();
}

/** What was taken comes back, and what a link brought in its place goes. Any later change stays. */
function undo() {
  const all = removals.all();
  if (!all.length) return hush();
  const last = all.pop();
  const [before, after] = [last.before, last.after].map((some) => some.map(presentOf.pick));
  removals.keep(all);
  const [taken, brought] = [without(before, after), without(after, before)];
  change(putBack(without(allIds(), brought), before, taken), taken.map(gameOf).find(Boolean));
  sayUndone(all.at(-1), undo);
}

function record(removal) {
  removals.keep([...removals.all(), removal]);
  offerUndo(removal, undo);
}

function remove(keys, words) {
  const [before, after] = [ids, without(ids, keys)];
  if (after.length === before.length) return;
  record({ words, before, after });
  change(without(allIds(), keys));
}

const removeOne = (entry) => remove(keysOf([entry]), `${entry.name} is removed.`);

/** The address replaces the comparison of each game that it names, which an entry's Compare then adds to. */
function arrive() {
  const all = kept();
  const linked = [...parse(location.hash).keys()];
  const games = linked.map(gameOf).filter(Boolean);
  if (!linked.length) return settle(all, game ?? all.map(gameOf).findLast(Boolean));
  if (new URLSearchParams(location.hash).has(JOIN)) return settle([...all, ...linked], games[0]);
  const before = all.filter((id) => !gameOf(id) || games.includes(gameOf(id)));
  const others = without(all, before);
  settle([...others, ...linked], games[0] ?? others.map(gameOf).at(-1));
  const lost = without(before, linked).length;
  if (!lost) return;
  const words = `This leaves out ${count(lost, "entry", "entries")} of your last comparison.`;
  record({ words, before, after: linked });
}

function draw(lookedUp) {
  found = lookedUp.entries;
  const waiting = entries().slice(MOST);
  drawGames(game, allIds());
  drawTable(entries().slice(0, MOST), removeOne);
  part("waiting").hidden = !waiting.length;
  part("waiting")
    .querySelector("ul")
    .replaceChildren(
      ...waiting.map((entry) => {
        const item = copyOf("_waiting");
        label(item, entry, () => removeOne(entry));
        return item;
      }),
    );
  part("share").disabled = !found.length;
  part("clear").disabled = !ids.length;
  part("undo").disabled = !removals.all().length;
  part("cards").href = linkFor("cards");
  status.textContent = lookedUp.note || (entries().length < 2 ? "Add an entry to compare." : "");
}

arrive();
addEventListener("hashchange", () => {
  // The skip link's anchor has taken the comparison's place in the address.
  if (location.hash === "#_main") settle(allIds());
  else arrive();
});
const redraw = keepDrawn(
  () => oneOfEach(ids),
  (lookedUp) => keepStill(() => draw(lookedUp)),
);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  arrive();
  redraw();
});
// An offer to undo may name an entry that is now hidden.
document.addEventListener("house", hush);

watchGames((wished) => change(allIds(), wished));
picker(ids[0], (id) => {
  if (found.some((entry) => entry.id === id)) say("That one is here already.");
  else if (gameOf(id) !== game || entries().length < MOST) change([...allIds(), id], gameOf(id));
  else say("Four is the most. Remove one first.");
});
part("instead").addEventListener("click", () => {
  if (entries().length > MOST) remove(keysOf(entries().slice(0, MOST)), "Four entries are removed.");
});
part("clear").addEventListener("click", () => remove(ids, "The comparison is cleared."));
part("undo").addEventListener("click", undo);
part("share").addEventListener("click", () => {
  const games = found.map(({ deck }) => deck.game);
  share(linkFor("compare"), games);
});
