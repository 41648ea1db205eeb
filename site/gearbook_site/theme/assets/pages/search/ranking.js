// What a search finds, and in which order. It imports nothing: see `load` in box.js.

/** How well a record matches, best first. Those in `ENOUGH` are guesses. */
const NAME = 0;
const PLURAL = 1;
const WORDS = 2;
const BEGINNINGS = 3;
const PART = 4;
const TEXT = 5;
const NEAR_NAME = 6;
const TEXT_BEGINNINGS = 7;
const NEAR_WORDS = 8;
const NEAR_BEGINNINGS = 9;
const NEAR_TEXT = 10;
const SOME_WORDS = 11;
const NONE = Infinity;

/** With so many letters typed, a guess is probably what was meant. */
const ENOUGH = {
  [NEAR_NAME]: 4,
  [NEAR_WORDS]: 6,
  [NEAR_BEGINNINGS]: Infinity,
  [NEAR_TEXT]: 8,
  [SOME_WORDS]: Infinity,
};

/** Two of the ranks in search.py. */
const [ASIDE, MANUAL] = [3, 5];

const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };
/** Scripts in which a word may begin anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Without capitals, accents and vowel points, and with katakana as hiragana. */
const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u05b0-\u05bc\u064b-\u0655]/g, "")
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .normalize("NFC");

