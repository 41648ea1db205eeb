// One of the reader's own entries as a deck would have it, worked out by today's rules.
import { asSentence } from "../../engine/base/words.js";
import { cardOf } from "../../engine/cards/cards.js";
import { HOUSE } from "../../engine/cards/marks.js";
import { checkFile } from "../../engine/checks/files.js";
import { runOn } from "../../engine/formulas/runner/run.js";
import { sharesOf } from "../../engine/model/bundles.js";
import { kindOf } from "../../engine/model/entry-index.js";
import { rulesWith } from "../../engine/rules.js";
import { addressOf, presentOf } from "../common/page.js";
import { layersOf, rulesOf } from "../common/rule-files.js";
import { isShowable } from "../storage/drafts.js";

/** The reader's choice of packs, unless that lacks the one that it was made for. */
async function rulesFor(game, home) {
  const chosen = (await rulesOf(game, "form"))();
  if (Object.hasOwn(chosen.games, home)) return chosen;
  return rulesWith(await layersOf(game, "form"), home) ?? chosen;
}

/** Nothing if the catalog no longer has its kind. */
export async function ownCard(id, { game, home, fields, exact, link, picture }) {
  const rules = await rulesFor(game, home);
  const file = [
    Object.hasOwn(rules.games, home) ? home : game,
    presentOf.id(id).split("/")[1],
    "own-entry",
  ].join("/");
  const kind = kindOf(rules, file);
  if (!kind) return undefined;
  const { entry, problems } = checkFile(rules, { id: file, typed: fields, exact });
  const card = cardOf(rules, entry);
  const errors = problems.filter(({ severity }) => severity === "error");
  const text = errors.map(({ message }) => asSentence(message)).join(" ");
  if (text) card.stats.push({ key: "_broken", label: "Breaks a rule", text, worded: true });
  const { name: gameName, accent } = rules.games[game];
  const credit = `Your own, for ${gameName}`;
  return {
    ...card,
    id,
    picture: isShowable(picture?.file, picture?.size) ? picture : undefined,
    address: addressOf("_form") + link,
    deck: { ...kind.deck, game, gameName, accent, credit, kind: kind.title, mark: HOUSE, own: true },
    made: { ...entry, shares: sharesOf(runOn(rules, entry)) },
    beside: rules,
  };
}
