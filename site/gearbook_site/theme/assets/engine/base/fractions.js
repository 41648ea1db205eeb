// Exact numbers, so that 0.1 + 0.2 is 0.3 here as it is in `gearbook ask`.
const size = (whole) => (whole < 0n ? -whole : whole);

export class Fraction {
  constructor(above, below = 1n) {
    const [top, bottom] = [BigInt(above), BigInt(below)];
    let [common, rest] = [size(top), size(bottom)];
    while (rest) [common, rest] = [rest, common % rest];
    this.above = (bottom < 0n ? -top : top) / common;
    this.below = size(bottom) / common;
  }

  /** The way back from `toString`, and from Python's `str`. What a person types is for `parseNumber`. */
  static fromString(text) {
    return new Fraction(...text.split("/"));
  }

  get isWhole() {
    return this.below === 1n;
  }

  get sign() {
    return Math.sign(Number(this.above));
  }

  plus(other) {
    return new Fraction(this.above * other.below + other.above * this.below, this.below * other.below);
  }

  minus(other) {
    return this.plus(other.negated());
  }

  times(other) {
    return new Fraction(this.above * other.above, this.below * other.below);
  }

  over(other) {
    return new Fraction(this.above * other.below, this.below * other.above);
  }

  negated() {
    return new Fraction(-this.above, this.below);
  }

  abs() {
    return new Fraction(size(this.above), this.below);
  }

  floor() {
    return new Fraction((this.above - (this.above < 0n ? this.below - 1n : 0n)) / this.below);
  }

  /** To the nearest multiple of a step. Halves go away from zero, as in a spreadsheet. */
  rounded(step) {
    const found = this.abs().over(step).plus(new Fraction(1, 2)).floor().times(step);
    return this.sign < 0 ? found.negated() : found;
  }

  compare(other) {
    return this.minus(other).sign;
  }

  toNumber() {
    return Number(this.above) / Number(this.below);
  }

  toString() {
    return this.isWhole ? `${this.above}` : `${this.above}/${this.below}`;
  }
}

export const ZERO = new Fraction(0);
export const ONE = new Fraction(1);
