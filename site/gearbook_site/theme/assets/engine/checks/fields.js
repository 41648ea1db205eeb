// What is wrong with a value by its schema, in the titles that a person sees. A keyword that has no words here is left
// to `gearbook check`. A problem is `{trail, severity, message, help}`, and one about an absent field `isMissing`.
import { formatRounded, fractionOf } from "../base/numbers.js";
import { letters, listing, shortened } from "../base/words.js";
import { present } from "../display/values.js";
import { readNumber } from "../reading/scalars.js";
import { fieldOf, isMapping, keysOf, same, shapeAt, titleOf } from "../schema/shapes.js";
import { breaches, mentioned, Undecidable } from "../schema/verdict.js";

const NOUNS = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "Yes or No",
  array: "a list",
  object: "a set of fields",
  null: "empty",
};
const BOUNDS = {
  minimum: "at least",
  maximum: "at most",
  exclusiveMinimum: "more than",
  exclusiveMaximum: "less than",
  multipleOf: "a multiple of",
};
const SIZES = {
  minLength: ["at least", "character"],
  maxLength: ["at most", "character"],
  minItems: ["at least", "item"],
  maxItems: ["at most", "item"],
  minProperties: ["at least", "field"],
  maxProperties: ["at most", "field"],
};
const MOST_CHOICES = 8;

export const errorAt = (trail, message, help = "") => ({ trail, severity: "error", message, help });
export const quoted = (raw) =>
  `“${shortened(typeof raw === "string" ? raw.trim() : JSON.stringify(raw), 60)}”`;
const figure = (number) => formatRounded(fractionOf(number));
const startsWith = (trail, start) => same(trail.slice(0, start.length), start);

/** The title of the field at the end of a trail, or of the list that its item is in. */
export function titleAt(root, trail) {
  const end = trail.findLastIndex((step) => typeof step === "string");
  return end < 0 ? (root.title ?? "This entry") : titleOf(shapeAt(root, trail.slice(0, end + 1)), trail[end]);
}

/** What a sentence calls the value there. */
export function subjectAt(root, trail) {
  return typeof trail.at(-1) === "number" ? `this item of ${titleAt(root, trail)}` : titleAt(root, trail);
}

/** For a text in a number field that has several meanings. */
function unclearNumber(trail, text, shape) {
  const { unclear, digits } = readNumber(text, shape);
  const isWhole = !shape.types.includes("number");
  if (unclear === "separator") {
    const meanings = [digits.replace(/[.,]/g, "")];
    if (!isWhole && digits.split(",").length === 2) meanings.push(`${Number(digits.replace(",", "."))}`);
    return errorAt(trail, `${quoted(text)} is not a clear number`, `write ${meanings.join(" or ")}`);
  }
  if (unclear === "fraction") {
    const help = isWhole ? "write one whole number" : "write a decimal, such as 2.5";
    return errorAt(trail, `${quoted(text)} is not one exact number`, help);
  }
  return unclear ? errorAt(trail, `${quoted(text)} has too many digits`, "keep to 15") : null;
}

function wrongType({ value, trail }, types, { subject, shape }) {
  const isNumeric = types.includes("integer") || types.includes("number");
  const unclear = isNumeric && shape.types && typeof value === "string" && unclearNumber(trail, value, shape);
  if (unclear) return unclear;
  const named = types.filter((type) => type !== "integer" || !types.includes("number"));
  const nouns = listing([...new Set(named.map((type) => NOUNS[type]))], "or");
  const help = isNumeric && shape.unit ? `give it in ${shape.unit}` : "";
  return errorAt(trail, `${subject} must be ${nouns}, not ${quoted(value)}`, help);
}

function wrongChoice({ value, trail }, choices, { subject, words }) {
  const help =
    choices.length > MOST_CHOICES ? "choose another" : `choose ${listing(choices.map(words), "or")}`;
  return errorAt(trail, `${subject} cannot be ${quoted(words(value))}`, help);
}

function missing({ value, trail }, keys, { root }) {
  return keys
    .filter((key) => !Object.hasOwn(value, key))
    .map((key) => ({
      ...errorAt([...trail, key], `${titleAt(root, [...trail, key])} is needed`),
      isMissing: true,
    }));
}

/** A field that its shape knows is `disowned` by a branch that fails, whatever that failed for. */
function strayFields({ trail, keys }, { root, shape }) {
  return keys.map((key) => {
    const at = [...trail, key];
    const disowned = keysOf(shape).includes(key);
    const words = disowned ? "does not go with the other fields of" : "is not a field of";
    return {
      ...errorAt(at, `${titleAt(root, at)} ${words} ${titleAt(root, trail)}`, "leave it empty"),
      disowned,
    };
  });
}

function notAllowed({ value, trail, limit }, { root, subject, words }) {
  const keys = isMapping(value)
    ? [...new Set(mentioned(limit))].filter((key) => Object.hasOwn(value, key))
    : [];
  if (keys.length) {
    const titles = keys.map((key) => titleAt(root, [...trail, key]));
    const verdict = keys.length > 1 ? "cannot go together like this" : "cannot be given like this";
    return errorAt([...trail, keys.at(-1)], `${listing(titles, "and")} ${verdict}`);
  }
  const isBarred = !Object.keys(limit ?? {}).length;
  return errorAt(
    trail,
    isBarred ? `${subject} must be left empty` : `${subject} cannot be ${quoted(words(value))}`,
  );
}

const choicesOf = ({ keyword, limit }) => (keyword === "const" ? [limit] : limit);

