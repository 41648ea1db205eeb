// What only the person can decide, before a draft may be sent: a conflict, or a known value that would be lost.
// Each is an error that `isQuestion`, and has `answers`: the words of each button, with the draft that it gives.
import { present } from "../../engine/display/values.js";
import { alike, own, titleOf } from "../../engine/schema/shapes.js";
import { focusIn, holderFor, part } from "../controls/elements.js";
import { conflictsOf, decided } from "../draft/changes.js";
import { newerPicture, withoutPicture } from "../draft/pictures.js";
import { pruned } from "../draft/values.js";

const question = (key, message, help, answers) => ({
  trail: [key],
  severity: "error",
  isQuestion: true,
  message,
  help,
  answers,
});

const wordsFor = ({ run, shapeOf }, key, raw) =>
  raw === undefined ? "empty" : `“${present(run, raw, shapeOf(key)).text.trim()}”`;

/** A list may be long, so only the items that differ are named. */
function howItStands(ground, { key, was, mine, now, isKnown }) {
  const say = (raw) => wordsFor(ground, key, raw);
  const other = isKnown ? was : pruned(mine);
  if (Array.isArray(now) && Array.isArray(other)) {
    const only = (list, rest) => list.filter((item) => !rest.some((each) => alike(each, item)));
    const [more, fewer] = [only(now, other), only(other, now)];
    const clauses = [];
    if (more.length) clauses.push(`has ${say(more)}`);
    if (fewer.length) clauses.push(`lacks ${say(fewer)}`);
    if (clauses.length)
      return `${isKnown ? "the entry now" : "unlike this draft, the entry"} ${clauses.join(", and ")}`;
  }
  return isKnown ? `it was ${say(was)}, and is now ${say(now)}` : `it is now ${say(now)}`;
}

function aboutConflict(draft, ground, conflict) {
  const { key, mine, now, both, isKnown } = conflict;
  const title = titleOf(ground.shapeOf(key), key);
  const answer = (words, value) => [words, decided(draft, ground, key, value)];
  const answers = [answer("Use mine", mine ?? null), answer("Drop my change", undefined)];
  if (![mine, now].some((raw) => alike(pruned(raw), pruned(both))))
    answers.unshift(answer("Keep both", both ?? null));
  const message = isKnown
    ? `${title} was different when this change was made`
    : `${title} may have changed since this draft was made`;
  return question(key, message, howItStands(ground, conflict), answers);
}

function aboutLoss(draft, ground, key) {
  const title = titleOf(ground.shapeOf(key), key);
  const old = wordsFor(ground, key, own(ground.before, key));
  const putBack = ["Put it back", decided(draft, ground, key, undefined)];
  if (own(draft.unknown, key)) {
    const message = `${title} will be shown as wanted, in place of ${old}`;
    return { trail: [key], severity: "warning", message, answers: [putBack] };
  }
  const confirmed = { ...draft, unknown: { ...draft.unknown, [key]: true } };
  const help = `fill it in, or say that ${old} is wrong and the right value is not known`;
  return question(key, `${title} is required`, help, [putBack, ["It is not known", confirmed]]);
}

function aboutPicture(draft, newer) {
  const { picture } = draft;
  const ask = (...parts) => [{ ...question("image", ...parts), holder: part("picture") }];
  if (picture && !picture.data) {
    const message =
      picture.lost === "link"
        ? "a link cannot carry the picture that this draft had"
        : "this browser had no room to keep the picture";
    return ask(message, "choose it again", [["Go on without it", withoutPicture(draft)]]);
  }
  if (!newer) return [];
  return ask("the entry has been given another picture since this one was chosen", "", [
    ["Use mine", { ...draft, picture: { ...picture, seen: [newer.file] } }],
    ["Drop my change", withoutPicture(draft)],
  ]);
}

export function questions({ kind, place, draft, ground, made }) {
  const conflicts = conflictsOf(draft, ground);
  const lost = made.emptied.filter((key) => !conflicts.some((each) => each.key === key));
  return [
    ...conflicts.map((each) => aboutConflict(draft, ground, each)),
    ...lost.map((key) => aboutLoss(draft, ground, key)),
    ...aboutPicture(draft, newerPicture(kind, place, draft)),
  ];
}

/** The notice at the head of the form, since a field in conflict may be far down it. */
export function drawConflicts(draft, ground, become) {
  const conflicts = conflictsOf(draft, ground);
  const [first, all] = part("conflicts").querySelectorAll("button");
  const gaps = conflicts.filter(({ now }) => now === undefined);
  part("conflicts").hidden = !conflicts.length;
  part("conflicts").querySelector("span").textContent = conflicts
    .map(({ key }) => titleOf(ground.shapeOf(key), key))
    .join(", ");
  first.onclick = () =>
    focusIn(conflicts.map(({ key }) => holderFor(key)).find(Boolean) ?? part("outstanding"));
  all.hidden = gaps.length < 2;
  all.onclick = () => become(gaps.reduce((next, { key, mine }) => decided(next, ground, key, mine), draft));
}
