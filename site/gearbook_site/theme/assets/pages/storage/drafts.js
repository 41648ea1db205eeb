// What the address asks for, and the draft that this browser keeps for it.
// A draft is `{values, was, first, unknown, whose, slug, why}`. `values` has each field that was touched, and `was` what
// the entry held then, each with null for nothing. `first` has a change as it was made, once it is moved to another file,
// and `unknown` the required fields that are emptied on purpose. Only `values` is sure to be there.
// It may have a `picture`: its `data` and a `small` copy as `data:` addresses, that copy's `size`, and the catalog's
// pictures of the entry that were `seen` when it was chosen. Where it could not be kept, it is `lost` to a "link" or
// for lack of "room", and has only `seen` and the `length` of its data, which tells it from another.
import { isMapping } from "../../engine/schema/shapes.js";
import { addressOf, keysOf, presentOf, recall, remember } from "../common/page.js";

const TASKS = ["add", "change", "variant"];
const START = "draft ";
const WORDS = ["whose", "slug", "why", "title"];
const OF_FIELDS = ["was", "first", "unknown"];

const hashOf = (asked) => `#${`${new URLSearchParams(asked)}`.replaceAll("%2F", "/")}`;
export const formAddress = (asked) => addressOf("_form") + hashOf(asked);

/** Only letters and digits, so that no chat cuts it short, and GitHub does not encode it again. */
function packed(draft) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(draft)), (n) => String.fromCharCode(n));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(text) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (each) => each.charCodeAt(0)));
}

const isPictureData = (text) =>
  typeof text === "string" && /^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/.test(text);

/** Whether a picture in a draft or an own entry can be shown, and loads nothing from elsewhere. */
export const isShowable = (data, size) =>
  isPictureData(data) && Array.isArray(size) && size.length === 2 && size.every(Number.isInteger);

function readPicture(picture) {
  if (!Array.isArray(picture?.seen)) return {};
  const { data, small, size, seen, lost, length } = picture;
  const isWhole = isPictureData(data) && isShowable(small, size);
  return {
    picture: isWhole ? { data, small, size, seen } : { seen, lost: `${lost}`, length: Number(length) || 0 },
  };
}

/** With a note of its picture in place of the picture. */
function lightened(draft, lost) {
  const { data, seen } = draft.picture ?? {};
  return data ? { ...draft, picture: { seen, lost, length: data.length } } : draft;
}

/** Null for anything but a draft, since a link may hold anything. */
function read(text, decode = String) {
  try {
    const { values, picture, ...rest } = JSON.parse(decode(text));
    const words = Object.entries(rest).filter(
      ([key, each]) => WORDS.includes(key) && typeof each === "string",
    );
    const parts = Object.entries(rest).filter(([key, each]) => OF_FIELDS.includes(key) && isMapping(each));
    return isMapping(values)
      ? { ...Object.fromEntries([...words, ...parts]), values, ...readPicture(picture) }
      : null;
  } catch {
    return null;
  }
}

/** One entry may have several drafts, as for the book and for a pack. All but the first are told apart by a number. */
const written = (own, number) => START + new URLSearchParams(number > 1 ? { ...own, draft: number } : own);

function presentKey(key) {
  const parts = [...new URLSearchParams(key.slice(START.length))];
  return (
    START +
    new URLSearchParams(parts.map(([name, text]) => [name, TASKS.includes(name) ? presentOf.id(text) : text]))
  );
}

/** A draft stays under the key that it was first kept by, though its entry or kind may have another name by now. */
function keyOf(own, number) {
  const key = written(own, number);
  const stored = [
    key,
    presentKey(key),
    ...keysOf(START).filter((each) => presentKey(each) === presentKey(key)),
  ];
  return stored.find((each) => recall(each)) ?? presentKey(key);
}

/** Those of every draft of what is asked for. */
function keysFor(own) {
  const first = presentKey(written(own, 1));
  return keysOf(START).filter((key) => presentKey(key).replace(/&draft=\d+$/, "") === first);
}

/** A link that says whose the numbers are never takes over a draft that is someone else's. */
function numberFor(own, whose, asked) {
  const draftAt = (number) => storedAt(keyOf(own, number));
  if (!whose) return asked || 1;
  if (asked && (!draftAt(asked) || draftAt(asked).whose === whose)) return asked;
  const same = numbersOf(own).find((number) => draftAt(number)?.whose === whose);
  if (same) return same;
  let free = 1;
  while (draftAt(free)) free++;
  return free;
}

const numbersOf = (own) => [
  1,
  ...keysFor(own)
    .flatMap((key) => /&draft=(\d+)$/.exec(key)?.[1] ?? [])
    .map(Number),
];

/** A filled-in link has a draft of its own, and so has a variant `with` ticks: opening one never touches the reader's. */
export function askedBy(hash) {
  const { at, whose, filled, draft, ...rest } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const task = TASKS.find((each) => each in rest);
  if (!task) return null;
  const own = { [task]: rest[task] };
  const ticks = task === "variant" ? rest.with : undefined;
  const place = ticks ? { ...own, with: ticks } : own;
  const number = filled ? 1 : numberFor(place, whose, Number.parseInt(draft, 10));
  const key = keyOf(filled ? { ...own, filled } : place, number);
  const subject = presentOf.id(rest[task]);
  const linked = filled && read(filled, unpacked);
  const given = linked && presentOf.draft(linked, subject);
  return {
    task,
    subject,
    own: { [task]: subject },
    at: at && presentOf.field(at, subject),
    whose,
    ticks,
    key,
    number,
    filled,
    given,
  };
}

/** Keeps the address leading to this draft, so that a reload or Back finds it again. */
export function pin({ filled, number }, draft) {
  const parts = new URLSearchParams(location.hash.slice(1));
  const before = `${parts}`;
  if (filled) return;
  if (parts.has("whose") && draft.whose) parts.set("whose", draft.whose);
  if (number > 1 || parts.has("draft")) parts.set("draft", number);
  if (`${parts}` !== before) history.replaceState(history.state, "", hashOf(parts));
}

export const linkTo = (asked, { title, first, ...draft }) =>
  formAddress({ ...asked.own, filled: packed(lightened(draft, "link")) });

export const isBlank = ({ values, why, slug, picture }) =>
  !Object.keys(values).length && !why && !slug && !picture;
const storedAt = (key) => read(recall(key) || history.state?.[key]);

export function kept({ key, subject }) {
  const draft = storedAt(key);
  return draft && presentOf.draft(draft, subject);
}

/** Gives whether it `isKept` beyond this tab's history, and whether it `lacksPicture`. With null, it is dropped. */
export function store({ key }, draft) {
  const hasPicture = Boolean(draft?.picture?.data);
  const isWhole = hasPicture && remember(key, JSON.stringify(draft));
  const text = draft ? JSON.stringify(lightened(draft, "room")) : "";
  const isKept = isWhole || remember(key, text);
  if (!isKept || history.state?.[key])
    history.replaceState({ ...history.state, [key]: isKept ? "" : text }, "");
  return { isKept, lacksPicture: hasPicture && !isWhole };
}

const listed = (keys) =>
  keys.sort().flatMap((key) => {
    const draft = read(recall(key));
    return draft ? [[draft.title, formAddress(key.slice(START.length))]] : [];
  });

/** Each as `[title, address]`. */
export const allDrafts = () => listed(keysOf(START));

/** The same, of the reader's other drafts of what is asked for. */
export const otherDrafts = ({ own, key }) => listed(keysFor(own).filter((each) => each !== key));
