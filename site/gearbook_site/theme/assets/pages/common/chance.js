// The one source of chance, for dice and for picks.
const WORDS = 2 ** 32;

/** A whole number from 0 up to, but not, `count`, which is at most 2³². Each is as likely as any other. */
export function below(count) {
  // The last, short run of words would favour the low numbers.
  const usable = WORDS - (WORDS % count);
  let word;
  do [word] = crypto.getRandomValues(new Uint32Array(1));
  while (word >= usable);
  return word % count;
}
