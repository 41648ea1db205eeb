// The ways in which a formula gives no value: the twin of a part of `problems.py`.

/** A formula that cannot be worked out, though it knows all that it needs. */
export class Misfire extends Error {}

/**
 * An unknown. `broken` is one that nothing gets past, since a rule has a mistake, and `moot` one that only does
 * not apply. `about` has the entry and the key, where it is a field.
 */
export class Lacks extends Error {
  constructor({ message, broken = false, moot = false, about } = {}) {
    super(message);
    Object.assign(this, { broken, moot, about });
  }
}

export function fail(error) {
  throw error;
}

/** A RangeError is JavaScript's own limit on the depth of calls, or on the size of a number. */
export const isMisfire = (error) => error instanceof Misfire || error instanceof RangeError;

/** What a function gives, or else the unknown that it meets. */
export function orLack(work) {
  try {
    return work();
  } catch (error) {
    return error instanceof Lacks ? error : fail(error);
  }
}

/** Throws the unknown that `orLack` has caught. */
export const orThrow = (result) => (result instanceof Lacks ? fail(result) : result);
