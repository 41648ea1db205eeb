// The entry form's page: opens what the address asks for, and keeps its draft at each change.

import { alike, own } from "../engine/schema/shapes.js";
import { addressOf, chosen, copyOf, fetchJson, page, UNREACHABLE } from "../pages/common/page.js";
import { layersOf } from "../pages/common/rule-files.js";
import { keepStill } from "../pages/common/taps.js";
import { button, say } from "../pages/common/toast.js";
import {
  allDrafts,
  askedBy,
  formAddress,
  isBlank,
  kept,
  otherDrafts,
  pin,
  store,
} from "../pages/storage/drafts.js";
import { focusIn, form, holderFor, linkIn, part } from "./controls/elements.js";
import { forgetRemoval } from "./controls/row-removal.js";
import { withPictureNamed } from "./draft/pictures.js";
import { homesFor } from "./draft/target-file.js";
import { draftWithTicks } from "./draft/ticked-modifiers.js";
import { drawDraft, landed, landedPicture, reopened } from "./editor.js";
import { returnToPlace } from "./reloads/place.js";
import { drawOwn } from "./sections/own-entries.js";
import { offer } from "./sections/send-buttons.js";
import { drawWhose } from "./sections/whose-numbers.js";

const heading = document.querySelector("h1");
const shelves = JSON.parse(document.getElementById("_shelves").textContent);
const asked = askedBy(location.hash);
const HEADINGS = { add: "Add to", change: "Suggest a change to", variant: "A variant of" };
let [opened, draft, drawn, isSent] = [null, null, null, false];
const redrawSending = offer(part("sending"), () => drawn?.sendable ?? null);

function list(element, links) {
  element.replaceChildren(...links.map(([text, href]) => linkIn(copyOf("_draft"), text, href).parentElement));
}

function start(words = "") {
  const drafts = allDrafts();
  part("status").textContent = words;
  part("start").hidden = false;
  part("drafts").hidden = !drafts.length;
  list(part("drafts").lastChild, drafts);
  drawOwn();
}

function draw() {
  drawn = null;
  try {
    drawn = drawDraft(opened, draft, isSent, become);
  } finally {
    pin(asked, draft);
    redrawSending();
  }
}

/** What was typed is kept even if it cannot be drawn. */
function become(next) {
  if (next.whose !== draft.whose) forgetRemoval();
  draft = next;
  try {
    draw();
  } finally {
    const isOwn = asked.given || asked.ticks ? !alike(draft, reopened(opened, fresh())) : !isBlank(draft);
    const title = `${drawn?.title ?? opened.name} (${drawn?.owner ?? opened.kind.gameName})`;
    const { isKept, lacksPicture } = store(asked, isOwn ? { ...draft, title } : null);
    part("unsaved").hidden = isKept;
    part("no-room").hidden = !lacksPicture;
  }
}

/** A pack's own table of a kind adds to that pack. */
function fresh() {
  const pack =
    asked.task === "add" && opened.homes.packs.find(({ id }) => asked.subject.startsWith(`${id}/`));
  if (asked.ticks && !asked.given) return draftWithTicks(opened);
  return asked.given || { values: {}, whose: asked.whose ?? pack?.id };
}

/** A draft's own answer stands, or its numbers would change hands unasked. */
function resumed() {
  const { title, ...found } = kept(asked) ?? fresh();
  return { whose: fresh().whose, ...found };
}

function discard() {
  const before = draft;
  const undo = () => {
    become(before);
    say("The draft is back.");
  };
  isSent = false;
  part("resumed").hidden = true;
  become(reopened(opened, fresh()));
  heading.focus();
  say("The draft is discarded.", button("Undo", undo));
}

function drawOthers() {
  const others = asked.given ? [] : otherDrafts(asked);
  part("others").hidden = !others.length;
  list(part("others").lastChild, others);
}

/** Goes on with a draft, on the catalog as it is now. `image` is the file that its picture has become, if any. */
function takeUp(before, image) {
  const found = image && before.picture ? withPictureNamed(before, image) : before;
  const id = landed(opened, found);
  draft = reopened(opened, found);
  part("landed").hidden = !id;
  if (id) linkIn(part("landed"), opened.kind.files[id].holds.name ?? id, addressOf(id));
  // Without `was`, the draft may never have differed from the entry, and then its reason is still to be sent.
  const mayBeUnsent = asked.task === "change" && !found.was && found.why;
  if (id && !asked.given && !mayBeUnsent) {
    draft = fresh();
    store(asked, null);
  }
}

