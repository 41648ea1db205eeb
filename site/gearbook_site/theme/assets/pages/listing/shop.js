// Picking at random: the form that asks how many or how much, and the shop that comes of it.
import { parseQuantity } from "../../engine/base/amounts.js";
import { Fraction } from "../../engine/base/fractions.js";
import { applies, copyOf, count, page } from "../common/page.js";
import { linkTo, oneOfEach } from "../common/picks.js";
import { share } from "../common/toast.js";
import { setMark } from "../decks/stat-text.js";
import { addColumn } from "./downloads.js";
import * as picking from "./picked-rows.js";
import { Prices } from "./prices.js";
import { pickAtRandom } from "./random-picks.js";
import { columnOf, headings } from "./rows.js";
import { leftOut, shortfall, totalOf, whatIsGone, whatIsLeft, whyNothing } from "./shop-notes.js";

const panel = document.getElementById("_shop");
const part = (name) => panel.querySelector(`[data-${name}]`);
const form = panel.querySelector("form");
const boxes = form.elements;
const total = document.querySelector(".showing [data-total]");
const all = new Intl.ListFormat("en-GB");

let priceList;
let prices;
/** The `shop` or null, the rows that are `shown`, and those that `passed` the filters. */
let table;
/** The price under each row's name, by its row. */
const tags = new Map();

/** Null for a text that is no count. */
function parseCount(text) {
  const number = parseQuantity(text);
  return number?.isWhole && number.sign > 0 ? number.toNumber() : null;
}

const parseAsked = ({ number, budget }) => ({ number: parseCount(number), budget: prices.parse(budget) });
const sampleBudget = () => prices.format(new Fraction(20));

function refuse(words = "", box = null) {
  Object.assign(part("refusal"), { textContent: words, hidden: !words });
  for (const each of [boxes.number, boxes.budget]) each.ariaInvalid = each === box;
  box?.focus();
}

/** The words, and the box that they are about. Null if all is well. */
function slipIn(typed, asked) {
  if (typed.number && !asked.number) return ["Write how many as a whole number, from 1 up.", boxes.number];
  if (typed.budget && !asked.budget) {
    const names = prices.coins.map(([name]) => name);
    const units = names.length > 1 ? ` The units here are ${all.format(names)}.` : "";
    return [`“${typed.budget}” is not a price. Write it like ${sampleBudget()}.${units}`, boxes.budget];
  }
  if (typed.number || typed.budget) return null;
  return [prices.stat ? "Say how many, or up to what price, or both." : "Say how many.", boxes.number];
}

function pick(visit) {
  const typed = { number: boxes.number.value.trim(), budget: prices.stat ? boxes.budget.value.trim() : "" };
  const asked = parseAsked(typed);
  const slip = slipIn(typed, asked);
  if (slip) return refuse(...slip);
  const picks = pickAtRandom(table.passed, asked, prices);
  if (picks.length) visit({ ids: new Set(picks.map(({ id }) => id)), ...typed });
  else refuse(whyNothing(table.passed, asked.budget, prices));
}

function tagFor(price) {
  const tag = copyOf("_price");
  const [sum, lot] = tag.children;
  sum.textContent = price ? prices.format(price.amount) : "No known price";
  setMark(sum, price?.mark);
  lot.textContent = price?.lot > 1 ? ` for ${price.lot}` : "";
  return tag;
}

/** A row has its price under its name, unless the cell beside the name says the same. */
function drawPrices(rows) {
  for (const tag of tags.values()) tag.remove();
  tags.clear();
  addColumn(null);
  if (!prices.total(rows).known) return;
  const { key, label } = prices.stat;
  const column = headings[columnOf(key)] ?? headings[columnOf(`total_${key}`)];
  const [, beside] = headings.filter(({ dataset }) => applies(dataset.views));
  for (const row of rows) {
    const price = prices.of(row);
    const tag = tagFor(price);
    tag.hidden = Boolean(column) && column === beside && (!price || (price.isInCell && price.lot === 1));
    tags.set(row, row.element.cells[0].appendChild(tag));
  }
  if (!column) addColumn({ title: label, cellOf: (row) => prices.of(row) && tags.get(row).firstChild });
}

async function drawGone(ids) {
  const asked = table;
  part("gone").replaceChildren();
  if (!ids.length) return;
  const unexplained = () => [`${count(ids.length, "pick is", "picks are")} not in this table.`];
  const words = await whatIsGone(ids).catch(unexplained);
  if (asked === table) part("gone").replaceChildren(...words);
}

function drawShop({ shop, shown, passed }) {
  const asked = parseAsked(shop);
  total.replaceChildren(...totalOf(shown, prices));
  if (asked.budget) total.append(whatIsLeft(shown, asked.budget, prices));
  const notes = [shortfall(shop.ids.size, asked), asked.budget ? leftOut(passed, prices) : ""];
  part("short").textContent = notes.join(" ").trim();
  const ids = new Set(shown.map(({ id }) => id));
  drawGone([...shop.ids].filter((id) => !ids.has(id)));
  part("shop-cards").href = linkTo("cards", oneOfEach([...ids]));
  part("goods").hidden = !shown.length;
}

export function draw(state) {
  if (state.shop && state.shop !== table?.shop) {
    boxes.number.value = state.shop.number;
    boxes.budget.value = state.shop.budget;
  }
  table = state;
  prices = new Prices(priceList);
  refuse();
  boxes.budget.parentElement.hidden = !prices.stat;
  if (prices.stat) boxes.budget.placeholder = `e.g. ${sampleBudget()}`;
  boxes.pick.textContent = table.shop ? "Pick again" : "Pick";
  part("stocked").hidden = !table.shop;
  drawPrices(table.shop ? table.shown : []);
  picking.totalBy(table.shop && ((rows) => totalOf(rows, prices)));
  if (table.shop) drawShop(table);
  else total.replaceChildren();
}

/** `visit` goes to a shop. */
export function start(list, visit) {
  priceList = list;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    pick(visit);
  });
  part("buy-all")?.addEventListener("click", () => picking.buy(table.shown));
  part("share").addEventListener("click", () => share(location.href, [page.dataset.of]));
  part("print-shop").addEventListener("click", () => print());
}
