// The modifiers that are ticked on an entry's page. Its address has them, and all else is fetched at the first.
import { readdress } from "../common/pack-choice.js";
import { fetchJson } from "../common/page.js";
import { linkTo, oneOfEach } from "../common/picks.js";
import { rulesOf } from "../common/rule-files.js";
import { keyWith, readTicks, writeTicks } from "../common/ticks.js";
import { say, share } from "../common/toast.js";

const form = document.querySelector(".modifiers");
const actions = document.querySelector("[data-entry]");
const variant = document.querySelector("[data-variant]");
const plainVariant = variant.hash;
const { id, game } = form.dataset;
const part = (name) => form.querySelector(`[data-${name}]`);
/** A page may hold a modifier's row once for each choice of packs. */
const rows = [...form.querySelectorAll("[data-modifier]")];
const listed = (row, key) => row?.dataset[key]?.split(" ") ?? [];
const rowOf = (name) => rows.find((row) => row.dataset.modifier === name && row.offsetParent);
const isTicked = (name) => ticks.some(([each]) => each === name);
/** The box of a modifier that takes one plain value. `takings.js` draws the controls of any other. */
const boxOf = (row) => row.querySelector("[data-takes]");
let ticks = readTicks(new URLSearchParams(location.search).get("with") ?? "");
let showing = null;
let turn = 0;

/** The buttons follow at once, so they work when the connection is lost. */
function keep() {
  const address = new URL(location);
  address.searchParams.delete("with");
  const joiner = address.search ? "&" : "";
  if (ticks.length) address.search += `${joiner}with=${encodeURIComponent(writeTicks(ticks))}`;
  readdress(address);
  actions.dataset.entry = keyWith(id, ticks);
  actions.querySelector("[href*='_cards/']").href = linkTo("cards", oneOfEach([actions.dataset.entry]));
  variant.hash = plainVariant + (ticks.length ? `&with=${encodeURIComponent(writeTicks(ticks))}` : "");
  part("some").hidden = !ticks.length;
  for (const row of rows) {
    const [box, value] = [row.querySelector("input"), boxOf(row)];
    const tick = ticks.find(([name]) => name === row.dataset.modifier);
    box.checked = Boolean(tick);
    if (tick && value && value !== document.activeElement) value.value = tick[1];
  }
}

async function show() {
  const mine = ++turn;
  if (!ticks.length) showing?.clear();
  part("failed").hidden = true;
  part("waiting").hidden = Boolean(showing) || !ticks.length;
  if (!ticks.length) return;
  let rules = null;
  try {
    // The data comes first: a browser tries that again, but remembers for good that a script failed.
    const decks = ["index", id.replace(/\/[^/]*$/, "")].map((name) =>
      fetchJson(`_decks/${encodeURI(name)}.json`),
    );
    [rules] = await Promise.all([rulesOf(game, "modifiers"), ...decks]);
    showing = await import("./modified-stats.js");
  } catch {
    if (mine !== turn) return;
    [part("waiting").hidden, part("failed").hidden] = [true, false];
    part("failed").querySelector("button").onclick = rules ? () => location.reload() : show;
    return;
  }
  const card = await showing.cardOf(actions.dataset.entry);
  if (mine !== turn) return;
  part("waiting").hidden = true;
  if (!card) return showing.clear();
  ticks = card.steps.map(({ name, value }) => [name, value]);
  keep();
  showing.draw(card, (edit) => change(edit(ticks)));
}

function change(others = ticks) {
  ticks = others;
  keep();
  show();
}

/** It comes after what it requires, and in place of what it cannot go with. */
function tick(row, asking = []) {
  const name = row.dataset.modifier;
  for (const needed of listed(row, "requires").filter((each) => !isTicked(each) && !asking.includes(each))) {
    if (rowOf(needed)) tick(rowOf(needed), [...asking, name]);
  }
  const rivals = ticks
    .map(([each]) => rowOf(each))
    .filter(
      (other) =>
        listed(row, "excludes").includes(other?.dataset.modifier) || listed(other, "excludes").includes(name),
    );
  const nameOf = (each) => each.querySelector("b").textContent;
  if (rivals.length) say(`${nameOf(row)} takes the place of ${rivals.map(nameOf).join(" and ")}.`);
  const others = ticks.filter(([each]) => !rivals.includes(rowOf(each)));
  const waits = ([each]) => listed(rowOf(each), "requires").includes(name);
  const own = [name, boxOf(row)?.value.trim() ?? row.dataset.first ?? ""];
  ticks = [...others.filter((each) => !waits(each)), own, ...others.filter(waits)];
}

form.addEventListener("input", ({ target }) => {
  if (target.closest("[data-takings]")) return;
  const row = target.closest("[data-modifier]");
  const name = row.dataset.modifier;
  if (!isTicked(name)) tick(row);
  else if (target.type === "checkbox") ticks = ticks.filter(([each]) => each !== name);
  else ticks = ticks.map((each) => (each[0] === name ? [name, target.value.trim()] : each));
  change();
});
form.addEventListener("focusin", ({ target }) => {
  if (target.type === "text") target.select();
});
form.addEventListener("submit", (event) => event.preventDefault());
part("clear").addEventListener("click", () => change([]));
part("share").addEventListener("click", () => share(location.href));
document.addEventListener("choice", show);
addEventListener("online", show);
addEventListener("pageshow", keep);
change();