async function resume() {
  const found = resumed();
  takeUp(found, await landedPicture(opened, found));
  part("linked").hidden = !asked.given;
  part("linked").querySelector("a").href = formAddress(asked.own);
  part("resumed").hidden = !kept(asked);
  drawOthers();
  form.parentElement.hidden = false;
  draw();
  const wanted = holderFor(asked.at);
  if (!returnToPlace(draw) && wanted) focusIn(wanted);
}

function entitle({ kind, name }, shelf) {
  heading.textContent = `${HEADINGS[asked.task]} ${name}`;
  const title = document.title.replace("Contribute", () => heading.textContent);
  // The choice of packs puts the page's own title back whenever it is settled.
  const retitle = () => Object.assign(document, { title });
  document.addEventListener("choice", retitle);
  retitle();
  document.querySelector(".preview").dataset.of = kind.game;
  page.style.setProperty("--accent", kind.accent);
  part("back").hidden = false;
  linkIn(part("back"), `${kind.gameName} · ${kind.title}`, addressOf(shelf));
}

function offerTables({ files }) {
  const tables = Object.entries(files).filter(([id, { of }]) => id === of);
  part("no-schema").hidden = part("tables").hidden = false;
  list(
    part("tables"),
    tables.map(([id, { holds }]) => [holds.name ?? id, formAddress({ change: id })]),
  );
}

/** Null for what is not in this catalog. */
async function fetched(shelf) {
  const kind = await fetchJson(`_form/${shelf.split("/").map(encodeURIComponent).join("/")}.json`);
  kind.title = chosen(kind.titles) ?? kind.titles[0][1];
  const file = own(kind.files, asked.subject);
  if (asked.task === "add" ? !own(shelves, asked.subject) : file?.of !== asked.subject) return null;
  const layers = await layersOf(kind.game, "form");
  const name = file ? (file.holds.name ?? asked.subject) : kind.title;
  return { asked, kind, shelf, layers, name, homes: homesFor(kind, asked) };
}

async function open() {
  const shelf = own(shelves, asked.subject.split("/", 2).join("/"));
  part("status").textContent = "Loading…";
  try {
    opened = shelf && (await fetched(shelf));
  } catch {
    part("status").textContent = UNREACHABLE;
    return;
  }
  if (!opened) return start(`“${asked.subject.slice(0, 80)}” is not in this catalog.`);
  const { kind, homes } = opened;
  entitle(opened, shelf);
  part("status").textContent =
    asked.filled && !asked.given ? "This link is cut short, so it fills in nothing." : "";
  if (asked.task === "add" && shelf.endsWith("/tables")) return offerTables(kind);
  if (homes.book || homes.packs.length) return resume();
  drawWhose(kind, homes);
  heading.parentElement.after(form.querySelector(".whose"));
}

/** False unless the form can go on with the catalog as it is now. */
async function refresh() {
  const next = draft && (await fetched(opened.shelf));
  if (!next || !(next.homes.book || next.homes.packs.length)) return false;
  const image = await landedPicture(next, draft);
  opened = next;
  keepStill(() => {
    takeUp(draft, image);
    draw();
  });
  return true;
}

function show(selector) {
  const element = document.querySelector(selector);
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  isSent = true;
  draw();
  const holder = drawn.errors[0]?.holder;
  if (holder) focusIn(holder);
  else show(".finishing");
});
part("look").addEventListener("click", () => show(".preview"));
for (const each of document.querySelectorAll("[data-discard]")) each.addEventListener("click", discard);
part("sending").addEventListener("saved", () => store(asked, null));
// Another tab, or a later page before Back, may have gone on with the same draft.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, ({ key, persisted }) => {
    if (!draft || !(persisted || key?.endsWith(asked.key))) return;
    if (isBlank(draft)) {
      const { key, number } = askedBy(location.hash);
      Object.assign(asked, { key, number });
    }
    forgetRemoval();
    draft = reopened(opened, resumed());
    drawOthers();
    draw();
  });
}
addEventListener("hashchange", ({ oldURL }) => {
  if (location.hash === "#_main") history.replaceState(history.state, "", oldURL);
  else location.reload();
});

if (asked) await open();
else start();
if (part("epoch").dataset.epoch) (await import("./reloads/live-catalog.js")).followCatalog(refresh);
