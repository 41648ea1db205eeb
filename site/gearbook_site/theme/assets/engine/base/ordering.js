// The order of names, with Épée before Flail and Potion 2 before Potion 10: the twin of `ordering.py`.

/** What Unicode does not take apart into a letter and its accent. */
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ", "−": "-" };
const AT_START = String.raw`(?<![^\s(\[/])`;
const NUMBER = String.raw`${AT_START}-?\.\d+|(?:${AT_START}-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
const PIECE = new RegExp(String.raw`(${NUMBER})|(?:(?!\d)[\p{L}\p{N}])+`, "gu");
const keys = new Map();

/** Its words and numbers, without capitals, accents or punctuation. A number comes before a word. */
function nameKey(name) {
  if (!keys.has(name)) {
    const apart = name.toLowerCase().toUpperCase().toLowerCase().normalize("NFKD");
    const letters = [...apart.replace(/[\p{Mn}'’‘ʼ]/gu, "")].map((letter) => PLAIN_LETTERS[letter] ?? letter);
    const pieces = [...letters.join("").matchAll(PIECE)].map(([word, number]) =>
      number ? ["", Number(number.replaceAll(",", ""))] : [word, 0],
    );
    keys.set(name, pieces);
  }
  return keys.get(name);
}

/** By code points, as in Python, where `<` would go by halves of them. */
function compareTexts(one, other) {
  let place = 0;
  while (place < one.length && one[place] === other[place]) place++;
  return (one.codePointAt(place) ?? -1) - (other.codePointAt(place) ?? -1);
}

export function compareNames(one, other) {
  const [ours, theirs] = [nameKey(one), nameKey(other)];
  for (const [place, [word, number]] of ours.slice(0, theirs.length).entries()) {
    const order = compareTexts(word, theirs[place][0]) || number - theirs[place][1];
    if (order) return order;
  }
  return ours.length - theirs.length || compareTexts(one, other);
}
