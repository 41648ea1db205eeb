// One game's part of a loadout: its things and totals, and, where it has a kit, the character and the rules.
import { asSentence, capitalised } from "../../engine/base/words.js";
import { wholeMark } from "../../engine/cards/marks.js";
import { checkKit, loadoutKinds, placesFor } from "../../engine/checks/kits.js";
import { notJudged } from "../../engine/display/unknowns.js";
import { drawInputs, holderOf } from "../common/inputs.js";
import { bookAlone, copyOf, count, repeat } from "../common/page.js";
import { countFrom } from "../common/picks.js";
import { keepStill } from "../common/taps.js";
import { label } from "../decks/decks.js";
import { marked, setMark } from "../decks/stat-text.js";
import { isOwn } from "../storage/own-entries.js";
import { recounted } from "../storage/spent.js";
import { counterRows } from "./counters.js";
import { totals } from "./totals.js";

const note = (textContent) => Object.assign(copyOf("_note"), { textContent });

/** The box for how many there are, and the counters of those copies. */
function drawCopies(copy, entry, loadout, actions, recount) {
  const [input, counters] = [copy.querySelector("input"), copy.querySelector(".counters")];
  const drawCounters = ({ spent }) =>
    counters.replaceChildren(...counterRows(entry, spent.get(entry.key), actions));
  /** As it was before the typing began, since the way from 2 to 10 leads through 1. */
  let before = null;
  input.value = entry.count;
  input.setAttribute("aria-label", `How many: ${entry.name}`);
  input.addEventListener("input", () => {
    const edited = actions.edit(({ picks, spent }) => {
      before ??= { count: entry.count, fields: spent.get(entry.key) ?? new Map() };
      entry.count = countFrom(input.value);
      picks.set(entry.key, entry.count);
      spent.set(entry.key, recounted(before.fields, entry.uses ?? [], before.count, entry.count));
    });
    keepStill(() => {
      drawCounters(edited);
      recount();
    });
  });
  input.addEventListener("change", () => {
    input.value = entry.count;
  });
  function finishTyping() {
    before = null;
  }
  input.addEventListener("blur", finishTyping);
  // On a phone, a tap on a button leaves the focus in the box.
  counters.addEventListener("click", finishTyping);
  drawCounters(loadout);
}

function item(entry, kind, loadout, actions, recount) {
  const copy = copyOf("_item");
  label(copy, entry, () => actions.remove(entry.key, entry.name));
  const counted = Object.values(entry.amounts).map(({ stat }) => stat);
  const matters = (stat, place) =>
    stat.worded ? stat.rest !== "" : stat.large && (place < 4 || kind?.loadout.reads.includes(stat.key));
  const stats = entry.stats.filter((stat, place) => matters(stat, place) || counted.includes(stat.key));
  repeat(copy.querySelector("p span"), stats, (span, stat) => {
    span.replaceChildren(`${stat.label}${stat.worded ? ":" : ""} `, ...marked(stat));
    setMark(span, wholeMark(stat));
  });
  copy.querySelector("p").after(...(entry.skipped ?? []).map(notJudged).map(note));
  const places = kind ? placesFor(kind, entry.id) : [];
  const where = copy.querySelector("select");
  if (places.length < 2) where.remove();
  for (const [n, { name }] of places.entries()) {
    where.add(new Option(kind.titles[name], n ? `@${name}` : "", false, name === entry.place));
  }
  where.setAttribute("aria-label", `Where: ${entry.name}`);
  where.addEventListener("change", () => actions.move(entry.key, entry.id + where.value));
  copy.querySelector("[data-apart]").hidden = !kind || places.length > 0;
  drawCopies(copy, entry, loadout, actions, recount);
  return copy;
}

function faultLine({ message, help, severity }) {
  const line = copyOf("_fault");
  line.classList.add(severity);
  line.querySelector("b").textContent = asSentence(message);
  line.querySelector("span").textContent = asSentence(help);
  return line;
}

function table({ label: title, rows: [headings, ...rows], mark }) {
  const copy = copyOf("_table");
  const put = (cell, text) => cell.append(text);
  copy.querySelector("caption").textContent = title;
  setMark(copy.querySelector("tbody"), mark);
  repeat(copy.querySelector("th"), headings, put);
  repeat(copy.querySelector("tbody tr"), rows, (row, cells) => repeat(row.firstChild, cells, put));
  return copy;
}

/** The kit's verdict. Each stat has the mark of the topmost packs without which it would be another. */
function verdictOf(rulesFor, kind, entries, character, base) {
  const rules = rulesFor();
  const verdict = checkKit(rules, kind, entries, character, rules.entries[base]);
  if (bookAlone(entries[0].deck.game) && !entries.some((entry) => entry.modifiersMark)) return verdict;
  const texts = verdict.stats.map((stat) => JSON.stringify(stat));
  let own = entries;
  for (const [place, [mark, source]] of rulesFor.beneath().entries()) {
    const twin = loadoutKinds(source).find(({ schema }) => schema === kind.schema);
    own = own.filter(({ deck }) => deck.mark !== mark);
    const stated = twin ? checkKit(source, twin, own, character, source.entries[base], place + 1).stats : [];
    const kept = stated.map((stat) => JSON.stringify(stat));
    for (const [n, stat] of verdict.stats.entries()) if (!kept.includes(texts[n])) stat.mark ??= mark;
  }
  return verdict;
}

