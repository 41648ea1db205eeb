// An entry's page, with what its modifiers change laid over it. `clear` takes all of that away again.

import { asSentence } from "../../engine/base/words.js";
import { HOUSE, joined, marksOf, wholeMark } from "../../engine/cards/marks.js";
import { notJudged } from "../../engine/display/unknowns.js";
import { lookUp } from "../decks/decks.js";
import "../decks/modified-card.js";
import { addressOf, copyOf, repeat } from "../common/page.js";
import { oneOfEach } from "../common/picks.js";
import { keepStill } from "../common/taps.js";
import { setMark, withLinks } from "../decks/stat-text.js";
import { drawTakings } from "./takings.js";

const form = document.querySelector(".modifiers");
const block = document.querySelector(".stat-block");
const calculators = [...document.querySelectorAll(".calculator")];
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const lineOf = (key) => all("dt[data-stat]", block).find((dt) => dt.dataset.stat === key && dt.offsetParent);
const undoing = [];
/** The longest value that is set as a figure. */
const SHORT = 14;

export const cardOf = async (key) => (await lookUp(oneOfEach([key]))).entries[0];

function hide(element) {
  element.hidden = true;
  undoing.push(() => element.removeAttribute("hidden"));
}

/** A template's copy, for as long as these modifiers are shown. */
function made(name) {
  const copy = copyOf(`_${name}`);
  undoing.push(() => copy.remove());
  return copy;
}

function table([headings, ...rows], before = []) {
  const copy = copyOf("_changed-rows");
  repeat(copy.querySelector("th"), headings, (cell, text) => cell.append(text));
  repeat(copy.querySelector("tbody tr"), rows, (row, cells) => {
    const old = before.slice(1).find(([name]) => name === cells[0]);
    repeat(row.firstChild, cells, (cell, text, place) => {
      const was = old?.[before[0].indexOf(headings[place])];
      cell.append(was === text ? text : changed([text], was));
    });
  });
  return copy;
}

/** A redrawn roll table keeps its buttons. `from` and `to` hold the two tables, whose texts are `before` and `rows`. */
function carryRolls(from, to, [headings, ...rows], before) {
  for (const button of all("[data-roll-column]", from)) {
    const old = from.querySelector("thead tr").cells[button.dataset.rollColumn];
    const column = headings.indexOf(old.textContent);
    if (column < 0) continue;
    // A label or a unit may change how a result is shown, so a cell that is unchanged keeps what was typed.
    const typed = JSON.parse(old.dataset.results);
    const typedAs = new Map(before.slice(1).map((cells, place) => [cells[old.cellIndex], typed[place]]));
    const results = rows.map((cells) => typedAs.get(cells[column]) ?? cells[column]);
    const { dataset } = to.querySelector("thead tr").cells[column];
    Object.assign(dataset, { roll: old.dataset.roll, results: JSON.stringify(results) });
    const copy = button.parentElement.cloneNode(true);
    copy.firstChild.dataset.rollColumn = column;
    to.lastChild.before(copy);
  }
}

function changed(nodes, was) {
  const copy = copyOf("_changed");
  copy.querySelector("mark").append(...nodes);
  if (was === undefined) copy.querySelector("small").remove();
  else copy.querySelector("s").textContent = was;
  return copy;
}

function drawChange(change, card, more) {
  const { key, label, rows, was, isSame, rest } = change;
  let term = lineOf(key);
  if (rest === "" || (change.gone && !term)) {
    if (term) hide(term.parentElement);
    return;
  }
  const unmodified = term?.nextElementSibling;
  const fits = term?.closest(".lines") || (term && !rows && change.text.length <= SHORT);
  if (term) hide(fits ? unmodified : term.parentElement);
  if (!fits) term = more.appendChild(made("line")).firstChild;
  term.textContent ||= label;
  const value = made("value");
  const words = withLinks(change, card);
  const before = was?.rows ? undefined : was?.text;
  if (rows) value.append(table(rows, was?.rows));
  else if (isSame) value.append(...words);
  else value.append(changed(words, before));
  if (rows && was?.rows && unmodified) carryRolls(unmodified, value, rows, was.rows);
  setMark(value, wholeMark(change));
  term.after(value);
}

/** Its summary and its text, where a modifier gives others. */
function drawProse(card, more) {
  for (const [key, selector] of [
    ["summary", ".summary"],
    ["text", ".prose:not(dd *)"],
  ]) {
    if (!card.rewritten.includes(key)) continue;
    all(selector, block).forEach(hide);
    if (card[key]) more.appendChild(made("value")).append(changed([card[key]]));
  }
}

