// What has changed in the catalog, of the things in a loadout, since the reader last looked at it.
// What is kept is `{text, choices, things, figures, news}`: the loadout then, each game's choice of packs, each thing's
// name and stats, each game's totals, and the changes that are not yet dismissed.
// A change is `{game, id, name, key, label, was, now}`. One of a total has no `id`. One without a `key` is of a thing's
// name, which is null `now` if it is gone.
import { capitalised } from "../../engine/base/words.js";
import { same } from "../../engine/schema/shapes.js";
import { presentOf, recall, remember } from "../common/page.js";
import * as loadouts from "../storage/loadouts.js";
import { isOwn } from "../storage/own-entries.js";

const LONGEST_KEPT = 200;
const NONE = "none";

/** Ids that the page has rewritten, since a modifier or its value has another name. */
export const rewritten = new Map();
const presentId = (id) => rewritten.get(presentOf.pick(id)) ?? presentOf.pick(id);
const bare = (id) => id.split("~")[0];

function kept(key) {
  try {
    const seen = JSON.parse(recall(loadouts.seenKey(key)));
    return Array.isArray(seen.news) ? seen : null;
  } catch {
    return null;
  }
}

const keep = (key, seen) => remember(loadouts.seenKey(key), JSON.stringify(seen));

/** A long text is kept as its start and a digest. */
function shortened(text) {
  if (text.length <= LONGEST_KEPT) return text;
  const digest = [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0);
  return `${text.slice(0, 60)}…${digest}`;
}

function choiceIn(game) {
  const { key = game, usual = game } = window.houseRules.games.find(({ id }) => id === game) ?? {};
  return { key, isUsual: key === usual };
}

/** The usual packs are the same choice even when the authors add one. */
function isSameChoice(seen, game) {
  const [was, now] = [seen.choices[game], choiceIn(game)];
  return Boolean(was) && (was.key === now.key || (was.isUsual && now.isUsual));
}

function snapshot(loadout, entries, figures) {
  const textsOf = (stats) => Object.fromEntries(stats.map(({ key, text }) => [key, shortened(text)]));
  return {
    text: loadouts.textOf(loadout),
    choices: Object.fromEntries([...figures.keys()].map((game) => [game, choiceIn(game)])),
    things: Object.fromEntries(
      entries.map(({ id, name, deck, stats }) => [id, { game: deck.game, name, stats: textsOf(stats) }]),
    ),
    figures: Object.fromEntries([...figures].map(([game, all]) => [game, textsOf(all)])),
  };
}

const differs = ({ was, now }) => now === null || presentOf.wording(was, now) !== now;

function changesOfStats({ stats }, entry) {
  const before = new Map(
    Object.entries(stats).map(([key, text]) => [presentOf.field(key, bare(entry.id)), text]),
  );
  const after = new Map(entry.stats.map((stat) => [stat.key, stat]));
  return [...new Set([...after.keys(), ...before.keys()])].map((key) => ({
    key,
    label: after.get(key)?.label ?? capitalised(key.replace(/[_-]/g, " ").trim()),
    was: before.get(key) ?? NONE,
    now: shortened(after.get(key)?.text ?? NONE),
  }));
}

function changesOfThings(seen, { entries, missing, withdrawn }) {
  const gone = [...missing.map(([key]) => key), ...withdrawn.map(({ key }) => key)];
  return Object.entries(seen.things).flatMap(([old, thing]) => {
    const [id, { game, name }] = [presentId(old), thing];
    if (isOwn(id) || !isSameChoice(seen, game)) return [];
    const entry = entries.find((each) => each.id === id);
    if (!entry)
      return gone.some((key) => key.split("@")[0] === id) ? [{ game, id, name, was: name, now: null }] : [];
    const changes = changesOfStats(thing, entry).filter(differs);
    const naming = { was: name, now: entry.name };
    // A modifier's value is part of a thing's name.
    if (entry.steps ? differs(naming) : name !== entry.name) changes.unshift(naming);
    return changes.map((change) => ({ game, id, name: entry.name, ...change }));
  });
}

/** Whether the reader has left a loadout, and their own entries in it, as they were. */
function isUntouched(seen, loadout, now) {
  const was = loadouts.withKeys(loadouts.read(seen.text), (key) => key.replace(/^[^@]*/, presentId));
  const ownStats = ({ things }) =>
    Object.entries(things).flatMap(([id, { stats }]) => (isOwn(id) ? Object.values(stats) : []));
  // What is spent changes no total.
  return loadouts.haveSame({ ...was, spent: loadout.spent }, loadout) && same(ownStats(seen), ownStats(now));
}

/** A total goes by the name of the field that it adds up, which any of the things or bundles may have. */
function presentTotals(key, entries) {
  const [name, ...unit] = key.split(" ");
  const names = entries.flatMap(({ id }) => [
    presentOf.field(name, bare(id)),
    presentOf.field(`total_${name}`, bare(id)).slice("total_".length),
  ]);
  return names.map((each) => [each, ...unit].join(" "));
}

function changesOfTotals(seen, entries, figures) {
  return [...figures].flatMap(([game, all]) => {
    if (!isSameChoice(seen, game)) return [];
    return Object.entries(seen.figures[game]).flatMap(([old, was]) => {
      const keys = [old, ...presentTotals(old, entries)];
      const figure = keys.map((key) => all.find((each) => each.key === key)).find(Boolean);
      return figure ? [{ game, key: figure.key, label: figure.label, was, now: shortened(figure.text) }] : [];
    });
  });
}

/** A change on top of one that is not dismissed is told once, from its first value, or not at all if it is undone. */
function joined(earlier, fresh, entries) {
  const news = earlier
    .map((change) => (change.id ? { ...change, id: presentId(change.id) } : change))
    .filter(({ id, now }) => now !== null || !entries.some((entry) => entry.id === id));
  const keyOf = ({ id, key }) => (id && key ? presentOf.field(key, bare(id)) : key);
  for (const change of fresh) {
    const place = news.findIndex(
      (old) => old.game === change.game && old.id === change.id && keyOf(old) === change.key,
    );
    if (place < 0) news.push(change);
    else news[place] = news[place].now === change.was ? { ...change, was: news[place].was } : change;
  }
  return news.filter(({ was, now }) => was !== now);
}

/** The loadouts that this page has compared. All that follows is the reader's doing. */
const compared = new Set();

export const newsOf = (key) => kept(key)?.news ?? [];

/** Notes what the page shows. `found` is what `lookUp` gives, and `figures` has each game's totals. */
export function look(key, found, figures) {
  const [seen, loadout] = [kept(key), loadouts.load(key)];
  const isFirst = !compared.has(key);
  compared.add(key);
  // A tab in the background may have an older catalog than the one that the reader is looking at.
  if (!loadouts.isSaved(key) || !loadouts.textOf(loadout) || (document.hidden && !isFirst)) return;
  const now = snapshot(loadout, found.entries, figures);
  let news = seen?.news ?? [];
  if (seen && isFirst) {
    const totals = isUntouched(seen, loadout, now) ? changesOfTotals(seen, found.entries, figures) : [];
    news = joined(news, [...changesOfThings(seen, found), ...totals.filter(differs)], found.entries);
  }
  keep(key, { ...now, news });
}

export function dismiss(key) {
  const seen = kept(key);
  if (seen) keep(key, { ...seen, news: [] });
}
