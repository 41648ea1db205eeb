// The order of names, with Épée before Flail and Potion 2 before Potion 10: the twin of `ordering.py`.

/** What Unicode does not take apart into a letter and its accent. */
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ", "−": "-" };
const AT_START = String.raw`(?<![^\s(\[/])`;
const NUMBER = String.raw`${AT_START}-?\.\d+|(?:${AT_START}-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
const PIECE = new RegExp(String.raw`(${NUMBER})|(?:(?!\d)[\p{L}\p{N}])+`, "gu");
/** From here on are letters that sort after those of any alphabet: `z` and one of them is after every `z…`. */
const LATE_LETTER = 0x20000;
const keys = new Map();

/** With what sorts in the place of each of an alphabet's own letters. */
function respelt(name, alphabet) {
  if (!alphabet) return name;
  const standIns = {};
  for (const run of alphabet.split(" ")) {
    for (const [place, letters] of run.split("<").entries()) {
      const standIn = place ? run[0] + String.fromCodePoint(LATE_LETTER + place) : run[0];
      for (const letter of letters.split("=")) standIns[letter] = standIn;
    }
  }
  let whole = name.normalize("NFC");
  if ("ı" in standIns) whole = whole.replaceAll("I", "ı"); // its capital is I
  const longestFirst = Object.keys(standIns).sort((a, b) => b.length - a.length);
  return whole.toLowerCase().replace(new RegExp(longestFirst.join("|"), "g"), (letter) => standIns[letter]);
}

/** Its words and numbers, without capitals, accents or punctuation. A number comes before a word. */
function nameKey(name, alphabet) {
  const id = `${alphabet}/${name}`;
  if (!keys.has(id)) {
    const apart = respelt(name, alphabet).toLowerCase().toUpperCase().toLowerCase().normalize("NFKD");
    const letters = [...apart.replace(/[\p{Mn}'’‘ʼ]/gu, "")].map((letter) => PLAIN_LETTERS[letter] ?? letter);
    const pieces = [...letters.join("").matchAll(PIECE)].map(([word, number]) =>
      number ? ["", Number(number.replaceAll(",", ""))] : [word, 0],
    );
    keys.set(id, pieces);
  }
  return keys.get(id);
}

/** By code points, as in Python, where `<` would go by halves of them. */
function compareTexts(one, other) {
  let place = 0;
  while (place < one.length && one[place] === other[place]) place++;
  return (one.codePointAt(place) ?? -1) - (other.codePointAt(place) ?? -1);
}

/** `alphabet` is a row of `alphabets.py`, which the site gives with each game. */
export function compareNames(one, other, alphabet = "") {
  const [ours, theirs] = [nameKey(one, alphabet), nameKey(other, alphabet)];
  for (const [place, [word, number]] of ours.slice(0, theirs.length).entries()) {
    const order = compareTexts(word, theirs[place][0]) || number - theirs[place][1];
    if (order) return order;
  }
  return ours.length - theirs.length || compareTexts(one, other);
}