function drawVerdict(copy, rows, { run, inputs, stats, problems, skipped }, character) {
  const form = copy.querySelector(".inputs");
  drawInputs(form, run, inputs, character);
  for (const line of copy.querySelectorAll(".fault")) line.remove();
  const slips = inputs.flatMap(({ input: { name, shape }, objection }) =>
    objection
      ? { message: `${shape.title} must be ${objection}`, help: "", severity: "error", field: name }
      : [],
  );
  for (const fault of [...slips, ...problems]) {
    const beside = rows.get(fault.thing)?.querySelector("div") ?? holderOf(form, fault.field);
    (beside ?? copy.querySelector("[data-faults]")).append(faultLine(fault));
  }
  copy.querySelector("[data-tables]").replaceChildren(...stats.filter(({ rows }) => rows).map(table));
  const unknowns = stats
    .filter(({ unknown }) => unknown)
    .map((stat) => `${stat.label} is unknown. ${stat.unknown}`);
  copy.querySelector("[data-notes]").replaceChildren(...[...skipped.map(notJudged), ...unknowns].map(note));
}

/** `rulesFor` is null if they could not be loaded, and absent for a game that has no kit. */
export function section(entries, rulesFor, loadout, actions) {
  const [{ deck }] = entries;
  const { set } = loadout;
  const copy = copyOf("_game");
  copy.dataset.of = deck.game;
  copy.style.setProperty("--accent", deck.accent);
  copy.querySelector("h2").textContent = deck.gameName;
  copy.querySelector("[data-unreachable]").hidden = rulesFor !== null;
  for (const entry of entries) entry.place = entry.key.split("@")[1];

  const rules = rulesFor?.();
  const kinds = rules ? loadoutKinds(rules) : [];
  const base = set.get(deck.game) ?? "";
  const kind = kinds.find(({ loadout }) => loadout.id.split("/")[1] === base.split("/")[1]) ?? kinds[0];
  const choice = copy.querySelector("[data-kind]");
  choice.append(
    ...kinds.map(({ loadout: { id, title } }) => new Option(title, id, false, id === kind.loadout.id)),
  );
  choice.parentElement.hidden = kinds.length < 2;
  choice.addEventListener("change", () => {
    const edited = actions.edit(({ set }) => set.set(deck.game, choice.value));
    copy.replaceWith(section(entries, rulesFor, edited, actions));
  });
  const prefix = `${deck.game}/`;
  const character = new Map(
    [...set].filter(([key]) => key.startsWith(prefix)).map(([key, text]) => [key.slice(prefix.length), text]),
  );

  function recount() {
    const verdict = kind && verdictOf(rulesFor, kind, entries, character, base);
    const stats = (verdict?.stats ?? []).filter(({ rows }) => !rows);
    const all = [...stats.map((stat) => ({ ...stat, text: stat.text ?? "unknown" })), ...totals(entries)];
    const pieces = entries.reduce((total, { count }) => total + count, 0);
    copy.querySelector("[data-count]").textContent = count(pieces, "item");
    const figures = copyOf("_game").querySelector(".figures");
    repeat(figures.firstChild, all, (figure, { label: title, text, mark }) => {
      figure.firstChild.textContent = title;
      figure.lastChild.textContent = text;
      setMark(figure.lastChild, mark);
    });
    figures.hidden = !all.length;
    copy.querySelector(".figures").replaceWith(figures);
    if (verdict) drawVerdict(copy, rows, verdict, character);
    actions.counted(all);
  }
  const rows = new Map(entries.map((entry) => [entry, item(entry, kind, loadout, actions, recount)]));
  copy.querySelector("ul").append(...rows.values());
  copy.querySelector(".inputs").addEventListener("input", ({ target }) => {
    const name = target.closest("[data-input]").dataset.input;
    actions.edit(({ set }) => set.set(prefix + name, character.get(name)));
    keepStill(recount);
  });
  recount();
  return copy;
}

function uncounted(template, things, actions) {
  const copy = copyOf(template);
  repeat(copy.querySelector("li"), things, (row, { key, count, name, note }) => {
    row.querySelector("strong").textContent = count > 1 ? `${name} × ${count}` : name;
    row.querySelector("p").textContent = note;
    row.querySelector(".remove").setAttribute("aria-label", `Remove ${name}`);
    row.querySelector(".remove").addEventListener("click", () => actions.remove(key, name));
  });
  return things.length ? [copy] : [];
}

/** Rows for what a pack withdraws, and for what the catalog does not have, named as well as their ids allow. */
export function leftOut(withdrawn, missing, actions) {
  const gone = withdrawn.map((entry) => ({ ...entry, note: `Withdrawn by ${entry.withdrawn}.` }));
  const strays = missing.map(([key, count]) => {
    const name =
      capitalised(key.split("@")[0].split("/").at(-1).replace(/[-_]/g, " ").trim().slice(0, 200)) || "?";
    const note = isOwn(key)
      ? "Someone’s own entry. Open the link to its form, and keep it."
      : key.slice(0, 200);
    return { key, count, name, note };
  });
  return [...uncounted("_withdrawn", gone, actions), ...uncounted("_strays", strays, actions)];
}