/** What was not known may be now. */
function drawWanted({ wanted }, more) {
  const line = all(".wanted", block).find((each) => each.offsetParent);
  const labels = line?.textContent.split(", ") ?? [];
  const left = labels.filter((label) => wanted.includes(label));
  if (left.length === labels.length) return;
  hide(line.parentElement);
  if (!left.length) return;
  const copy = more.appendChild(line.parentElement.cloneNode(true));
  const links = all("a", copy).filter(({ text }) => left.includes(text));
  copy.lastChild.replaceChildren(...links.flatMap((link) => [", ", link]).slice(1));
  copy.hidden = false;
}

function drawTraits({ traits, named }) {
  const shown = all(".traits > div").filter((each) => each.offsetParent);
  const isOf = (row, id) => row.querySelector("a").href.split(/[?#]/)[0] === addressOf(id);
  for (const row of shown) if (!named.some((id) => isOf(row, id))) hide(row);
  for (const list of all(".traits:not(:has(> :not([hidden])))")) hide(list.previousElementSibling);
  const gained = traits.filter(([, , id]) => !shown.some((row) => isOf(row, id)));
  if (!gained.length) return;
  const list = made("gained");
  repeat(list.firstChild, gained, (row, [name, rule, id]) => {
    Object.assign(row.querySelector("a"), { href: addressOf(id), textContent: name });
    row.lastChild.textContent = rule;
  });
  form.querySelector("[data-outcome]").after(list);
}

function drawOutcome({ steps, taken, problems, skipped, changes }, untick) {
  const add = (name) => form.querySelector("[data-outcome]").appendChild(made(name));
  const brief = changes.filter(
    ({ rows, rest, isSame, text }) => !rows && rest !== "" && !isSame && text.length < 20,
  );
  if (brief.length) {
    repeat(add("brief").firstChild, brief, (each, { label, text, mark }) => {
      each.prepend(`${label} `);
      setMark(each.lastChild, mark).textContent = text;
    });
  }
  for (const { message, help, severity } of problems) {
    const line = add("broken");
    line.classList.add(severity);
    line.querySelector("b").textContent = asSentence(message);
    line.querySelector("span").textContent = asSentence(help);
  }
  for (const [place, { refusal }] of steps.entries()) {
    if (!refusal) continue;
    const line = add("refused");
    line.querySelector("span").textContent = refusal;
    line.querySelector("button").onclick = () => untick(place);
  }
  for (const rule of skipped) add("unjudged").textContent = notJudged(rule);
  if (taken.length > 1) add("order").querySelector("span").textContent = taken.join(", then ");
}

function drawKey(mark) {
  const meaning = mark === HOUSE ? "house content, not the authors’ own" : `from ${mark}`;
  if (all(".key", block).some((key) => key.offsetParent && key.textContent.includes(meaning))) return;
  const key = block.appendChild(made("mark-key"));
  setMark(key.firstChild, mark);
  key.lastElementChild.textContent = meaning;
}

/** Calculators follow. Workings, charts and credits cannot, and say so. */
function drawDependents({ changes, modify }) {
  const marks = [...new Set(changes.flatMap(marksOf))];
  marks.forEach(drawKey);
  for (const each of all(".workings summary, .chart figcaption, .origin h2")) each.after(made("unmodified"));
  for (const calculator of calculators) {
    const note = made("followed");
    const mark = joined(marks);
    const brought = mark === HOUSE ? "house values" : `values from ${mark}`;
    if (mark) setMark(note.lastChild, mark).textContent = `They bring ${brought}.`;
    calculator.firstElementChild.after(note);
    calculator.modify = modify;
    undoing.push(() => delete calculator.modify);
  }
}

/** The stat block is above the ticks, and must not move them from under a finger as it grows. */
const redraw = (work) =>
  keepStill(() => {
    for (const undo of undoing.splice(0)) undo();
    work();
    for (const calculator of calculators)
      calculator.querySelector("form")?.dispatchEvent(new Event("modified"));
  });

export const clear = () => redraw(() => drawTakings({ steps: [] }));

/** `edit` is given a function from the ticks to the ones that the reader now wants. */
export const draw = (card, edit) =>
  redraw(() => {
    drawTakings(card, edit);
    drawOutcome(card, (place) => edit((ticks) => ticks.toSpliced(place, 1)));
    if (!card.taken.length) return;
    const [heading, name, more] = [block.querySelector("h1"), made("name"), made("lines")];
    const title = document.title;
    document.title = title.replace(/^.*?(?= · )/, () => card.name);
    undoing.push(() => {
      if (document.title.startsWith(card.name)) document.title = title;
    });
    hide(heading);
    name.textContent = card.name;
    setMark(name, card.modifiersMark);
    heading.after(name);
    const lists = all("dl.figures, dl.ledger, dl.lines", block).filter((each) => each.offsetParent);
    (lists.at(-1) ?? block.firstElementChild).after(more);
    for (const change of card.changes) drawChange(change, card, more);
    drawProse(card, more);
    drawWanted(card, more);
    drawTraits(card);
    if (card.changes.length) drawDependents(card);
  });
