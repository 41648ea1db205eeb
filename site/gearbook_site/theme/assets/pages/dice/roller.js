// Rolls dice.
import { facesOf } from "../../engine/base/dice.js";
import { below } from "../common/chance.js";

export const MOST_DICE = 1000;

const size = (whole) => (whole < 0n ? -whole : whole);
const sum = (wholes, start = 0n) => wholes.reduce((total, each) => total + each, start);
export const countOf = ({ terms }) => sum(terms.map(({ number }) => size(number)));

function rollOne(sides) {
  const [lowest, highest] = facesOf(sides);
  return lowest + BigInt(below(Number(highest - lowest) + 1));
}

/** The `total`, and each of the `terms` with the `faces` that came up. */
export function roll(dice) {
  const terms = dice.terms.map((term) => ({
    ...term,
    faces: Array.from({ length: Number(size(term.number)) }, () => rollOne(term.sides)),
  }));
  const worths = terms.map(({ number, times, faces }) => sum(faces) * (number < 0n ? -times : times));
  return { terms, fixed: dice.fixed, total: sum(worths, dice.fixed) };
}

/** A `d66`: two d6, read as tens and units. */
export function rollDigits() {
  const faces = [rollOne("6"), rollOne("6")];
  const terms = [{ number: 2n, sides: "6", times: 1n, faces }];
  return { terms, fixed: 0n, total: faces[0] * 10n + faces[1], isByDigits: true };
}
