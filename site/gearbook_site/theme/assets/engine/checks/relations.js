// How an entry's fields agree with each other, its units and what it lists: the twin of `relations.py` and
// `references.py`. It is for any entry that the browser makes, from a form or with modifiers.

import { COUNT, splitReference, TAKES } from "../base/amounts.js";
import { fault, listing, shown, slug, unique } from "../base/words.js";
import { find, suggest } from "../model/entry-index.js";
import { amountIn, fieldOf, isMapping, referent, same, shapeAt, walk } from "../schema/shapes.js";
import { clash, runOn } from "../views/modifiers.js";
import { label } from "./wording.js";

const BESIDE_NAME = /^(?:(\d+) ?[x×*]? (.+)|(.+?),? (?:[x×*] ?)?([-+]?d?\d\S*?)[x×]?)$/;
export const valuesOf = (rules, entry) => [...walk(entry.typed, rules.kinds[entry.schema].shape)];

/** Everything that an entry names in its `x-ref` fields. */
export function referencesOf(rules, entry) {
  return valuesOf(rules, entry).flatMap(([raw, shape, trail]) => {
    if (!shape.ref || typeof raw !== "string") return [];
    const [[name, value], [target]] = [splitReference(raw), referent(runOn(rules, entry), raw, shape)];
    return { trail, shape, name, value, target };
  });
}

/** What it lists as its own traits, which a bundle's contents are not. */
const listed = (references) => references.filter(({ target, shape }) => target && !shape.counts);
export const traitsOf = (rules, entry) =>
  unique(listed(referencesOf(rules, entry)).map(({ target }) => target));

export function unknownReference(rules, game, { trail, name, shape: { ref, counts } }) {
  // The nearest name to `ladder-x6` would lose the number.
  const [, count, after, before, value] = BESIDE_NAME.exec(name) ?? [];
  const names = [/$/, /s$/, /es$/].map((end) => slug(after ?? before ?? "").replace(end, ""));
  const meant = names.map((each) => find(rules, game, ref, each)).find(Boolean);
  const help =
    meant && (meant.takes || counts)
      ? `write the value in brackets: ${shown(`${meant.slugs[0]} (${count ?? value})`)}`
      : suggest(rules, game, ref, name);
  const message = `there is no ${shown(name)} among this game's ${ref.join(" or ") || "entries"}`;
  return fault("unknown-reference", trail, message, help);
}

function wrongBracket({ trail, shape, name, value, target }) {
  const said = (message, help) => fault("wrong-bracket-value", trail, message, help);
  if (shape.counts) {
    return COUNT.test(value ?? 1)
      ? []
      : said(`${shown(value)} is not a count`, `write it like \`${name} (2)\``);
  }
  if (!target.takes)
    return value === null ? [] : said(`${target.name} takes no value in brackets`, `write \`${name}\` alone`);
  const [pattern, what, example] = TAKES[target.takes];
  const message = `${target.name} takes ${what} in brackets${value ? `, not ${shown(value)}` : ""}`;
  return pattern.test(value ?? "") ? [] : said(message, `write it like \`${name} (${example})\``);
}

function* ofTraits(rules, { typed, schema, faulty = [] }, references) {
  const [traits, whole] = [listed(references), rules.kinds[schema].shape];
  // A name that is misspelt, or a list that is broken, may be the very thing that is required.
  const isSure =
    references.every(({ target }) => target) &&
    !faulty.map((key) => fieldOf(whole, key)).some(({ ref, item }) => ref || item?.ref);
  for (const [place, { trail, target, value }] of traits.entries()) {
    const [own, earlier] = [`\`${target.slugs[0]}\``, traits.slice(0, place)];
    const isListed = (id) => traits.some((each) => each.target.id === id);
    const lacking = (target.requires ?? []).filter((id) => !isListed(id)).map((id) => rules.entries[id]);
    if (isSure && lacking.length) {
      const help = `add ${listing(
        lacking.map(({ slugs }) => slugs[0]),
        "and",
      )}, or remove ${own}`;
      const names = lacking.map(({ name }) => name).join(" and ");
      yield fault("missing-requirement", trail, `${target.name} requires ${names}`, help);
    }
    const absent = (target.needs ?? []).filter((key) => !Object.hasOwn(typed, key) && !faulty.includes(key));
    if (absent.length && !typed.incomplete) {
      const message = `${target.name} needs ${listing(absent, "and")}, which this entry lacks`;
      yield fault("missing-requirement", trail, message, `add that, or remove ${own}`);
    }
    const list = trail.slice(0, -1);
    const isSame = (each) =>
      each.target === target &&
      same(each.trail.slice(0, -1), list) &&
      (target.takes !== "text" || each.value === value);
    if (shapeAt(whole, list).unique && earlier.some(isSame)) {
      yield fault("listed-twice", trail, `${target.name} is listed twice`, "keep one");
    }
    const others = earlier
      .map((each) => each.target)
      .filter((each) => each !== target && clash(each, target));
    const rival =
      others.findLast(({ excludes }) => excludes?.includes(target.id)) ??
      target.excludes?.map((id) => others.find((each) => each.id === id)).find(Boolean);
    if (rival) {
      const help = `keep \`${rival.slugs[0]}\` or ${own}, not both`;
      yield fault("excluded-pair", trail, `${target.name} cannot go with ${rival.name}`, help);
    }
  }
}

