// The entry form's page: opens what the address asks for, and draws it all again at each change.
import { holderOf } from "../controls.js";
import { rulesWith } from "../formulas/layers.js";
import { Run } from "../formulas/running.js";
import { verdict } from "../formulas/verdict.js";
import { addressOf, copyOf, fetchJson, page, UNREACHABLE } from "../page.js";
import { offer } from "../sending.js";
import { button, say } from "../toast.js";
import { allDrafts, askedBy, formAddress, isBlank, kept, linkTo, store } from "./drafts.js";
import { focusIn } from "./fields.js";
import { drawEntry } from "./layout.js";
import { objections } from "./objections.js";
import { homeOf, homesFor, placeFor, unfilled } from "./places.js";
import { drawPreview } from "./preview.js";
import { drafted, proposalOf } from "./proposing.js";
import { tell } from "./telling.js";
import { alike, own } from "./typing.js";
import { answered, drawWhose } from "./whose.js";

const part = (name) => document.querySelector(`[data-${name}]`);
const [heading, form] = [document.querySelector("h1"), document.getElementById("_entry")];
const shelves = JSON.parse(document.getElementById("_shelves").textContent);
const asked = askedBy(location.hash);
/** `kind` has its files, and `layers` its game's rules. `isSent` once Send has been pressed. */
const state = { asked, isSent: false, sendable: null };
const redrawSending = offer(part("sending"), () => state.sendable);

const linkIn = (element, text, href) =>
  Object.assign(element.querySelector("a"), { textContent: text, href });

function list(element, links) {
  element.replaceChildren(...links.map(([text, href]) => linkIn(copyOf("_draft"), text, href).parentElement));
}

function start(words = "") {
  part("status").textContent = words;
  part("start").hidden = false;
  part("drafts").hidden = !allDrafts().length;
  list(part("drafts").lastChild, allDrafts());
}

function rulesFor(home) {
  if (home !== state.home) Object.assign(state, { home, rules: rulesWith(state.layers, home.id) });
  return state.rules;
}

/** Until it is said whose they are, the values are shown as a reader most likely sees them. */
function work() {
  const { kind, homes, draft } = state;
  const answer = answered(homes, draft.whose);
  const home = answer ?? homes.packs.find(({ optional }) => !optional) ?? homes.book;
  const [rules, place] = [rulesFor(home), placeFor(kind, asked, home, draft)];
  const original = asked.task === "change" && kind.files[asked.subject];
  const isStandIn =
    original && home.fillsGaps && place.id !== asked.subject && !homeOf(kind, asked.subject).shipped;
  const made = drafted(rules, place, draft.values, {
    stated: isStandIn ? Object.keys(original.holds).filter((key) => key !== "incomplete") : [],
    texts: unfilled(kind, home, asked.subject, place.id),
  });
  Object.assign(state, { place, made, isAnswered: Boolean(answer), run: new Run(rules, home.id) });
  return verdict(rules, made);
}

function draw() {
  const found = work();
  const { kind, homes, draft, home, place, made, run, isAnswered } = state;
  drawWhose(kind, homes, isAnswered ? home : undefined, (whose) => change({ whose }));
  const order = drawEntry(run, made, {
    isBook: isAnswered && !home.extends,
    isNamed: "name" in place,
    draft,
    set: (key, raw) => {
      const values = Object.entries({ ...state.draft.values, [key]: raw });
      change({ values: Object.fromEntries(values.filter(([, each]) => each !== undefined)) });
    },
    note: (key, text) => change({ [key]: text }),
  });
  const problems = objections(state, made, found.problems);
  const isDue = (key, depth) => state.isSent || (!depth && Object.hasOwn(draft.values, key));
  state.errors = tell(run, made, { ...found, problems }, isDue);
  const but = asked.task === "change" ? asked.subject : null;
  drawPreview(run.rules, found.entry, {
    title: kind.title,
    isHouse: isAnswered && Boolean(home.extends),
    but,
  });

  const base = run.rules.entries[asked.subject];
  part("inherits").hidden = !base || place.id === asked.subject || !isAnswered;
  if (base) linkIn(part("inherits"), base.name, addressOf(base.id));
  part("file").hidden = !isAnswered;
  part("file").querySelector("code").textContent = place.path;
  part("file").querySelector("span").hidden = Boolean(place.held);
  const proposal = proposalOf(place, { ...made, typed: found.typed }, order, draft.why);
  const title = but ? `Change ${state.name}` : `Add ${made.shown.name ?? `to ${kind.title}`}`;
  const link = linkTo(asked, { ...draft, whose: home.id });
  Object.assign(state, {
    title,
    sendable: proposal && !state.errors.length ? { proposal, link, title } : null,
  });
  redrawSending();
}

function keep() {
  const { draft, title, kind } = state;
  const isOwn = asked.given ? !alike(draft, asked.given) : !isBlank(draft) || draft.whose;
  part("unsaved").hidden = store(asked, isOwn ? { ...draft, title: `${title} (${kind.gameName})` } : null);
}

/** What was typed is kept even if it cannot be drawn. */
function change(more) {
  state.draft = { ...state.draft, ...more };
  try {
    draw();
  } finally {
    keep();
  }
}

