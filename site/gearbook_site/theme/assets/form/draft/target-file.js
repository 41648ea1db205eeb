// Which file a draft is for. `kind` is as `form_files.py` writes it, and a home is a game or one of its packs.
import { compareNames } from "../../engine/base/ordering.js";
import { nameAmong } from "../../engine/base/signs.js";
import { slug } from "../../engine/base/words.js";

const partsOf = (id) => id.split("/");

const homeOf = (kind, id) => kind.homes.find((home) => home.id === partsOf(id)[0]);

/** Whether a home is another, or extends it. */
function restsOn(kind, home, other) {
  let below = home;
  while (below && below !== other) below = below.extends && homeOf(kind, below.extends);
  return Boolean(below);
}

const filesOf = (kind, id) => Object.entries(kind.files).filter(([, { of }]) => of === id);

/** As a `data-case` of form.html. */
function whyNotTheBook(game, isFromPack) {
  if (!game || isFromPack) return "packs-own";
  return game.shipped ? "shipped" : "table";
}

/** The `book`, or else `why` it cannot be written to; and the `packs` that can, the likeliest first. */
export function homesFor(kind, { task, subject }) {
  const [, folder, name] = partsOf(subject);
  const isTable = task === "variant" && folder === "tables";
  const owner = task === "add" ? kind.homes[0] : homeOf(kind, subject);
  const able = kind.homes.filter(
    (home) =>
      !home.shipped &&
      (task === "add" || restsOn(kind, home, owner)) &&
      !(isTable && kind.files[`${home.id}/tables/${name}`]),
  );
  const chosen = window.houseRules.games.find(({ id }) => id === kind.game)?.key;
  const amenders = filesOf(kind, subject).map(([id]) => homeOf(kind, id));
  const rank = (home) =>
    [home !== homeOf(kind, subject), home.id !== chosen, home.optional, !amenders.includes(home)].join();
  const game = kind.homes.find((home) => !home.extends);
  const book = able.find((home) => home === game);
  return {
    book,
    why: book ? "book" : whyNotTheBook(game, task !== "add" && owner !== game),
    packs: able.filter((home) => home.extends).sort((a, b) => compareNames(rank(a), rank(b))),
  };
}

function placeAt(kind, id, opening) {
  const file = kind.files[id];
  return { id, path: file?.path ?? `catalog/${id}.yaml`, held: file?.holds, opening };
}

/** An entry's own file, or its amendment in a pack, under a name that the pack has free. */
function toChange(kind, home, subject) {
  const [existing] = filesOf(kind, subject).findLast(([id]) => homeOf(kind, id) === home) ?? [];
  if (existing) return placeAt(kind, existing);
  const first = `${home.id}/${partsOf(subject).slice(1).join("/")}`;
  let id = first;
  for (let n = 2; kind.files[id]; n++) id = `${first}-${n}`;
  return placeAt(kind, id, { amends: subject });
}

/** The NAME of a new entry. One that differs from another only by a sign, as `Sword -1` does, has that spelled out. */
function newName(kind, home, draft) {
  if (draft.slug) return slug(draft.slug);
  const title = `${draft.values.name ?? ""}`;
  const near = Object.entries(kind.files).filter(([id]) => restsOn(kind, home, homeOf(kind, id)));
  const titles = new Map(
    near.map(([id, { of, holds }]) => [partsOf(id)[2], `${holds.name ?? kind.files[of]?.holds.name ?? ""}`]),
  );
  return slug(title) && nameAmong(title, slug(title), titles);
}

/**
 * The file's `id` and `path`, and what it `held`; or, for a new one, its `opening` fields.
 * A new entry's `rival` is the file that has its NAME already, here or in what this pack extends.
 */
export function placeFor(kind, { task, subject }, home, draft) {
  if (task === "change") return toChange(kind, home, subject);
  const [, folder, base] = partsOf(subject);
  const name = folder === "tables" ? base : newName(kind, home, draft);
  const named = (wanted) => Object.keys(kind.files).filter((id) => partsOf(id)[2] === wanted);
  const rival = folder !== "tables" && named(name).find((id) => restsOn(kind, home, homeOf(kind, id)));
  const isPlain = base !== name && named(base).every((id) => kind.files[id].of === subject);
  const opening = task === "variant" ? { based_on: isPlain ? base : subject } : {};
  const id = `${home.id}/${folder}/${name || "…"}`;
  // Until it has a name of its own, it is checked as a file that no entry can be.
  const checkedAs = name && !rival ? id : `${home.id}/${folder}/new-entry-of-the-form`;
  return { id, path: `catalog/${id}.yaml`, opening, name, rival, checkedAs };
}

/** The amendments in the packs over a home, each as `[pack, holds]`. */
const amendmentsOver = (kind, home, subject) =>
  filesOf(kind, subject)
    .map(([id, { holds }]) => [homeOf(kind, id), holds])
    .filter(([pack]) => pack !== home && restsOn(kind, pack, home));

const isRemoved = (holds, key) => holds.removes?.includes?.(key);

/** What is also under `removes` is meant to differ, and a pack that comes with Gearbook cannot be written to. */
const givesWay = (pack, holds, key) => pack.fillsGaps && !pack.shipped && !isRemoved(holds, key);

/** The amendments that stand in for a field, or for items of it, until a proposal gives those: as in `stand_ins.py`. */
export const standIns = (kind, home, subject, key) =>
  amendmentsOver(kind, home, subject).filter(
    ([pack, holds]) => givesWay(pack, holds, key) && (key in holds || key in (holds.adds ?? {})),
  );

/** Those that would keep their readers from seeing a change to a field. A stand-in outlasts one that empties it. */
export const hiders = (kind, home, subject, key, isEmptied) =>
  amendmentsOver(kind, home, subject)
    .filter(([, holds]) => Object.hasOwn(holds, key) || isRemoved(holds, key))
    .filter(([pack, holds]) => isEmptied || !givesWay(pack, holds, key));

/** The fields of an entry's own file that `check` would warn of, if this pack only stood in for them. */
export function statedBeneath(kind, home, subject) {
  const owner = homeOf(kind, subject);
  const keys =
    home.fillsGaps && owner !== home && !owner.shipped ? Object.keys(kind.files[subject].holds) : [];
  return keys.filter((key) => key !== "incomplete");
}

/** An entry's files in a home and beneath it, from the bottom up, but for the one with the id `but`. */
export const filesUnder = (kind, home, subject, but) =>
  filesOf(kind, subject)
    .filter(([id]) => id !== but && restsOn(kind, home, homeOf(kind, id)))
    .map(([, file]) => file);

/** An entry's texts as the files under a home type them, where resolving would fill in their formulas. */
export function unfilled(kind, home, subject, but) {
  const fields = Object.assign({}, ...filesUnder(kind, home, subject, but).map(({ holds }) => holds));
  return Object.entries(fields).filter(([, raw]) => typeof raw === "string" && raw.includes("[[="));
}
