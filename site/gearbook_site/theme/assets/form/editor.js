// Works out what a draft comes to, and draws all of the form from that.
// `opened` is `{asked, kind, shelf, homes, layers, name}`: the address, the kind's files, and its game's rules.

import { splitReference } from "../engine/base/references.js";
import { nameAmong } from "../engine/base/signs.js";
import { slug } from "../engine/base/words.js";
import { HOUSE } from "../engine/cards/marks.js";
import { checkFile } from "../engine/checks/files.js";
import { rulesWith } from "../engine/rules.js";
import { addressOf, applies, presentOf, root } from "../pages/common/page.js";
import { linkTo } from "../pages/storage/drafts.js";
import { ownEntries, ownEntry } from "../pages/storage/own-entries.js";
import { linkIn, part } from "./controls/elements.js";
import { caughtUp, edited, hadChange, moved } from "./draft/changes.js";
import { newerPicture, shownPicture, withoutPicture } from "./draft/pictures.js";
import { drafted, proposalOf } from "./draft/proposal.js";
import { hiders, placeFor, statedBeneath, unfilled } from "./draft/target-file.js";
import { draftProblems } from "./problems/file-problems.js";
import { drawProblems } from "./problems/messages.js";
import { drawConflicts, questions } from "./problems/questions.js";
import { drawEntry } from "./sections/entry-fields.js";
import { drawKeeping } from "./sections/own-entries.js";
import { drawPicture } from "./sections/picture.js";
import { drawPreview } from "./sections/preview.js";
import { answered, drawWhose } from "./sections/whose-numbers.js";

const MOST_PROBLEMS = 1000;
const rulesOf = new WeakMap();

/** Until it is said whose they are, the values are shown as a reader most likely sees them. */
function placed({ asked, kind, homes, layers }, draft) {
  const answer = answered(homes, draft.whose);
  const home = answer ?? homes.packs.find(({ optional }) => !optional) ?? homes.book;
  if (!rulesOf.has(home)) rulesOf.set(home, rulesWith(layers, home.id));
  const [rules, place] = [rulesOf.get(home), placeFor(kind, asked, home, draft)];
  const made = drafted(rules, place, draft, {
    stated: asked.task === "change" ? statedBeneath(kind, home, asked.subject) : [],
    texts: unfilled(kind, home, asked.subject, place.id),
  });
  const { run, before, shapeOf } = made;
  return { answer, home, place, made, run, ground: { run, before, shapeOf } };
}

function worked(opened, draft) {
  const work = placed(opened, draft);
  return { ...work, found: checkFile(work.run.rules, work.made) };
}

/** With each of its modifiers' values under the name that it has now. */
function withPresentValues(opened, draft) {
  const listed = draft.values.with;
  if (!Array.isArray(listed)) return draft;
  const ticks = listed.map((item) => splitReference(`${item}`)).map(([name, value]) => [name, value ?? ""]);
  function having(trial) {
    const items = trial.map(([name, value], n) => (value === ticks[n][1] ? listed[n] : `${name} (${value})`));
    return { ...draft, values: { ...draft.values, with: items } };
  }
  // A refused modifier hides all later problems, so each one that is not applied outweighs those.
  function faultsWith(trial) {
    const { problems } = worked(opened, having(trial)).found;
    const refused = problems.find(({ trail }) => trail[0] === "with");
    return refused ? (listed.length - (refused.trail[1] ?? 0)) * MOST_PROBLEMS : problems.length;
  }
  return having(presentOf.ticks(ticks, faultsWith));
}

/** A draft from before, on the catalog as it is now. */
export function reopened(opened, kept) {
  const draft = withPresentValues(opened, kept);
  return caughtUp(draft, placed(opened, draft).ground, opened.asked.task !== "change");
}

/** A change may alter the ground. Moving a draft's base or modifiers on to that may alter it once more. */
function grounded(opened, draft, from) {
  const to = placed(opened, draft).ground;
  const next = moved(draft, from, to);
  return moved(next, to, placed(opened, next).ground);
}

/** The name of the file that the draft's picture has become, if it has. Any new one may be a picture that was lost. */
export async function landedPicture(opened, draft) {
  if (!draft.picture) return undefined;
  const { place } = placed(opened, draft);
  const newer = newerPicture(opened.kind, place, draft);
  if (!newer) return undefined;
  const { lookAlike } = await import("./picture/likeness.js");
  const isIt = !draft.picture.data || (await lookAlike(draft.picture.small, new URL(newer.file, root)));
  return isIt ? opened.kind.files[place.id].holds.image : undefined;
}

/** The id of the entry that has all of a draft by now, if there is one. */
export function landed(opened, draft) {
  const { answer, place, made, ground, found } = worked(opened, reopened(opened, draft));
  if (!answer || draft.picture || !hadChange(draft, ground)) return null;
  if (opened.asked.task === "change") return made.changed.length ? null : opened.asked.subject;
  if (place.rival !== place.id) return null;
  return ground.run.notation.areEqual(opened.kind.files[place.id].holds, found.typed, made.kind.shape)
    ? place.id
    : null;
}