function phrase(text) {
  const plain = fold(text.replaceAll("&", " and ").replace(/['’‘ʼ]/g, ""));
  const words = plain.match(/[\p{L}\p{M}\p{N}]+|\p{So}/gu) ?? [];
  return { words, joined: words.join(""), spaced: ` ${words.join(" ")} ` };
}

const hasWord = ({ spaced }, word) => spaced.includes(UNSPACED.test(word) ? word : ` ${word} `);
const hasBeginning = ({ spaced }, word) => spaced.includes(UNSPACED.test(word) ? word : ` ${word}`);
const hasStem = (text, word) => hasBeginning(text, word) || hasWord(text, stemOf(word));
const hasPart = ({ spaced }, word) => spaced.includes(word);
const digitsOf = (text) => text.replace(/\D/g, "");
const stemOf = (word) => word.replace(/(?<=....)(ing|ed)$|(?<=...)s$/, "");

/** The letters dropped, added, changed or swapped between what is typed and each beginning of a word. */
function typos(typed, word) {
  let [earlier, last] = [[], [...Array(word.length + 1).keys()]];
  for (let i = 0; i < typed.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < word.length; j++) {
      const swap = typed[i] === word[j - 1] && typed[i - 1] === word[j] ? earlier[j - 1] + 1 : Infinity;
      const change = typed[i] === word[j] ? last[j] : last[j] + 1;
      row.push(Math.min(change, row[j] + 1, last[j + 1] + 1, swap));
    }
    [earlier, last] = [last, row];
  }
  return last;
}

/** Another number is another thing, and no typo. */
const isNear = (typed, word, most) =>
  Math.abs(typed.length - word.length) <= most &&
  digitsOf(typed) === digitsOf(word) &&
  typos(typed, word).at(-1) <= most;

function gradeOfName(name, { words, joined }) {
  const all = (has) => words.every((word) => has(name, word));
  if (name.joined === joined) return NAME;
  if (name.joined === `${joined}s` || `${name.joined}s` === joined) return PLURAL;
  if (all(hasWord)) return WORDS;
  if (all(hasBeginning)) return BEGINNINGS;
  // Few letters are inside all sorts of words, and across their gaps: "ap" in "Soap", "ape" in "A person".
  if (words.every((word) => hasStem(name, word) || (word.length > 2 && hasPart(name, word)))) return PART;
  if (joined.length > 5 && name.joined.includes(joined)) return PART;
  if (joined.length > 1 && isNear(joined, name.joined, 1)) return NEAR_NAME;
  return all(hasPart) ? TEXT_BEGINNINGS : NONE;
}

function gradeOfText(text, { words }) {
  if (!words.every((word) => hasStem(text, word))) return NONE;
  return words.every((word) => hasWord(text, word)) ? TEXT : TEXT_BEGINNINGS;
}

/** The known words that a typed one may stand for: whole, or only begun. The shorter, the less leeway. */
function readings(word, vocabulary) {
  const within = (most) =>
    vocabulary.filter((known) => (word.length > 4 || known[0] === word[0]) && isNear(word, known, most));
  const mayBegin = (known) =>
    word.length > 4 && known[0] === word[0] && !digitsOf(word) && Math.min(...typos(word, known)) <= 1;
  const close = within(word.length > 2 ? 1 : 0);
  const whole = close.length || word.length < 8 ? close : within(2);
  const begun = vocabulary.filter((known) => known.startsWith(word) || mayBegin(known));
  return { whole: new Set(whole), begun: new Set([...whole, ...begun]) };
}

function guessedGrade({ record, names, text }, typed, meant) {
  const has = ({ words }, how) => meant.every((each) => words.some((word) => each[how].has(word)));
  if (names.some((name) => has(name, "whole"))) return NEAR_WORDS;
  if (names.some((name) => has(name, "begun"))) return NEAR_BEGINNINGS;
  if (record.rank === MANUAL) return NONE;
  if (typed.joined.length > 5 && has(text, "whole")) return NEAR_TEXT;
  const telling = typed.words.filter((word) => word.length > 3);
  const sharing = names.filter((name) => telling.some((word) => hasWord(name, word)));
  if (sharing.some(({ words }) => words.every((word) => typed.words.includes(word)))) return SOME_WORDS;
  return sharing.length ? SOME_WORDS + 0.5 : NONE;
}

/** Asides have sentences for names, so they follow other names. The manual follows all but loose guesses. */
function standing({ rank }, grade) {
  if (rank === MANUAL) return (grade < PART ? TEXT_BEGINNINGS : NEAR_TEXT) + 0.5;
  return rank === ASIDE && grade >= WORDS ? Math.max(grade, PART + 0.5) : grade;
}

/** `farFetched` is what a reader would not want opened unseen. */
function result({ record, names, text }, grade, typed, marks, game) {
  const enough = ENOUGH[Math.floor(grade)];
  const byName = grade < TEXT || [NEAR_NAME, NEAR_WORDS, NEAR_BEGINNINGS].includes(Math.floor(grade));
  const beyondName = byName ? [] : marks.filter((word) => !hasBeginning(names[0], word));
  return {
    record,
    marks: beyondName,
    guess: Boolean(enough),
    farFetched: typed.joined.length < enough || (record.rank === MANUAL && !byName),
    order: [
      standing(record, grade),
      grade,
      beyondName.length,
      grade >= WORDS && !text.spaced.includes(typed.spaced.trimEnd()) ? 1 : 0,
      record.game === game ? 0 : 1,
      record.rank,
      record.name.length,
    ],
  };
}

/** A function from what is typed, and the name of the game being read, to its results. */
export function searcher(records) {
  const things = records.map((record) => {
    const names = [record.name, ...record.also_called];
    return {
      record,
      names: names.map(phrase),
      text: phrase([...names, record.label, record.words].join(" ")),
    };
  });
  const vocabulary = [...new Set(things.flatMap(({ text }) => text.words))];

  return (asTyped, game) => {
    const typed = phrase(asTyped);
    // Signs alone may tell two names apart, as in "Sword +1" and "Sword -1", or be all of a name.
    const grades = things.map(({ record, names, text }) => {
      if (record.name.toLowerCase() === asTyped.toLowerCase()) return NAME - 1;
      if (!typed.joined) return NONE;
      // Its other names count for a little less than its own.
      const ofNames = names.map((name, place) => gradeOfName(name, typed) + (place ? 0.25 : 0));
      return Math.min(...ofNames, gradeOfText(text, typed));
    });
    const inGames = grades.some((grade, place) => grade < NONE && things[place].record.rank < MANUAL);
    const meant = inGames ? [] : typed.words.map((word) => readings(word, vocabulary));
    const marks = [...new Set([...typed.words.map(stemOf), ...meant.flatMap(({ whole }) => [...whole])])];
    return things
      .flatMap((thing, place) => {
        const grade =
          grades[place] === NONE && meant.length ? guessedGrade(thing, typed, meant) : grades[place];
        return grade < NONE ? result(thing, grade, typed, marks, game) : [];
      })
      .sort((a, b) => a.order.map((each, place) => each - b.order[place]).find(Boolean) ?? 0);
  };
}

/** A few words of a text, from its start or around the first mark. Every second part is marked. */
export function excerpt(text, marks) {
  const folded = text.replace(/[^ -~]/g, (letter) => fold(letter)[0] ?? letter).toLowerCase();
  const patterns = marks.map((word) => (UNSPACED.test(word) ? word : `(?<![\\p{L}\\p{N}])${word}\\p{L}*`));
  const found = marks.length ? [...folded.matchAll(new RegExp(patterns.join("|"), "gu"))] : [];
  const gapNear = (place) => place + Math.max(0, text.slice(place, place + 15).indexOf(" "));
  const start = found[0]?.index > 60 ? gapNear(found[0].index - 30) : 0;
  const end = gapNear(start + 120);
  const cuts = found.filter(({ index }) => index < end).flatMap((m) => [m.index, m.index + m[0].length]);
  const parts = [start, ...cuts].map((from, place) => text.slice(from, cuts[place] ?? end));
  if (start) parts[0] = `…${parts[0]}`;
  if (end < text.length) parts[cuts.length] += "…";
  return parts;
}
