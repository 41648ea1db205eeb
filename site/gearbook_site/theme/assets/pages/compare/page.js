// Which entries are compared. Those past the fourth wait for room, and whatever is taken away can be put back.
import { readdress } from "../common/pack-choice.js";
import { copyOf, count, presentOf } from "../common/page.js";
import { linkTo, oneOfEach, parse, write } from "../common/picks.js";
import { keepStill } from "../common/taps.js";
import { hush, say, share } from "../common/toast.js";
import { keepDrawn, label, picker, status } from "../decks/decks.js";
import { keep, kept } from "../storage/comparisons.js";
import { offerUndo, putBack, removalsOf, sayUndone } from "../storage/removals.js";
import { drawTable } from "./table.js";

const MOST = 4;
const part = (name) => document.querySelector(`[data-${name}]`);
const without = (some, others) => some.filter((id) => !others.includes(id));
/** Those of the address, where one may be hidden, or no entry at all. */
let ids = [];
let found = [];
const removals = removalsOf("compare");

const entries = () => [...new Map(found.map((entry) => [entry.id, entry])).values()];
const keysOf = (some) =>
  found.filter(({ id }) => some.some((entry) => entry.id === id)).map(({ key }) => key);
const linkFor = (page) => linkTo(page, oneOfEach(found.map(({ id }) => id)));

function change(newIds) {
  ids = [...new Set(newIds)];
  keep(ids);
  readdress(ids.length ? `#${write(oneOfEach(ids))}` : location.pathname);
  redraw();
}

/** What was taken comes back, and what a link brought in its place goes. Any later change stays. */
function undo() {
  const all = removals.all();
  if (!all.length) return hush();
  const last = all.pop();
  const [before, after] = [last.before, last.after].map((some) => some.map(presentOf.pick));
  removals.keep(all);
  change(putBack(without(ids, without(after, before)), before, without(before, after)));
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
  change(after);
}

const removeOne = (entry) => remove(keysOf([entry]), `${entry.name} is removed.`);

/** The comparison in the address becomes the one that an entry's Compare adds to. */
function arrive() {
  const before = kept();
  const linked = [...parse(location.hash).keys()];
  if (linked.length) ids = linked;
  else if (before.length) ids = before;
  keep(ids);
  const lost = without(before, ids).length;
  if (!lost) return;
  const words = `This leaves out ${count(lost, "entry", "entries")} of your last comparison.`;
  record({ words, before, after: ids });
}

function draw(lookedUp) {
  found = lookedUp.entries;
  const waiting = entries().slice(MOST);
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
  if (location.hash !== "#_main") arrive();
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

picker(ids[0], (id) => {
  if (found.some((entry) => entry.id === id)) say("That one is here already.");
  else if (entries().length < MOST) change([...ids, id]);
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
