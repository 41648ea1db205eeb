// What the address asks for, and the draft that this browser keeps for it.
// A draft is `{values, whose, slug, why}`: `values` has each field that was touched, and null for an emptied one.
import { addressOf, keysOf, recall, remember } from "../page.js";

const TASKS = ["add", "change", "variant"];
const START = "draft ";

export const formAddress = (asked) =>
  `${addressOf("_form")}#${`${new URLSearchParams(asked)}`.replaceAll("%2F", "/")}`;

/** Only letters and digits, so that no chat cuts it short, and GitHub does not encode it again. */
function packed(draft) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(draft)), (n) => String.fromCharCode(n));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(text) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (each) => each.charCodeAt(0)));
}

/** Null for anything but a draft, since a link may hold anything. */
function read(text, decode = String) {
  try {
    const { values, ...rest } = JSON.parse(decode(text));
    const words = Object.entries(rest).filter(([, each]) => typeof each === "string");
    return typeof values === "object" && !Array.isArray(values)
      ? { ...Object.fromEntries(words), values: { ...values } }
      : null;
  } catch {
    return null;
  }
}

/** A filled-in link has a draft of its own, so that opening one never touches the reader's. */
export function askedBy(hash) {
  const { at, whose, filled, ...rest } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const task = TASKS.find((each) => each in rest);
  if (!task) return null;
  const own = { [task]: rest[task] };
  const key = START + new URLSearchParams(filled ? { ...own, filled } : own);
  return { task, subject: rest[task], own, at, whose, key, filled, given: filled && read(filled, unpacked) };
}

export const linkTo = (asked, { title, ...draft }) => formAddress({ ...asked.own, filled: packed(draft) });

export const isBlank = ({ values, why }) => !Object.keys(values).length && !why;
export const kept = ({ key }) => read(recall(key) || history.state?.[key]);

/** False if only this tab's history will hold it. With null, it is dropped. */
export function store({ key }, draft) {
  const text = draft ? JSON.stringify(draft) : "";
  const isKept = remember(key, text);
  if (!isKept || history.state?.[key])
    history.replaceState({ ...history.state, [key]: isKept ? "" : text }, "");
  return isKept;
}

/** Each as `[title, address]`. */
export const allDrafts = () =>
  keysOf(START)
    .sort()
    .flatMap((key) => {
      const draft = read(recall(key));
      return draft ? [[draft.title, formAddress(key.slice(START.length))]] : [];
    });
