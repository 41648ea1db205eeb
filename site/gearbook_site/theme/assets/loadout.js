import { keepDrawn, label, picker, status } from "./decks.js";
import { copyOf, recall, remember, repeat } from "./page.js";
import { countFrom, linkTo, parse, write } from "./picks.js";
import { share } from "./toast.js";
import { totals } from "./totals.js";

const banner = document.querySelector("[data-shared]");
let picks = new Map();
let shared = false;

/** A loadout from a link is only looked at, until the reader makes it their own or has none to lose. */
function read() {
  if (location.hash === "#_main") return picks;
  const mine = recall("loadout");
  picks = parse(location.hash || mine);
  shared = write(picks) !== mine;
  return picks;
}

function save() {
  shared &&= Boolean(recall("loadout"));
  const kept = !shared && remember("loadout", write(picks));
  history.replaceState(null, "", kept ? location.pathname : `#${write(picks)}`);
}

function change(edit) {
  edit();
  save();
  redraw();
}

function item(entry, recount) {
  const copy = copyOf("_item");
  label(copy, entry, () => change(() => picks.delete(entry.key)));
  const input = copy.querySelector("input");
  input.value = entry.count;
  input.setAttribute("aria-label", `How many: ${entry.name}`);
  input.addEventListener("input", () => {
    entry.count = countFrom(input.value);
    picks.set(entry.key, entry.count);
    save();
    recount();
  });
  input.addEventListener("change", () => {
    input.value = entry.count;
  });
  // A bundle shows its contents' total only where it has no amount of its own.
  const counted = Object.keys(entry.deck.totals).map(
    (name) =>
      entry.stats.find(({ key }) => key === name) ??
      entry.stats.find(({ key }) => key.startsWith(`total_${name}`)),
  );
  const stats = entry.stats.filter((stat, place) => (stat.large && place < 4) || counted.includes(stat));
  repeat(copy.querySelector("p span"), stats, (span, { label: title, text, house = false }) => {
    span.textContent = `${title} ${text}`;
    span.classList.toggle("house", house);
  });
  return copy;
}

/** Each game has its own totals, since their coins and weights are not the same. */
function section(entries) {
  const copy = copyOf("_game");
  copy.style.setProperty("--accent", entries[0].deck.accent);
  copy.querySelector("h2").textContent = entries[0].deck.gameName;
  function recount() {
    const figures = copyOf("_game").querySelector(".figures");
    const items = ["Items", entries.reduce((total, { count }) => total + count, 0)];
    repeat(figures.firstChild, [items, ...totals(entries)], (figure, [title, text, house = false]) => {
      figure.firstChild.textContent = title;
      figure.lastChild.textContent = text;
      figure.lastChild.classList.toggle("house", house);
    });
    copy.querySelector(".figures").replaceWith(figures);
    document.querySelector("[data-cards]").href = linkTo("cards", picks);
  }
  copy.querySelector("ul").append(...entries.map((entry) => item(entry, recount)));
  recount();
  return copy;
}

const redraw = keepDrawn(read, ({ entries, note }) => {
  const games = Map.groupBy(entries, ({ deck }) => deck.game);
  document.querySelector("[data-games]").replaceChildren(...[...games.values()].map(section));
  document.querySelector("[data-some]").hidden = !picks.size;
  banner.hidden = !shared;
  status.textContent =
    note || (picks.size ? "" : "Nothing here yet. Add things below, or from any table or entry.");
});

picker([...picks.keys()].at(-1), (id) => change(() => picks.set(id, (picks.get(id) ?? 0) + 1)));
addEventListener("storage", redraw);
document.querySelector("[data-keep]").addEventListener("click", () =>
  change(() => {
    shared = false;
  }),
);
document.querySelector("[data-clear]").addEventListener("click", () => change(() => picks.clear()));
document.querySelector("[data-share]").addEventListener("click", () => share(linkTo("loadout", picks)));
