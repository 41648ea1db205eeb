// A file's fields as Python would read them: the twin of `fields.py`, less its messages.
// Another spelling is put right without a word, since it is the result that goes into the file.
import { sameWord } from "../base/words.js";
import { fieldOf, isMapping, itemOf, keysOf, narrowed, same, typeOf } from "../schema/shapes.js";
import { meaning } from "./scalars.js";

/** `null` takes nothing away, so where it is no value it is left out. */
const isValue = (raw, { types }) => raw !== undefined && (raw !== null || !types || types.includes("null"));

function readMapping(raw, whole) {
  const known = keysOf(whole);
  const cells = Object.entries(raw)
    .map(([key, cell]) => [known.includes(key) ? key : (sameWord(key, known) ?? key), cell])
    .filter(([key, cell]) => isValue(cell, fieldOf(whole, key)));
  // The fields that choose a branch are read first, since the branch gives the others their types.
  const texts = cells.filter(([, cell]) => typeof cell === "string");
  const first = texts.map(([key, text]) => [key, meaning(text, fieldOf(whole, key))]);
  const shape = narrowed(whole, Object.fromEntries([...cells, ...first]));
  return Object.fromEntries(cells.map(([key, cell]) => [key, readValue(cell, fieldOf(shape, key))]));
}

/** Whether a text that stands for a list is its only item. */
function isOneItem(text, shape) {
  const { types = [] } = itemOf(shape, 0);
  return (
    same(shape.types, ["array"]) &&
    !/[,;\n]/.test(text) &&
    !types.includes("array") &&
    !types.includes("object")
  );
}

/** What cannot fit its shape is returned as it is. */
export function readValue(raw, shape) {
  const fits = !shape.types || shape.types.includes(typeOf(raw));
  if (isMapping(raw)) return fits ? readMapping(raw, shape) : raw;
  if (Array.isArray(raw)) {
    if (!fits) return raw;
    const given = raw.filter((item, n) => isValue(item, itemOf(shape, n)));
    return given.map((item, n) => readValue(item, itemOf(shape, n)));
  }
  if (typeof raw !== "string" && fits) return raw;
  const text = `${raw}`.normalize("NFC");
  return isOneItem(text, shape) ? readValue([raw], shape) : meaning(text, shape);
}
