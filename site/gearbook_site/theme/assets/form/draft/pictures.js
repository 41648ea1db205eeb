// A draft's picture, as `storage/drafts.js` describes it, and the catalog's picture that it takes the place of.
import { decided } from "./changes.js";
import { filesUnder } from "./target-file.js";

const [IMAGE, CREDIT] = ["image", "image_credit"];
const NOTHING = { before: {} };

/** Whether `image` names a picture. Where a schema allows any field, it may be a stat instead. */
export const isPictureName = (raw) => typeof raw === "string" && /^[^/\\\n]+\.(png|jpe?g|webp)$/i.test(raw);

/** The catalog's pictures of an entry, in any pack, so that a later one can be told from them. */
export const picturesOf = (kind, subject) =>
  Object.values(kind.files).flatMap(({ of, picture }) => (of === subject && picture ? [picture.file] : []));

/** The picture that the draft's file has been given since the draft's own was chosen, if any. */
export function newerPicture(kind, place, draft) {
  const now = kind.files[place.id]?.picture;
  return now && draft.picture && !draft.picture.seen.includes(now.file) ? now : undefined;
}

/** A credit that was typed stays with it. */
export function withPicture(draft, picture) {
  const credited = decided(draft, NOTHING, CREDIT, draft.values[CREDIT] ?? undefined);
  return { ...decided(credited, NOTHING, IMAGE, undefined), picture };
}

/** Its credit goes too, or that would come to stand under another picture. */
export const withoutPicture = ({ picture, ...draft }) => decided(draft, NOTHING, CREDIT, undefined);

/** A draft whose picture is the file of this name by now. */
export const withPictureNamed = ({ picture, ...draft }, name) => decided(draft, NOTHING, IMAGE, name);

/** A draft that takes the entry's present picture away. */
export function withPictureCleared(draft, ground) {
  const clear = (next, key) =>
    decided(next, ground, key, ground.before[key] === undefined ? undefined : null);
  return [IMAGE, CREDIT].reduce(clear, draft);
}

/** The files that make an entry, from the draft's own down to those of its furthest base. */
function stackOf(kind, { home, place, made, found }, subject) {
  const isItsPicture = ([id, { holds }]) => id.startsWith(`${home.id}/`) && holds.image === made.typed.image;
  const own = { holds: made.typed, picture: Object.entries(kind.files).find(isItsPicture)?.[1].picture };
  const ids = new Set("amends" in made.typed ? [subject] : []);
  const baseOf = (entry) => made.run.rules.entries[entry.fields.based_on?.entry];
  for (let base = baseOf(found.entry); base && !ids.has(base.id); base = baseOf(base)) ids.add(base.id);
  return [own, ...[...ids].flatMap((id) => filesUnder(kind, home, id, place.id).reverse())];
}

/** What the entry's page would show, as a card has it: `{file, size, credit}`. The twin of `WordedView.picture`. */
export function shownPicture({ asked, kind }, work, draft) {
  const { image, image_credit: credit = "" } = work.found.entry.typed;
  if (draft.picture) {
    const { small, size } = draft.picture;
    return small && { file: small, size, credit: `${work.made.shown[CREDIT] ?? ""}`.trim() };
  }
  if (!isPictureName(image)) return undefined;
  const stack = stackOf(kind, work, asked.subject);
  const [giver, creditor] = [IMAGE, CREDIT].map((key) => stack.find(({ holds }) => key in holds));
  const isItsCredit = creditor && (creditor === giver || !(IMAGE in creditor.holds));
  return giver?.picture && { ...giver.picture, credit: isItsCredit ? `${credit}`.trim() : "" };
}
