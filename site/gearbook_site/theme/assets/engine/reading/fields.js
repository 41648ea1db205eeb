// What a person's typing means, led by the schema: the twin of `values/`. A value that has only another
// spelling is put right without a word, since it is the result that goes into the file.

import { isUnit, LITERAL, PICTURE, plainDigits, splitReference, sumOf, TAKES } from "../base/amounts.js";
import { writeNumber } from "../base/numbers.js";
import { fault, isName, nearest, sameWord, shown, slug, spelt } from "../base/words.js";
import { label, NOTHING, whichField } from "../checks/wording.js";
import { fold } from "../formulas/functions.js";
import { fieldOf, fractionOf, given, isMapping, itemOf, keysOf, typeOf } from "../schema/shapes.js";

const NUMBER = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const TAGS =
  "a|b|big|blockquote|br|center|code|del|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|script|small|span|strong|style|su[bp]|table|tbody|t[dhr]|thead|u|ul";
const MARKUP = String.raw`(?<tag></?(?<name>${TAGS})(?: +[\w-]+=[^<>]{0,300})? ?/?>|<!--)|(?<picture>!)?(?<!\[)\[(?<words>[^[\]\n]{0,300})\]\((?<address>[^\s()]*[./#][^\s()]*)\)`;
const INSTEAD = [
  [/^(br|p)$/i, "leave an empty line between two paragraphs"],
  [/^(b|strong)$/i, "write **bold** text between double stars"],
  [/^(i|em)$/i, "write *italic* text between stars"],
  [/^a$/i, "write a link as [words](https://…)"],
  [/^ul$/i, "start each item of a list with `- `"],
];

/** What a text picked up from a web page, and would print as it is. */
function markup(text, isMarkdown) {
  const pattern = new RegExp(isMarkdown ? `${LITERAL.source}|${PICTURE}|${MARKUP}` : MARKUP, "gim");
  const plain = "take it out; this field is plain text";
  for (const { 0: quote, groups } of text.matchAll(pattern)) {
    const { tag, name = "", picture, words, address } = groups;
    const said = (what, help) => [
      "raw-markup",
      `${shown(quote)} is ${what}, which is not shown as one here`,
      help,
    ];
    const instead = INSTEAD.find(([names]) => names.test(name))?.[1] ?? "take it out";
    if (tag) return said("HTML", isMarkdown ? instead : plain);
    if (picture)
      return said(
        "a picture",
        isMarkdown ? "save it beside this file as a PNG, JPEG or WebP, and name that" : plain,
      );
    if (address && !isMarkdown) return said("a Markdown link", plain);
    if (address && !/^(https?:\/\/|mailto:)/i.test(address)) {
      return said(
        "a link to a file",
        `link to an entry as ${shown(`[[KIND/NAME|${words}]]`)}, or to https://…`,
      );
    }
  }
}

/** A number as people write them: `010`, `−1`, `2,5`, `1/4`. */
function numberOf(text, isWhole) {
  const unclear = (words, help) => [text, ["unclear-number", `${shown(text)} ${words}`, help]];
  let digits = plainDigits(text).replace(/^[“”‘’]+|[“”‘’]+$/g, "");
  if ((isWhole ? /^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/ : /^[-+]?[1-9]\d{0,2}(,\d{3})+$/).test(digits)) {
    const mayBeDecimal = !isWhole && digits.split(",").length < 3;
    const other = mayBeDecimal ? `, or ${shown(digits.replace(",", "."))} if that is what you mean` : "";
    const help = `write ${shown(digits.replace(/[.,]/g, ""))}${other}`;
    return unclear("may have a thousands separator or a decimal one", help);
  }
  digits = digits.replace(/(?<=\d)_(?=\d)/g, "").replace(/^([-+]?\d+),(?=\d+$)/, "$1.");
  const [, sign, parts, above, below] = /^([-+]?)((?:\d{1,15} )?(\d{1,15})\/(\d{1,15}))$/.exec(digits) ?? [];
  if (parts) {
    // Rulebooks write `20/60` and `4/2` for two numbers, so only what looks like a fraction is one.
    const isFraction = !isWhole && +above > 0 && +above < +below && sumOf(parts).below === BigInt(below);
    digits = isFraction ? sign + writeNumber(sumOf(parts)) : "";
    const help = isWhole ? "write one whole number" : "write one number, with a decimal point if need be";
    if (!NUMBER.test(digits)) return unclear("is not one exact number", help);
  }
  if (!NUMBER.test(digits)) return [text];
  const [value, significant] = [
    Number(digits),
    (each) => each.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, ""),
  ];
  if (Math.abs(value) > 2 ** 53 || significant(digits) !== significant(`${value}`)) {
    const help = "write an ordinary number of up to 15 digits; leave the field out if it is unknown";
    return unclear("is not a number that can be kept exactly", help);
  }
  return [isWhole && !Number.isInteger(value) ? text : value || 0];
}

/** `3 lbs` where the field is in `lb`, and `5%` where it is a share of 1. */
function withUnit(text, shape, isWhole) {
  const unit = shape.unit ?? (shape.percent && "%");
  const [, before, digits, after] = /^(\D*?) ?([-+]?\.?\d[\d.,/ ]*?) ?(\D*)$/.exec(plainDigits(text)) ?? [];
  if (!unit || !digits || !isUnit(before + after, unit)) return undefined;
  const [value, note] = numberOf(digits, isWhole);
  if (typeof value === "string") return note && [text, note];
  return [
    shape.percent && unit === "%" ? Number(writeNumber(fractionOf(value).over(fractionOf(100)), 20)) : value,
  ];
}

