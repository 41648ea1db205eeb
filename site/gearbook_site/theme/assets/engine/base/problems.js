// The ways in which a formula stops: the twin of a part of `problems.py`.

/** A formula that cannot be worked out, though it knows all that it needs. */
export class Misfire extends Error {}

export class OverLimit extends Misfire {}

/** Thrown by a function that has no value to give. The operation that called it gives its `unknown`. */
export class Lacks extends Error {
  constructor(unknown) {
    super();
    this.unknown = unknown;
  }
}

export function fail(error) {
  throw error;
}

/** A RangeError is JavaScript's own limit on the depth of calls, or on the size of a number. */
export const isMisfire = (error) => error instanceof Misfire || error instanceof RangeError;
