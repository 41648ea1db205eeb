// A shop as the address has it after the `#`: the picks themselves, and then what was asked for, as it was typed.
import { oneOfEach, parse, write } from "../common/picks.js";

/** Null if the address names no entry. */
export function readShop(hash) {
  const ids = new Set([...parse(hash).keys()].filter((id) => id.includes("/")));
  const asked = new URLSearchParams(hash.slice(1));
  return ids.size ? { ids, number: asked.get("_number") ?? "", budget: asked.get("_budget") ?? "" } : null;
}

/** Empty for no shop. */
export function writeShop(shop) {
  if (!shop) return "";
  const asked = Object.entries({ _number: shop.number, _budget: shop.budget }).filter(([, text]) => text);
  const parts = [write(oneOfEach([...shop.ids])), String(new URLSearchParams(asked))];
  return `#${parts.filter(Boolean).join("&")}`;
}