function textOf(text, shape) {
  if (shape.ref || shape.name) {
    const [name, value] = shape.ref ? splitReference(text) : [text, null];
    const parts = name
      .replace(/\.yaml$/, "")
      .split("/")
      .map((part) => (isName(part) ? part : slug(part)));
    if (parts.every(Boolean)) return [parts.join("/") + (value === null ? "" : ` (${value})`)];
  }
  const isTypeset = shape.format === "dice" && /[^ -~]/.test(text) && TAKES.dice[0].test(plainDigits(text));
  return isTypeset ? [plainDigits(text)] : [text, markup(text, shape.markdown)];
}

/** The value of a text, and perhaps a rule, a message and help. What cannot fit is returned as it is. */
function meaning(text, shape) {
  const { types = ["string"], choices = [], labels = {} } = shape;
  if (!choices.includes(text)) {
    const words = choices.map(spelt);
    const named = Object.keys(labels).filter((key) => words.includes(key));
    const byLabel = sameWord(
      text,
      named.map((key) => `${labels[key]}`),
    );
    const word = sameWord(text, words) ?? named.find((key) => `${labels[key]}` === byLabel);
    if (word !== undefined) return [choices[words.indexOf(word)]];
  }
  const isWhole = !types.includes("number");
  if (types.includes("string")) {
    // Where a number and a text may both stand, a file's `6` is the number.
    const [value] = types.includes("integer") && NUMBER.test(text) ? numberOf(text, isWhole) : [];
    return typeof value === "number" ? [value] : textOf(text, shape);
  }
  if (types.includes("boolean") && /^(yes|y|on|true|no|n|off|false)$/.test(fold(text))) {
    return [/^(y|on|t)/.test(fold(text))];
  }
  return types.includes("integer") ? (withUnit(text, shape, isWhole) ?? numberOf(text, isWhole)) : [text];
}

/** `null` takes nothing away, so where it is no value it is left out. */
const isValue = (raw, { types }) => raw !== undefined && (raw !== null || !types || types.includes("null"));

/** `bad` has the trails of what cannot be read. */
export function read(fields, whole) {
  const [faults, bad] = [[], []];

  function mayStay(key, raw, shape, trail) {
    const absent = keysOf(shape).filter((name) => !Object.hasOwn(raw, name));
    const meant = nearest(key, absent, shape.closed ? 0.6 : 0.8);
    if (shape.closed || shape.required?.includes(meant)) {
      const message = `${shown(key)} is not a field of ${trail.length ? label(trail) : (shape.title ?? "this kind")}`;
      faults.push(fault("unknown-field", [...trail, key], message, whichField(meant, shape)));
      bad.push([...trail, meant ?? key]);
      return false;
    }
    const help = `did you mean ${shown(meant)}? If not, add ${shown(key)} to the schema`;
    if (meant)
      faults.push(
        fault("doubtful-text", [...trail, key], `the schema does not name a field ${shown(key)}`, help),
      );
    return true;
  }

  function ofFields(raw, shape, trail) {
    const known = keysOf(shape);
    const cells = Object.entries(raw)
      .map(([key, cell]) => [known.includes(key) ? key : (sameWord(key, known) ?? key), cell])
      .filter(([key, cell]) => isValue(cell, fieldOf(shape, key)))
      .filter(([key]) => known.includes(key) || mayStay(key, raw, shape, trail));
    // The fields that choose a branch are read first, since the branch gives the others their types.
    const first = cells.map(([key, cell]) => [
      key,
      typeof cell === "string" ? meaning(cell, fieldOf(shape, key))[0] : cell,
    ]);
    const narrowed = given(shape, Object.fromEntries(first));
    return Object.fromEntries(
      cells.map(([key, cell]) => [key, value(cell, fieldOf(narrowed, key), [...trail, key])]),
    );
  }

  function value(raw, shape, trail) {
    const fits = !shape.types || shape.types.includes(typeOf(raw));
    if (raw && typeof raw === "object" && !fits) return raw;
    if (isMapping(raw)) return ofFields(raw, shape, trail);
    if (Array.isArray(raw)) {
      const items = raw.filter((item, n) => isValue(item, itemOf(shape, n)));
      return items.map((item, n) => value(item, itemOf(shape, n), [...trail, n]));
    }
    if (typeof raw !== "string" && (fits || !shape.types.includes("string"))) return raw;
    const [text, { types = [] }] = [spelt(raw).normalize("NFC"), itemOf(shape, 0)];
    const isOne =
      !/[,;\n]/.test(text) && !NOTHING.test(text) && !types.some((type) => /array|object/.test(type));
    if (`${shape.types}` === "array" && isOne) return value([raw], shape, trail);
    const [meant, [rule, message, help] = []] = meaning(text, shape);
    if (rule) faults.push(fault(rule, trail, message, help));
    if (rule === "unclear-number") bad.push(trail);
    return meant;
  }

  return { typed: value(fields, whole, []), faults, bad };
}