/** For `anyOf` and `oneOf`: the problems of the branch that was meant, where one can tell which that is. */
function ofBranches(breach, about) {
  const { value, trail, branches } = breach;
  const isHere = (keyword) => (each) => each.keyword === keyword && each.trail.length === trail.length;
  if (branches.some(({ length }) => !length)) return [];
  const typed = branches.filter((branch) => !branch.some(isHere("type")));
  if (!typed.length) {
    return wrongType(
      breach,
      branches.flatMap((branch) => branch.find(isHere("type")).limit),
      about,
    );
  }
  // A tag is a choice, here or one field down, that tells the branches apart.
  const isWrongTag = (each) =>
    ["const", "enum"].includes(each.keyword) && each.trail.length <= trail.length + 1;
  const left = typed.length > 1 ? typed.filter((branch) => !branch.some(isWrongTag)) : typed;
  if (left.length === 1) return left[0].flatMap((each) => problemsOf(about.run, about.root, each));
  if (!left.length) {
    const tags = typed.map((branch) => branch.find(isWrongTag));
    if (!tags.every((tag) => same(tag.trail, tags[0].trail))) return [];
    return wrongChoice(tags[0], tags.flatMap(choicesOf), aboutValue(about.run, about.root, tags[0].trail));
  }
  if (!left.flat().every(isHere("required"))) return [];
  const options = left.map(([{ limit }]) => limit.filter((key) => !Object.hasOwn(value, key)));
  const common = options[0].filter((key) => options.every((option) => option.includes(key)));
  if (common.length) return missing(breach, common, about);
  const titles = options.map((keys) =>
    keys.map((key) => titleAt(about.root, [...trail, key])).join(" with "),
  );
  const problem = errorAt(trail, `${about.subject} needs ${listing(titles, "or")}`);
  return { ...problem, restsOn: options.flat() };
}

function aboutValue(run, root, trail) {
  const shape = shapeAt(root, trail);
  return { run, root, shape, subject: subjectAt(root, trail), words: (raw) => present(run, raw, shape).text };
}

function worded(breach, about) {
  const { keyword, limit, part, value, trail } = breach;
  const { subject, shape } = about;
  if (keyword in BOUNDS) {
    return errorAt(trail, `${subject} must be ${BOUNDS[keyword]} ${figure(limit)}, not ${figure(value)}`);
  }
  if (keyword in SIZES) {
    const [bound, noun] = SIZES[keyword];
    const { length } = typeof value === "string" ? letters(value) : Object.keys(value);
    return errorAt(
      trail,
      `${subject} must have ${bound} ${limit} ${noun}${limit === 1 ? "" : "s"}, not ${length}`,
    );
  }
  switch (keyword) {
    case "type":
      return shape.choices
        ? wrongChoice(breach, shape.choices, about)
        : wrongType(breach, [limit].flat(), about);
    case "enum":
    case "const":
      return wrongChoice(breach, choicesOf(breach), about);
    case "pattern": {
      const form = part.patternErrorMessage ?? "written in another way";
      const help = shape.examples ? `for example, ${quoted(shape.examples[0])}` : "";
      return errorAt(trail, `${subject} must be ${form}, not ${quoted(value)}`, help);
    }
    case "required":
      return missing(breach, limit, about);
    case "dependentRequired": {
      const given = Object.keys(limit).filter((key) => Object.hasOwn(value, key));
      return missing(
        breach,
        given.flatMap((key) => limit[key]),
        about,
      );
    }
    case "uniqueItems":
      return errorAt(trail, `${subject} has the same item twice`, "remove one");
    case "additionalProperties":
    case "unevaluatedProperties":
      return strayFields(breach, about);
    case "not":
      return notAllowed(breach, about);
    case "anyOf":
    case "oneOf":
      return ofBranches(breach, about);
    default:
      return [];
  }
}

/** `when Class is Rifle`, from those fields beside the value or around it that brought its rule into play. */
function conditionOf(run, root, { trail, deciders }) {
  const holders = trail.map((_, n) => shapeAt(root, trail.slice(0, trail.length - n))).concat(root);
  const clauses = Object.entries(deciders).flatMap(([key, raw]) => {
    const holder = holders.find((each) => keysOf(each).includes(key));
    if (raw === undefined || !holder || key === trail.at(-1)) return [];
    const shape = fieldOf(holder, key);
    return `${titleOf(shape, key)} is ${shortened(present(run, raw, shape).text, 60)}`;
  });
  return clauses.length ? ` when ${listing(clauses, "and")}` : "";
}

/** Each `restsOn` the keys of the fields that brought its rule into play. */
function problemsOf(run, root, breach) {
  const condition = breach.branches ? "" : conditionOf(run, root, breach);
  return [worded(breach, aboutValue(run, root, breach.trail))].flat().map((problem) => ({
    ...problem,
    message: problem.message + condition,
    help: breach.part["x-help"] ?? problem.help,
    restsOn: [...(problem.restsOn ?? []), ...Object.keys(breach.deciders)],
  }));
}

/** One problem for each place, less those that may only follow from another. `root` is the value's shape. */
export function fieldProblems(run, value, schema, root) {
  let found;
  try {
    found = [...breaches(value, schema)].flatMap((breach) => problemsOf(run, root, breach));
  } catch (error) {
    if (error instanceof Undecidable) return [];
    throw error;
  }
  const causes = found.filter(({ restsOn, disowned }) => !restsOn.length && !disowned);
  const hasCauseNearby = ({ trail }) =>
    found.some((each) => !each.disowned && startsWith(each.trail, trail.slice(0, -1)));
  const own = found
    .filter((problem) => !(problem.disowned && hasCauseNearby(problem)))
    .filter(({ restsOn }) => !causes.some(({ trail }) => trail.some((step) => restsOn.includes(step))));
  return own.filter((problem) => own.find(({ trail }) => same(trail, problem.trail)) === problem);
}
