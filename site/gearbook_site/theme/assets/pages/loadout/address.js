// The address bar has the whole loadout, for a friend, and a tag by which this browser alone knows it for its own.
import { readdress } from "../common/pack-choice.js";
import { keysOf, recall, remember } from "../common/page.js";
import * as loadouts from "../storage/loadouts.js";

const START = "tag ";
/** Safari throws at the 101st change of address in 30 seconds. After the first few, they are a second apart. */
const [AT_ONCE, WINDOW, APART] = [40, 30_000, 1000];

/** It is in no backup, or another browser would take a newer address for one of its own older ones. */
function tagOf(key) {
  if (!recall(START + key)) remember(START + key, Math.random().toString(36).slice(2, 12));
  return recall(START + key);
}

/** The key of the loadout that this browser wrote the address for, which may be deleted since. */
function taggedKey() {
  const tag = new URLSearchParams(location.hash.slice(1)).get(loadouts.TAG);
  return keysOf(START)
    .find((name) => recall(name) === tag)
    ?.slice(START.length);
}

/**
 * The `key` of the loadout to show, which is `usual` where the address has none.
 * Someone else's is added as a loadout of its own. The reader's own is shown as it is now, and where they have
 * entered an address that has it otherwise, that is `passedOver`.
 */
export function openAddress(usual) {
  const [linked, tagged] = [loadouts.read(location.hash), taggedKey()];
  // A reload and Back come with what `writeAddress` has left in the history.
  const visited = history.state?.loadout;
  if (!loadouts.textOf(linked)) return { key: visited ?? usual };
  if (visited && (visited === tagged || !loadouts.isSaved(visited))) return { key: visited };
  const now = tagged && loadouts.textOf(loadouts.load(tagged));
  if (!now) return { key: loadouts.add(linked, "From a link") };
  return { key: tagged, passedOver: now === loadouts.textOf(linked) ? undefined : linked };
}

function hashOf(key) {
  const text = loadouts.textOf(loadouts.load(key));
  // What the browser would not keep is in the address alone, so that must open as a link does.
  const tag = text && loadouts.isSaved(key) && tagOf(key);
  if (tag) return `#${text}&${loadouts.TAG}=${tag}`;
  return text ? `#${text}` : "";
}

let times = [];
let latest = null;
let waiting = 0;

function writeNow() {
  waiting = 0;
  times.push(Date.now());
  try {
    readdress(location.pathname + hashOf(latest.loadout), latest);
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
    waiting = setTimeout(writeNow, APART);
  }
}

/** The address has the choice of packs for these `games`. */
export function writeAddress(key, games) {
  latest = { loadout: key, namesPacks: games };
  if (waiting) return;
  times = times.filter((time) => time > Date.now() - WINDOW);
  if (times.length < AT_ONCE) writeNow();
  else waiting = setTimeout(writeNow, APART);
}
