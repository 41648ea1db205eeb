// How a file stands to the other files of its entry: the twin of `amendments.py`, and of a part of `resolving.py`.

import { fault, shown } from "../base/words.js";
import { find, suggest } from "../model/entry-index.js";
import { editsOf } from "../views/resolver.js";
import { pathOf } from "./names.js";

export const gameOf = ({ id }) => id.split("/")[0];
const restsOn = (rules, file, other) => rules.games[gameOf(file)].lineage.slice(1).includes(gameOf(other));

/** The entry that a file amends, or else a fault. */
export function amended(rules, file, kind) {
  const [[game, folder], name] = [file.id.split("/"), file.typed.amends];
  const [, beneath] = rules.games[game].lineage;
  const said = (message, help, rule = "bad-amendment") => [null, fault(rule, ["amends"], message, help)];
  if (!beneath)
    return said("only a pack can amend an entry", "edit the entry itself, or make a variant with `based_on`");
  const entry = find(rules, beneath, [], name.includes("/") ? name : `${folder}/${name}`);
  if (!entry) {
    return said(
      `there is no ${shown(name, 120)} to amend`,
      suggest(rules, beneath, [folder], name),
      "unknown-reference",
    );
  }
  if (!restsOn(rules, file, entry)) {
    return said(`${entry.id} is not in a game or pack that ${game} extends`, "change `extends` in game.yaml");
  }
  if (entry.schema === kind.schema) return [entry];
  return said(
    `${entry.id} is of another kind than this file`,
    `move this file to ${pathOf(entry.id.replace(/[^/]*/, game))}`,
  );
}

/** A file that would be an amendment or a variant, if it only said so. */
export function* misplaced(rules, { id, typed, faulty }, kind) {
  const [game, folder, name] = id.split("/");
  const [, beneath] = rules.games[game].lineage;
  const has = (key) => key in typed || faulty.includes(key);
  if (has("amends")) return;
  const [hidden, edits] = [beneath && find(rules, beneath, [folder], name), editsOf(kind, typed)];
  for (const key of edits.filter((each) => each === "withdrawn" || !has("based_on"))) {
    const [needs, otherwise] =
      key === "withdrawn"
        ? ["`amends`", "add that; to be rid of an entry of your own, delete its file"]
        : ["`based_on` or `amends`", "add that, or give the fields themselves"];
    const help = hidden && !has("based_on") ? `add \`amends: ${hidden.id}\`` : otherwise;
    yield fault(
      "misplaced-edit",
      [key],
      `${shown(key)} changes another entry, but this file has no ${needs}`,
      help,
    );
  }
  if (hidden && (folder === "tables" || !("based_on" in typed || edits.length))) {
    const message = `this is a new entry with the same name as ${hidden.id}, which stays as it is`;
    yield fault("shadowed-entry", [], message, `to change that one, add \`amends: ${hidden.id}\``);
  }
}

/** What the game states, and a pack that only fills its gaps has a value for. */
function* hiddenValues(stated, standIn) {
  const { removes = [] } = standIn.typed;
  for (const key of Object.keys(stated.typed).filter((each) => Object.hasOwn(standIn.typed, each))) {
    if (["incomplete", "formerly", "adds", "removes", ...[removes].flat()].includes(key)) continue;
    const message = `readers will not see this ${shown(key)}: ${standIn.lines?.[key] ?? pathOf(standIn.id)} stands in for it`;
    const help = `delete that line; if it is a house rule, add \`removes: [${key}]\` to that file`;
    yield fault("hidden-by-pack", [key], message, help);
  }
}

/** The amendments of the same entry that neither rest on this one nor lie beneath it. */
export const rivalsOf = (rules, { files }, file) =>
  files
    .slice(1)
    .filter(
      (each) =>
        file !== files[0] && each !== file && !restsOn(rules, file, each) && !restsOn(rules, each, file),
    );

export function* packFaults(rules, entry, file) {
  const [stated, ...amendments] = entry.files;
  for (const each of rules.games[gameOf(stated)].shipped ? [] : amendments) {
    if (rules.games[gameOf(each)].fillsGaps && [stated, each].includes(file))
      yield* hiddenValues(stated, each);
  }
  const skipped = ["amends", ...editsOf(rules.kinds[entry.schema], file.typed)];
  for (const other of rivalsOf(rules, entry, file)) {
    const help = `set it in one place${gameOf(other) === gameOf(file) ? "" : ", or let one pack extend the other"}`;
    for (const key of Object.keys(file.typed).filter(
      (each) => !skipped.includes(each) && each in other.typed,
    )) {
      yield fault(
        "conflicting-amendments",
        [key],
        `${shown(key)} of ${entry.id} is also set by ${pathOf(other.id)}`,
        help,
      );
    }
  }
}
