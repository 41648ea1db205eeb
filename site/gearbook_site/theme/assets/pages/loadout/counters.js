// A thing's counters in a loadout: spend one, refill, and undo either.
import { same } from "../../engine/schema/shapes.js";
import { copyOf, recall, remember } from "../common/page.js";
import { keepStill } from "../common/taps.js";
import { boxesOf, countersOf, inWords, leftOf, spentOn } from "../decks/boxes.js";
import { setMark } from "../decks/stat-text.js";
import { replaced, trimmed } from "../storage/spent.js";

const MOST_STEPS = 50;
/** The steps that the browser would not keep. They last for this page. */
let unsaved = null;

/** What can be undone, the oldest first. Each has its counter's `name`, and the numbers that it `was` and is `now`. */
const steps = () => unsaved ?? JSON.parse(recall("spending") || "[]");

function keep(all) {
  const last = all.slice(-MOST_STEPS);
  unsaved = remember("spending", JSON.stringify(last)) ? null : last;
}

/** The first copy that has any left. */
function copyInHand({ most }, numbers) {
  const started = numbers.findIndex((spent) => spent < most);
  return started < 0 ? numbers.length : started;
}

/** Which of the copies that share a counter is being used. */
function noteOn(counter, numbers) {
  const copy = copyInHand(counter, numbers);
  if (counter.copies === 1 || counter.most === 1 || copy === counter.copies) return "";
  return `#${copy + 1} has ${inWords({ ...counter, copies: 1 }, numbers.slice(copy, copy + 1))}`;
}

function counterRow(entry, counter, fields, actions) {
  const row = copyOf("_counter");
  const [spend, refill, undo] = row.querySelectorAll("button");
  const name = [actions.shown(), entry.key, counter.key, counter.first, counter.copies > 1];
  const numbersIn = (all) => trimmed(spentOn(counter, all));

  /** The place of its last step; or -1, also where something else has changed its numbers since. */
  function lastStep(numbers) {
    const all = steps();
    const place = all.findLastIndex((step) => same(step.name, name));
    return same(all[place]?.now, numbers) ? place : -1;
  }

  function draw(numbers) {
    row.querySelector("output").textContent = inWords(counter, numbers);
    row.querySelector("small").textContent = noteOn(counter, numbers);
    row.querySelector(".uses").replaceChildren(...boxesOf(counter, numbers));
    // A button that is `disabled` would lose the focus.
    spend.setAttribute("aria-disabled", !leftOf(counter, numbers));
    refill.setAttribute("aria-disabled", !numbers.length);
    undo.setAttribute("aria-disabled", lastStep(numbers) < 0);
  }

  /** `work` is given the numbers as they are stored, since another tab may have changed them. */
  function change(work) {
    const loadout = actions.edit(({ spent }) => {
      const stored = spent.get(entry.key);
      stored?.set(counter.key, replaced(stored.get(counter.key) ?? [], counter, work(numbersIn(stored))));
    });
    keepStill(() => draw(numbersIn(loadout.spent.get(entry.key))));
  }

  function step(was, now) {
    if (!same(was, now)) keep([...steps(), { name, was, now }]);
    return now;
  }

  function withOneSpent(was) {
    const copy = copyInHand(counter, was);
    if (copy === counter.copies) return was;
    return step(was, replaced(was, { first: copy, copies: 1 }, [(was[copy] ?? 0) + 1]));
  }

  function undone(now) {
    const [all, place] = [steps(), lastStep(now)];
    if (place < 0) return now;
    keep(all.toSpliced(place, 1));
    return all[place].was;
  }

  spend.addEventListener("click", () => change(withOneSpent));
  refill.addEventListener("click", () => change((was) => step(was, [])));
  undo.addEventListener("click", () => change(undone));
  for (const button of [spend, refill, undo]) {
    button.setAttribute("aria-label", `${button.textContent}: ${counter.label}, ${entry.name}`);
  }
  row.querySelector("span").textContent = counter.label;
  setMark(row.querySelector("output"), counter.mark);
  draw(numbersIn(fields));
  return row;
}

/** `fields` has what is spent of it. */
export const counterRows = (entry, fields, actions) =>
  countersOf(entry).map((counter) => counterRow(entry, counter, fields, actions));
