// The entry as a reader would see it, and beside the entries that are most like it.

import { Dice } from "../../engine/base/dice.js";
import { Fraction } from "../../engine/base/fractions.js";
import { cardOf, isShort } from "../../engine/cards/cards.js";
import { factsOf } from "../../engine/display/facts.js";
import { decode } from "../../engine/formulas/values.js";
import { addressOf, copyOf, repeat } from "../../pages/common/page.js";
import { make } from "../../pages/common/tips.js";
import { setTag, withLinks } from "../../pages/decks/stat-text.js";
import { drawImage } from "./picture.js";
import { drawProse } from "./prose.js";

const [NEAREST, MOST_COLUMNS] = [3, 12];
const block = document.querySelector(".preview .stat-block");
const portrait = copyOf("_portrait");
const nearest = document.querySelector("[data-nearest]");

function table([headings, ...rows]) {
  const copy = copyOf("_rows");
  repeat(copy.querySelector("thead th"), headings, (cell, words) => cell.append(words));
  repeat(copy.querySelector("tbody tr"), rows, (row, [first, ...cells]) => {
    row.firstChild.append(first);
    repeat(row.lastChild, cells, (cell, words) => cell.append(words));
  });
  return copy;
}

function drawPortrait(picture, name) {
  const [image, credit] = portrait.children;
  drawImage(image, picture);
  image.alt = `A picture of ${name}`;
  Object.assign(credit, { textContent: picture.credit, hidden: !picture.credit });
  return portrait;
}

function drawBlock(rules, entry, card, { title, mark, picture }) {
  const isOfPicture = ({ key }) => picture && ["image", "image_credit"].includes(key);
  const stats = card.stats.filter((stat) => stat.rest !== "" && !isOfPicture(stat));
  const lists = [
    stats.filter(({ large }) => large),
    stats.filter((stat) => isShort(stat) && !stat.derived && !stat.large),
    stats.filter((stat) => !isShort(stat) && !stat.derived),
    stats.filter((stat) => isShort(stat) && stat.derived),
    stats.filter((stat) => !isShort(stat) && stat.derived),
  ];
  const copy = copyOf("_block");
  copy.querySelector("h2").textContent = card.name || "No name yet";
  copy.querySelector(".kicker span").textContent = title;
  setTag(copy.querySelector(".tag"), mark);
  copy.querySelector(".summary").textContent = card.summary;
  if (card.text) drawProse(copy.querySelector(".prose"), rules, entry, `${entry.typed.text}`);
  if (picture) copy.querySelector("figure").replaceWith(drawPortrait(picture, card.name || "the entry"));
  else copy.querySelector("figure").remove();
  copy.querySelector("h3").hidden = !stats.some(({ derived }) => derived);
  for (const [n, list] of copy.querySelectorAll("dl").entries()) {
    list.hidden = !lists[n].length;
    repeat(list.firstChild, lists[n], (line, stat) => {
      const { key, label, rows } = stat;
      const { raw, shape } = card.facts.get(key);
      line.dataset.stat = key;
      line.firstChild.textContent = label;
      if (rows) line.lastChild.append(table(rows));
      else if (shape.markdown && typeof raw === "string") drawProse(line.lastChild, rules, entry, raw);
      else line.lastChild.append(...withLinks(stat, card));
      if (rows) Object.assign(line, { className: "tabular scroll", tabIndex: 0 });
    });
  }
  block.replaceChildren(copy);
}

/** A field as a number, where it is one or has a mean; or else as the set of the plain values in it. */
function measured(rules, entry, key) {
  const raw = entry.typed[key];
  const value = decode(rules, entry.fields[key]);
  if (value instanceof Dice) return value.stats.mean.toNumber();
  if (value instanceof Fraction) return value.toNumber();
  const leaves = (each) =>
    each && typeof each === "object" ? Object.values(each).flatMap(leaves) : (each ?? []);
  return new Set([leaves(raw)].flat());
}

/** From 0 for the same to 1 for nothing alike. */
function distance(one, other) {
  if (typeof one !== typeof other) return 1;
  if (typeof one === "number") return Math.abs(one - other) / (Math.abs(one) + Math.abs(other) || 1);
  return 1 - [...one].filter((each) => other.has(each)).length / (new Set([...one, ...other]).size || 1);
}

function drawNearest(rules, entry, facts, but) {
  const { columns } = rules.kinds[entry.schema];
  const keys = [...facts.values()].filter(({ derived }) => !derived).map(({ key }) => key);
  const own = keys.map((key) => measured(rules, entry, key));
  const others = Object.values(rules.entries)
    .filter(({ id, schema }) => schema === entry.schema && id !== but && !rules.withdrawn[id])
    .map((other) => [
      other,
      keys.reduce((sum, key, n) => sum + distance(own[n], measured(rules, other, key)), 0),
    ])
    .sort((a, b) => a[1] - b[1])
    .slice(0, NEAREST)
    .map(([other]) => other);
  nearest.hidden = !keys.length || !others.length;
  if (nearest.hidden) return;
  const every = [facts, ...others.map((other) => factsOf(rules, other))];
  const labels = new Map(every.flatMap((each) => [...each.values()]).map(({ key, label }) => [key, label]));
  const shown = (columns.length ? columns : [...labels.keys()]).filter((key) => labels.has(key));
  const links = others.map(({ id, name }) => make("a", { href: addressOf(id), textContent: name }));
  const rows = shown
    .slice(0, MOST_COLUMNS)
    .map((key) => [labels.get(key), ...every.map((each) => each.get(key)?.text ?? "—")]);
  nearest.lastChild.replaceChildren(table([["Stat", "Yours", ...links], ...rows]));
}

/** `but` is the entry that is being changed, which is not compared with itself. */
export function drawPreview(rules, entry, { but, isEquipment, ...about }) {
  const card = cardOf(rules, entry);
  drawBlock(rules, entry, card, about);
  nearest.hidden = true;
  if (isEquipment) drawNearest(rules, entry, card.facts, but);
}
