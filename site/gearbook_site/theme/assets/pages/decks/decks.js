// Entries in plain words, and the controls that comparisons and loadouts share.

import { compareNames } from "../../engine/base/ordering.js";
import { HOUSE } from "../../engine/cards/marks.js";
import { addressOf, applies, chosen, count, fetchJson, root, UNREACHABLE } from "../common/page.js";
import { isOwn, ownEntries, ownEntry } from "../storage/own-entries.js";
import { setTag } from "./stat-text.js";

const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
const deckOf = (shelf) => fetchJson(`_decks/${shelf.split("/").map(encodeURIComponent).join("/")}.json`);
export const status = document.querySelector("[data-status]");

async function homebrew(key, count) {
  const [id] = key.split("@");
  if (!ownEntry(id)) return undefined;
  const { ownCard } = await import("./own-card.js");
  const card = await ownCard(id, ownEntry(id)).catch((error) => {
    // Its game may have left the site, or it may have come in a backup from another.
    if (error.cause !== 404) throw error;
  });
  return card && { ...card, key, count };
}

/** What is said of the entries of packs that are not chosen. */
function hiddenNote(entries) {
  const marks = entries.map(({ deck }) => deck.mark);
  const notes = [...new Set(marks)].map((mark) => {
    const number = marks.filter((each) => each === mark).length;
    if (mark === HOUSE) return `${count(number, "house entry is", "house entries are")} hidden.`;
    return `${count(number, `entry of ${mark} is`, `entries of ${mark} are`)} hidden.`;
  });
  return notes.join(" ");
}

/** The picks that can be shown, and a sentence about those that cannot. An id from a link may be anything. */
export async function lookUp(picks) {
  const shelves = await fetchJson("_decks/index.json");
  const found = await Promise.all(
    [...picks].map(async ([key, count]) => {
      if (isOwn(key)) return homebrew(key, count);
      const [, shelf, name, ticks] = key.match(/^([^@~]*)\/([^/@~]*)(~[^@]*)?(@|$)/) ?? [];
      const deck = own(shelves, shelf) && (await deckOf(shelf));
      const card = deck && own(deck.cards, name);
      const id = `${shelf}/${name}`;
      const entry = card && { ...chosen(card), key, id, count, deck: { ...deck, ...chosen(deck.stats) } };
      return ticks && entry?.stats ? (await import("./modified-card.js")).withModifiers(entry, ticks) : entry;
    }),
  );
  const known = found.filter(Boolean);
  const entries = known.filter(({ stats }) => stats);
  const withdrawn = known.filter((entry) => entry.withdrawn);
  const hidden = hiddenNote(known.filter((entry) => !entry.stats && !entry.withdrawn));
  const strays = found.length - known.length;
  const notes = strays ? [`${count(strays, "entry is", "entries are")} not in this catalog.`] : [];
  if (hidden) notes.push(hidden);
  notes.push(...withdrawn.map((entry) => `${entry.name} is withdrawn by ${entry.withdrawn}.`));
  const missing = [...picks].filter((_, place) => !found[place]);
  const games = known.map(({ deck }) => deck.game);
  return { entries, missing, withdrawn, hidden, games, note: notes.join(" ") };
}

/** Draws now, and again when the address or the choice of packs changes. Only the latest look-up is drawn. */
export function keepDrawn(picks, draw) {
  let turn = 0;
  async function redraw() {
    const mine = ++turn;
    const found = await lookUp(picks()).catch(() => null);
    if (!found) status.textContent = UNREACHABLE;
    else if (mine === turn) draw(found);
  }
  addEventListener("hashchange", () => {
    if (location.hash !== "#_main") redraw();
  });
  document.addEventListener("house", redraw);
  redraw();
  return redraw;
}

export function pictureOf({ file, size: [width, height] }) {
  const picture = Object.assign(new Image(width, height), { className: "picture", alt: "" });
  picture.src = new URL(file, root);
  return picture;
}

/** Fills in the link, tag and remove button that stand for an entry. */
export function label(element, entry, remove) {
  Object.assign(element.querySelector("a"), {
    href: entry.address ?? addressOf(entry.id),
    textContent: entry.name,
  });
  setTag(element.querySelector(".tag"), entry.deck.mark);
  if (entry.deck.own) element.querySelector(".tag").textContent = "yours";
  const button = element.querySelector(".remove");
  button.setAttribute("aria-label", `Remove ${entry.name}`);
  button.addEventListener("click", () => {
    // The button goes, and focus on a menu would open it on an iPhone.
    Object.assign(status, { tabIndex: -1 }).focus({ preventScroll: true });
    remove();
  });
}

/** The form that adds an entry. It starts on the kind of `like`, and lists the packs' entries with the game's. */
export async function picker(like, add) {
  const form = document.querySelector(".picker");
  const { kind, entry } = form.elements;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (entry.value) add(entry.value, Number(entry.selectedOptions[0].dataset.lot ?? 1));
  });
  const shelves = await fetchJson("_decks/index.json").catch(() => ({}));
  const kinds = [...kind.options].map((option) => [option, option.parentElement]);
  async function list() {
    // Safari shows an option that styles hide.
    const wished = kind.value;
    for (const [option, group] of kinds) {
      if (applies(option.dataset.views)) group.append(option);
      else option.remove();
    }
    if ([...kind.options].some(({ value }) => value === wished)) kind.value = wished;
    const shelf = kind.value;
    const ids = Object.keys(shelves).filter((id) => shelves[id] === shelf);
    const decks = await Promise.all(ids.map((id) => deckOf(id).catch(() => ({ cards: {} }))));
    const options = decks.flatMap(({ cards, mark }, place) =>
      Object.entries(cards)
        .filter(([, card]) => chosen(card)?.stats)
        .map(([name, card]) => {
          const option = new Option(chosen(card).name + (mark ? ` (${mark})` : ""), `${ids[place]}/${name}`);
          option.dataset.lot = chosen(card).lot ?? 1;
          return option;
        }),
    );
    for (const [id, { fields }] of ownEntries())
      if (id.startsWith(`${shelf}/`)) options.push(new Option(`${fields.name} (yours)`, id));
    if (shelf !== kind.value) return;
    const alphabet = kind.selectedOptions[0]?.parentElement.dataset.alphabet;
    entry.replaceChildren(...options.sort((a, b) => compareNames(a.text, b.text, alphabet)));
  }
  const start = own(shelves, like?.replace(/\/[^/]*$/, ""));
  if ([...kind.options].some(({ value }) => value === start)) kind.value = start;
  kind.addEventListener("change", list);
  document.addEventListener("house", list);
  await list();
}