const fresh = () => asked.given ?? { values: {} };

function discard() {
  const { draft } = state;
  state.draft = {};
  state.isSent = false;
  part("resumed").hidden = true;
  change({ ...fresh(), ...(asked.whose && { whose: asked.whose }) });
  heading.focus();
  say(
    "The draft is discarded.",
    button("Undo", () => {
      change(draft);
      say("The draft is back.");
    }),
  );
}

/** The id of the entry that has all of the draft by now, if there is one. */
function landed() {
  work();
  const { kind, place, made, draft } = state;
  if (isBlank(draft) || !state.isAnswered) return null;
  if (asked.task === "change") return !made.changed.length && !draft.why && asked.subject;
  return (
    place.rival === place.id &&
    alike(kind.files[place.id].holds, verdict(state.run.rules, made).typed) &&
    place.id
  );
}

function entitle(kind, shelf) {
  const title = {
    add: `Add to ${kind.title}`,
    change: `Suggest a change to ${state.name}`,
    variant: `A variant of ${state.name}`,
  }[asked.task];
  heading.textContent = title;
  document.title = document.title.replace("Contribute", () => title);
  page.style.setProperty("--accent", kind.accent);
  part("back").hidden = false;
  linkIn(part("back"), `${kind.gameName} · ${kind.title}`, addressOf(shelf));
}

async function open() {
  const [pack, folder] = asked.subject.split("/");
  const shelf = own(shelves, `${pack}/${folder}`);
  part("status").textContent = "Loading…";
  const kind = shelf && (await fetchJson(`_form/${shelf.split("/").map(encodeURIComponent).join("/")}.json`));
  const isEntry = kind && own(kind.files, asked.subject)?.of === asked.subject;
  if (asked.task === "add" ? !kind : !isEntry)
    return start(`“${asked.subject.slice(0, 80)}” is not in this catalog.`);
  const homes = homesFor(kind, asked);
  const layers = await fetchJson(`_rules/${encodeURIComponent(kind.game)}.form.json`);
  const name = kind.files[asked.subject]?.holds.name ?? asked.subject;
  Object.assign(state, { kind, homes, name, layers });
  entitle(kind, shelf);
  part("status").textContent =
    asked.filled && !asked.given ? "This link is cut short, so it fills in nothing." : "";
  if (asked.task === "add" && folder === "tables") return tables(kind);
  if (!homes.book && !homes.packs.length) return nowhere(kind, homes);
  resume(kept(asked));
}

function tables({ files }) {
  const own = Object.entries(files).filter(([id, { of }]) => id === of);
  part("no-schema").hidden = part("tables").hidden = false;
  list(
    part("tables"),
    own.map(([id, { holds }]) => [holds.name ?? id, formAddress({ change: id })]),
  );
}

function nowhere(kind, homes) {
  drawWhose(kind, homes);
  heading.parentElement.after(form.querySelector(".whose"));
}

function resume(found) {
  const { title, ...draft } = found ?? fresh();
  const whose =
    asked.whose ??
    (asked.task === "add" && homeOf(state.kind, asked.subject).extends && asked.subject.split("/")[0]);
  // A draft's own answer stands, or its numbers would change hands unasked.
  state.draft = { ...draft, ...(whose && (isBlank(draft) || !draft.whose) && { whose }) };
  const id = landed();
  if (id) {
    part("landed").hidden = false;
    linkIn(part("landed"), state.kind.files[id].holds.name ?? id, addressOf(id));
    if (!asked.given) {
      state.draft = { values: {}, whose: state.draft.whose };
      store(asked, null);
    }
  }
  part("linked").hidden = !asked.given;
  part("linked").querySelector("a").href = formAddress(asked.own);
  part("resumed").hidden = !found || isBlank(state.draft);
  form.parentElement.hidden = false;
  draw();
  const wanted = [...form.querySelectorAll("[data-part]")]
    .map((each) => holderOf(each, asked.at))
    .find(Boolean);
  if (wanted) focusIn(wanted);
}

function send(event) {
  event.preventDefault();
  state.isSent = true;
  draw();
  const [first] = state.errors;
  if (first?.holder) focusIn(first.holder);
  else show(document.querySelector(".finishing"));
}

function show(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}

form.addEventListener("submit", send);
part("look").addEventListener("click", () => show(document.querySelector(".preview")));
for (const each of document.querySelectorAll("[data-discard]")) each.addEventListener("click", discard);
part("sending").addEventListener("saved", () => store(asked, null));
// Another tab, or a later page before Back, may have gone on with the same draft.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, ({ key, persisted }) => {
    if (!state.draft || !(persisted || key?.endsWith(asked.key))) return;
    const { title, ...draft } = kept(asked) ?? fresh();
    state.draft = draft;
    draw();
  });
}
addEventListener("hashchange", ({ oldURL }) => {
  if (location.hash === "#_main") history.replaceState(history.state, "", oldURL);
  else if (oldURL !== location.href) location.reload();
});

if (!asked) start();
else {
  open().catch((error) => {
    part("status").textContent = UNREACHABLE;
    if (state.kind) throw error;
  });
}