function holdsItself(rules, entry, references) {
  const contents = (among) =>
    among.filter(({ target, shape, value }) => target && shape.counts && !/\D/.test(value ?? ""));
  for (const { trail, name, target } of contents(references)) {
    const held = new Set([target]);
    for (const each of held) {
      const message = `this bundle holds itself${each === target ? "" : `, through ${shown(name)}`}`;
      if (each.id === entry.id) return [fault("bundle-holds-itself", trail, message, "take it out")];
      for (const inner of each.typed ? contents(referencesOf(rules, each)) : []) held.add(inner.target);
    }
  }
  return [];
}

function overMaximum(entry, references, [raw, shape, trail]) {
  const way = shape["at-most"].split(".");
  let at = trail.slice(
    0,
    trail.findLastIndex((step) => typeof step === "string"),
  );
  let [limit, owner] = [at.reduce((holder, step) => holder[step], entry.typed), entry];
  for (const key of way) {
    if (typeof limit === "string") {
      owner = references(owner).find((each) => same(each.trail, at))?.target;
      if (!owner) return [];
      [limit, at] = [owner.typed, []];
    }
    [limit, at] = [isMapping(limit) ? limit[key] : null, [...at, key]];
  }
  const [size, most] = [raw, limit].map((each) => (Array.isArray(each) ? each.length : each));
  if (typeof size !== "number" || typeof most !== "number" || size <= most) return [];
  const has = Array.isArray(raw) ? `has ${size} item${size === 1 ? "" : "s"}` : `is ${size}`;
  const name = shown(way.at(-1)) + (owner === entry ? "" : ` of ${owner.name}`);
  const help = shape.help ?? `bring it down to ${most}, or change ${shown(way[0])}`;
  return [fault("over-maximum", trail, `${label(trail)} ${has}, but ${name} allows at most ${most}`, help)];
}

function repeatedRows(rows, { key: keys }, trail) {
  const marks = rows.map((row) => (isMapping(row) ? keys.map((key) => row[key] ?? null) : [row]));
  return marks.flatMap((mark, n) => {
    const message = `there is a row for ${listing(mark, "with")} already`;
    return marks.findIndex((each) => same(each, mark)) < n
      ? fault("repeated-row", [...trail, n], message, "keep one")
      : [];
  });
}

export function* relationFaults(rules, entry) {
  const [run, references] = [runOn(rules, entry), referencesOf(rules, entry)];
  for (const [raw, shape, trail] of valuesOf(rules, entry).slice(1)) {
    if (shape["at-most"]) yield* overMaximum(entry, (each) => referencesOf(rules, each), [raw, shape, trail]);
    if (shape.key && Array.isArray(raw)) yield* repeatedRows(raw, shape, trail);
    const help = shape.measure && typeof raw === "string" && amountIn(run, raw, shape.measure);
    if (typeof help === "string") {
      yield fault("unreadable-amount", trail, `${shown(raw)} is not an amount of ${shape.measure}`, help);
    }
  }
  yield* references.flatMap((each) =>
    each.target ? wrongBracket(each) : unknownReference(rules, entry.home ?? run.game, each),
  );
  yield* ofTraits(rules, entry, references);
  yield* holdsItself(rules, entry, references);
}