function drawFile({ subject }, { answer, place, run }) {
  const base = run.rules.entries[subject];
  part("inherits").hidden = !base || !answer || place.id === subject;
  if (base) linkIn(part("inherits"), base.name, addressOf(base.id));
  part("file").hidden = !answer;
  part("file").querySelector("code").textContent = place.path;
  part("file").querySelector("span").hidden = Boolean(place.held);
}

/** As `storage/own-entries.js` keeps it: whole, so that it outlasts its base. Whose numbers they are does not matter. */
function keepable({ asked, kind, shelf }, draft, { home, made, found }, shown) {
  const { based_on, formerly, image, image_credit, ...fields } = found.entry.typed;
  const name = made.shown.name !== undefined && slug(`${fields.name ?? ""}`);
  if (!name || !made.changed.length || found.problems.some(({ severity }) => severity === "error"))
    return null;
  const link = new URL(linkTo(asked, draft)).hash;
  const beside = ownEntries().filter(([id]) => id.startsWith(`${shelf}/_`));
  const titles = new Map(beside.map(([id, kept]) => [id.slice(shelf.length + 2), `${kept.fields.name}`]));
  // An amount goes by the rates of the day.
  const exact = (found.entry.exact ?? []).filter(([raw]) => typeof raw === "number");
  const id = `${shelf}/_${nameAmong(`${fields.name}`, name, titles)}`;
  const entry = { game: kind.game, home: home.id, fields, link, ...(exact.length ? { exact } : {}) };
  // The link by which a kept entry is changed does not carry its picture.
  const picture = draft.picture && (shown ?? ownEntry(id)?.picture);
  return [id, picture ? { ...entry, picture } : entry];
}

const proposed = ({ place, made, found }, order, draft) =>
  proposalOf(place, { ...made, typed: found.typed }, order, draft);

/** A choice of packs that shows the draft once it is saved, if the reader's own would not. */
function choiceToShow({ asked, kind, layers }, { home, made }) {
  const chosen = layers.filter(([views]) => applies(views)).map(([, layer]) => layer);
  const isChosen = ({ id }) => chosen.some(({ games }) => Object.hasOwn(games, id));
  const isHidden =
    asked.task === "change" &&
    (chosen.some(({ withdrawn }) => withdrawn[asked.subject]) ||
      made.changed.some((key) => hiders(kind, home, asked.subject, key).some(([pack]) => isChosen(pack))));
  if (isChosen(home) && !isHidden) return undefined;
  const { choices } = window.houseRules.games.find(({ id }) => id === kind.game);
  return choices.some(([key]) => key === home.id) ? home.id : `${kind.game}.usual`;
}

/** `become` is given the next draft. Gives its `title`, the name of its `owner`, its `errors`, and what is `sendable`. */
export function drawDraft(opened, draft, isSent, become) {
  const { asked, kind, homes } = opened;
  const work = worked(opened, draft);
  const { answer, home, place, made, run, ground, found } = work;
  const take = (next) => become(grounded(opened, next, ground));
  const change = (more) => take({ ...draft, ...more });
  const set = (key, raw) => take(edited(draft, ground, key, raw));
  const [isBook, mark] = [Boolean(answer && home.mark !== HOUSE), answer ? home.mark : ""];
  drawWhose(kind, homes, answer, (whose) => change({ whose }));
  const asking = questions({ ...work, kind, draft });
  const picture = shownPicture(opened, work, draft);
  drawPicture({ opened, draft, made, ground, become }, picture);
  const undecided = asking.map(({ trail }) => trail[0]);
  const order = drawEntry(run, made, {
    isBook,
    isNamed: "name" in place,
    isPictured: Boolean(picture || draft.picture),
    draft,
    undecided,
    asked: found.asked,
    set,
    change,
  });
  const problems = [...asking, ...draftProblems({ ...opened, ...work, draft, isSent })];
  drawConflicts(draft, ground, take);
  const isDue = (key, depth) => isSent || (!depth && Object.hasOwn(draft.values, key));
  const errors = drawProblems(run, made, problems, isDue, take);
  const but = asked.task === "change" && asked.subject;
  const isEquipment = run.rules.games[home.id].equipment.includes(place.id.split("/")[1]);
  drawPreview(run.rules, found.entry, { title: kind.title, mark, isEquipment, but, picture });
  drawFile(asked, work);
  part("image-name").hidden = !draft.values.image || !made.kind.common.includes("image") || Boolean(picture);
  part("unpictured").hidden = !picture || Boolean(draft.picture);
  part("keeping").hidden = !kind.carried;
  drawKeeping(keepable(opened, draft, work, picture));
  const title = but ? `Change ${opened.name}` : `Add ${made.shown.name ?? `to ${kind.title}`}`;
  const proposal = !errors.length && proposed(work, order, draft);
  const bare = proposal?.picture && withoutPicture(draft);
  const plain = bare ? proposed(worked(opened, bare), order, bare) : proposal;
  const link = linkTo(asked, { ...draft, whose: home.id });
  const sendable = proposal ? { proposal, plain, title, link, choice: choiceToShow(opened, work) } : null;
  return { title, errors, sendable, owner: answer?.name ?? kind.gameName };
}
