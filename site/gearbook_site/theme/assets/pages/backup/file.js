// All of a reader's loadouts, drafts and own entries as one file, and the way back from it.
// The file has each as the text that the browser keeps, under the name that it is kept by.
import { isMapping, same } from "../../engine/schema/shapes.js";
import { keysOf, presentOf, recall, remember } from "../common/page.js";
import { askedBy, linkTo } from "../storage/drafts.js";
import * as loadouts from "../storage/loadouts.js";
import { inPresentNames, isOwn, ownEntry } from "../storage/own-entries.js";

const FORMAT = 1;
/** Four times what a browser keeps for a site, so that no file of our own is too large. */
const MOST_BYTES = 20_000_000;
const MOST_THINGS = 5_000;

/** Why a file is not read. Its message is for the reader. */
export class Refused extends Error {}

const idOf = (key) => key.slice("own ".length);
const askedOf = (key) => askedBy(`#${key.slice("draft ".length)}`);

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isOwnEntry(key, text) {
  const { home, game, fields, link } = parsed(text) ?? {};
  const hasTexts = [home, game, link].every((each) => typeof each === "string");
  const hasName = isMapping(fields) && ["string", "number"].includes(typeof fields.name);
  return isOwn(idOf(key)) && hasTexts && hasName && link.startsWith("#");
}

/** Each part of the file, with how its names start and what one of its things looks like. */
const PARTS = {
  loadouts: ["loadout", (_, text) => loadouts.textOf(loadouts.read(text))],
  drafts: ["draft ", (key, text) => askedOf(key) && isMapping(parsed(text)?.values)],
  homebrew: ["own ", isOwnEntry],
};

const eachPart = (make) =>
  Object.fromEntries(
    Object.entries(PARTS).map(([part, [start, isSound]]) => [part, make(part, start, isSound)]),
  );

/** What this browser has, by part, each as `[key, text]`. */
export const stored = () =>
  eachPart((_, start, isSound) =>
    keysOf(start)
      .sort()
      .map((key) => [key, recall(key)])
      .filter(([key, text]) => isSound(key, text)),
  );

export function backupText() {
  const things = stored();
  const parts = eachPart((part) => Object.fromEntries(things[part]));
  return JSON.stringify({ gearbook_backup: FORMAT, saved: new Date().toISOString(), ...parts }, null, 2);
}

async function thingsIn(file) {
  if (file.size > MOST_BYTES) throw new Refused("It is larger than 20 MB, which no backup is.");
  const backup = parsed(await file.text());
  const format = backup?.gearbook_backup;
  if (!Number.isInteger(format)) throw new Refused("It is not a backup from this page, or it is cut short.");
  if (format !== FORMAT) throw new Refused("It is from a newer version of this site. Reload, and try again.");
  return eachPart((part, start, isSound) => {
    if (!isMapping(backup[part])) throw new Refused(`It is damaged: its “${part}” are missing.`);
    const things = Object.entries(backup[part]);
    if (things.length > MOST_THINGS) throw new Refused(`It has more than 5,000 “${part}”.`);
    for (const [key, text] of things) {
      if (typeof text !== "string" || !key.startsWith(start) || !isSound(key, text))
        throw new Refused(`It is damaged: “${key.slice(0, 80)}” cannot be read.`);
    }
    return things;
  });
}

/** One that differs from the reader's of that name gets a number. Gives the id that it has here. */
function takeOwnEntry(key, text, inFile, put) {
  const [first, entry] = [presentOf.id(idOf(key)), inPresentNames(idOf(key), JSON.parse(text))];
  for (let number = 1; ; number++) {
    const fields = { ...entry.fields, name: `${entry.fields.name} ${number}` };
    const [id, own] = number > 1 ? [`${first}-${number}`, { ...entry, fields }] : [first, entry];
    if (number > 1 && inFile.has(id)) continue;
    const here = ownEntry(id) ?? parsed(recall(`own ${id}`));
    if (here && !same(here, own)) continue;
    if (!here) put("homebrew", `own ${id}`, number > 1 ? JSON.stringify(own) : text);
    return id;
  }
}

/** One that differs from the reader's of that entry is kept apart, as a filled-in link's is. */
function takeDraft(key, text, put) {
  const asked = askedOf(key);
  if (recall(asked.key) === text) return;
  const apart = () => askedBy(new URL(linkTo(asked, JSON.parse(text))).hash).key;
  const place = recall(asked.key) ? apart() : asked.key;
  if (!recall(place)) put("drafts", place, text);
}

/** `ids` has the id that each of the file's own entries has here. */
function takeLoadouts(things, ids, put) {
  const unmatched = new Map(loadouts.keys().map((key) => [key, loadouts.load(key)]));
  const names = new Set([...unmatched.keys()].map(loadouts.nameOf));
  const keyHere = (pick) => pick.replace(/^[^@]*/, (id) => ids.get(id) ?? id);
  const all = things.map(([key, text]) => [key, loadouts.withKeys(loadouts.read(text), keyHere)]);
  for (const [key, loadout] of all) {
    const wished = loadouts.nameIn(loadout, key);
    const isTwin = ([place, other]) =>
      loadouts.isCopyName(loadouts.nameIn(other, place), wished) && loadouts.haveSame(other, loadout);
    const twins = [...unmatched].filter(isTwin);
    const [twin] = twins.find(([place]) => loadouts.nameOf(place) === wished) ?? twins[0] ?? [];
    if (unmatched.delete(twin)) continue;
    const place = recall(key) ? loadouts.newKey() : key;
    const name = loadouts.freeName(wished, names);
    if (name !== loadouts.nameIn(loadout, place)) loadout.set.set("name", name);
    names.add(name);
    put("loadouts", place, loadouts.textOf(loadout));
  }
}

/** Adds what the file has and this browser lacks: all of it, or none. Gives how many were `found`, and `added`. */
export async function restore(file) {
  const things = await thingsIn(file);
  const added = eachPart(() => []);
  function put(part, key, text) {
    if (!remember(key, text)) throw new Refused("This browser has no room for it, or keeps nothing.");
    added[part].push(key);
  }
  // "Add to loadout" goes on adding to the same one.
  if (loadouts.keys().length) loadouts.use(loadouts.inUse());
  try {
    const inFile = new Set(things.homebrew.map(([key]) => presentOf.id(idOf(key))));
    const ids = things.homebrew.map(([key, text]) => [
      presentOf.id(idOf(key)),
      takeOwnEntry(key, text, inFile, put),
    ]);
    for (const [key, text] of things.drafts) takeDraft(key, text, put);
    takeLoadouts(things.loadouts, new Map(ids), put);
  } catch (error) {
    for (const key of Object.values(added).flat()) remember(key, "");
    throw error;
  }
  return { found: things, added };
}
