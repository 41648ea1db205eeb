// A thing's uses as boxes, for the loadout and for cards. A counter is for one field of one copy, or of all.
import { copyOf } from "../common/page.js";

/** More copies than this share a counter, and are used up one after another. */
const MOST_COPIES = 12;
const MOST_BOXES = 100;
const IN_A_GROUP = 5;

/** Each is for some `copies`, from the `first` on. Copies that have but one use cannot be told apart, so share one. */
export function countersOf({ count, uses = [] }) {
  return uses.flatMap((use) => {
    const isShared = count === 1 || count > MOST_COPIES || (use.most === 1 && uses.length === 1);
    if (isShared) return { ...use, first: 0, copies: count };
    const ofCopy = (_, first) => ({ ...use, label: `${use.label} #${first + 1}`, first, copies: 1 });
    return Array.from({ length: count }, ofCopy);
  });
}

/** The numbers of a counter's own copies, from all that is spent of its thing. */
export const spentOn = ({ key, first, copies }, fields) =>
  (fields?.get(key) ?? []).slice(first, first + copies);

export const leftOf = ({ most, copies }, numbers) =>
  numbers.reduce((left, spent) => left - Math.min(spent, most), most * copies);

export const inWords = (counter, numbers) =>
  [leftOf(counter, numbers), counter.most * counter.copies]
    .map((each) => each.toLocaleString("en"))
    .join(" of ");

export const hasBoxes = ({ most, copies }) => most * copies <= MOST_BOXES;

/** In groups, which are easier to count. Where there would be too many, it is one wide box to write in. */
export function boxesOf(counter, numbers) {
  if (!hasBoxes(counter)) return [copyOf("_wide-box")];
  const { most, copies } = counter;
  const size = copies > 1 && most > 1 ? most : IN_A_GROUP;
  const groups = [];
  for (let place = 0; place < most * copies; place++) {
    const box = copyOf("_use-box");
    box.classList.toggle("spent", place % most < numbers[Math.floor(place / most)]);
    if (place % size === 0) groups.push(copyOf("_use-group"));
    groups.at(-1).append(box);
  }
  return groups;
}
