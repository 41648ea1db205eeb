// One broken keyword in a contributor's words: with `schema.js`, the twin of `wording.py`.

import { fault, listing, nearest, shown, spelt, suggestion, unique } from "../base/words.js";
import { letters } from "../formulas/values.js";
import { fieldOf, isMapping, keysOf, shapeAt, typeOf } from "../schema/shapes.js";
import { mentioned } from "../schema/verdict.js";

export const NOTHING = /^(null|~|none|n\/?a|unknown|tbd|\?+|[-–—]+|)$/i;
const NOUNS = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a set of fields",
  null: "empty",
};
const SAMPLES = {
  boolean: "`true` or `false`",
  number: "a number, like `2` or `0.5`",
  integer: "a whole number, like `6`",
};
const BOUNDS = {
  minimum: "at least",
  maximum: "at most",
  exclusiveMinimum: "more than",
  exclusiveMaximum: "less than",
  multipleOf: "a multiple of",
};
const SIZES = { Length: "character", Items: "item", Properties: "field" };
/** `as_json` adds a pattern with this message to whatever has the format of dice. */
const DICE = "dice, such as d6 or 2d6+1";

/** What a message calls the value at the end of a trail. */
export function label(trail) {
  const key = trail.findLast((step) => typeof step === "string");
  return key === undefined ? "this entry" : (key === trail.at(-1) ? "" : "this item of ") + shown(key);
}

/** Help, followed by what the schema says of the field. */
export function about({ title = "It is", description, examples }, help) {
  const said = description && `${title}: ${description.slice(0, 300).replace(/\.+$/, "")}`;
  return [help, said, examples && `For example: ${shown(examples[0])}`].filter(Boolean).join(". ");
}

export function whichField(meant, shape) {
  if (meant) return `did you mean ${shown(meant)}?`;
  return shape.fields ? `the fields are ${listing(keysOf(shape), "and", 30)}` : "remove it";
}

/** A schema and those that describe the same value: all of them, or only those that are `sure` to. */
function partsOf(part, sure = false) {
  if (!isMapping(part)) return [];
  const inner = sure ? [part.allOf] : [part.allOf, part.anyOf, part.oneOf, part.then, part.else];
  return [part, ...inner.flat().flatMap((each) => partsOf(each, sure))];
}
const choicesOf = (schema) => partsOf(schema).flatMap((p) => ("const" in p ? [p.const] : (p.enum ?? [])));
const described = (value) => (value && typeof value === "object" ? NOUNS[typeOf(value)] : shown(value));

/** What a `contains` or a `propertyNames` describes, in few words. */
function wanted(schema) {
  const fields = partsOf(schema)
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([, field]) => choicesOf(field).length)
    .map(([key, field]) => `${shown(key)} ${listing(choicesOf(field))}`);
  return (
    listing(choicesOf(schema)) ||
    fields.join(" and ") ||
    schema.title ||
    "of the form that its schema describes"
  );
}

function howToType(value, types, shape) {
  if (NOTHING.test(spelt(value))) return "leave the field out if there is none, or it is unknown";
  if (types.includes("array")) {
    const cells = keysOf(shape.item ?? {}).map((key) => `${key}: …`);
    const item = cells.length ? `{${cells.slice(0, 3).join(", ")}}` : "…";
    return `put each item on its own line, as \`- ${item}\`, or all of them in square brackets`;
  }
  if (types.includes("object") && shape.fields) {
    return `write its fields, ${listing(keysOf(shape), "and")}, indented on the lines below`;
  }
  if (Array.isArray(value) && (shape.choices || shape.ref || shape.name || shape.measure || shape.format)) {
    return "write one value, without brackets or a hyphen";
  }
  if (types.includes("string")) return "put it in quotes; for text of several lines, put `|` after the colon";
  const [, before = "", number, after = ""] = /^([$£€]?)([-+]?[\d.,/ ]*\d)(\D*)$/.exec(spelt(value)) ?? [];
  const rest = types.some((type) => type === "integer" || type === "number") && (before + after).trim();
  if (rest && shape.unit)
    return `this field is in ${shown(shape.unit)}: convert it to that, and write the number alone`;
  if (rest)
    return about(
      shape,
      `write the number alone, ${shown(number)}, but only if ${shown(rest)} goes without saying`,
    );
  const sample = Object.keys(SAMPLES).find((type) => types.includes(type));
  return about(shape, sample ? `write ${SAMPLES[sample]}` : "correct it");
}

function wrongType({ value, trail }, stated, shape) {
  const types = stated.filter((type) => type !== "integer" || !stated.includes("number"));
  const nouns = Object.keys(NOUNS).flatMap((type) => (types.includes(type) ? NOUNS[type] : []));
  const message = `${label(trail)} must be ${nouns.join(" or ")}, not ${described(value)}`;
  return fault("wrong-type", trail, message, howToType(value, types, shape));
}

function unknownChoice({ value, trail }, choices) {
  const words = unique(choices.map(spelt));
  const help = typeof value === "string" ? suggestion(value, words) : `use ${listing(words)}`;
  const more = help.startsWith("did") && words.length > 1 ? ` The choices are ${listing(words, "and")}` : "";
  return fault("unknown-choice", trail, `${label(trail)} cannot be ${described(value)}`, help + more);
}

function outOfRange({ keyword, limit, value, trail }, shape) {
  const isLeast = /min/i.test(keyword);
  const said = (must, has, help) =>
    fault("out-of-range", trail, `${label(trail)} must ${must}, not ${has}`, about(shape, help));
  if (keyword in BOUNDS) {
    const [below, above] = [0, 1].map((n) => +((Math.floor(value / limit) + n) * limit).toPrecision(15));
    const move = `${isLeast ? "raise" : "lower"} it${keyword.startsWith("ex") ? "" : ` to ${limit}`}`;
    return said(
      `be ${BOUNDS[keyword]} ${limit}`,
      value,
      keyword === "multipleOf" ? `use ${below} or ${above}` : move,
    );
  }
  const { length } = typeof value === "string" ? letters(value) : Object.keys(value);
  const must = `have at ${isLeast ? "least" : "most"} ${limit} ${SIZES[keyword.slice(3)]}${limit === 1 ? "" : "s"}`;
  return said(must, length, `${isLeast ? "add" : "remove"} ${Math.abs(limit - length)}`);
}

/** For `anyOf` and `oneOf`: the faults of the branch that was most likely meant. */
function ofBranches(breach, root, shape) {
  const { value, trail, branches, limit } = breach;
  const isHere = (keyword) => (each) => each.keyword === keyword && each.trail.length === trail.length;
  if (branches.some(({ length }) => !length)) {
    const fitting = limit.filter((_, n) => !branches[n].length).flatMap((each) => partsOf(each, true));
    const keys = unique(fitting.flatMap(({ required = [] }) => required));
    const clash = `has ${listing(keys, "and")}, which do not go together`;
    const words = keys.length < 2 ? "fits more than one of the forms that its schema allows" : clash;
    return fault("not-allowed", trail, `${label(trail)} ${words}`, about(shape, "keep to one"));
  }
  const typed = branches.filter((branch) => !branch.some(isHere("type")));
  if (!typed.length) {
    const types = partsOf({ anyOf: limit }).flatMap((part) => part.type ?? choicesOf(part).map(typeOf));
    return wrongType(breach, types, shape);
  }
  const isMiss = (each) => ["const", "enum"].includes(each.keyword) && each.trail.length < trail.length + 2;
  const misses = typed.map((branch) => new Map(branch.filter(isMiss).map((each) => [`${each.trail}`, each])));
  const way = [...misses[0].keys()].find((each) => misses.every((miss) => miss.has(each)));
  if ((typed.length > 1 || !trail.length) && way !== undefined) {
    return unknownChoice(
      misses[0].get(way),
      misses.flatMap((miss) => choicesOf(miss.get(way).part)),
    );
  }
  const left = misses.every(({ size }) => size) ? typed : typed.filter((_, n) => !misses[n].size);
  if (left.length > 1 && left.flat().every(isHere("required"))) {
    const options = left.map(([first]) => first.limit.filter((key) => !Object.hasOwn(value, key)));
    const common = options[0].filter((key) => options.every((option) => option.includes(key)));
    const needs = listing(common, "and") || options.map((option) => listing(option, "and")).join(" or ");
    return fault("missing-field", trail, `${label(trail)} needs ${needs}`, "add it", {
      also: options.flat(),
    });
  }
  const shortest = left.reduce((best, branch) => (branch.length < best.length ? branch : best));
  return shortest.flatMap((each) => translated(each, root));
}

function unexpected({ keyword, limit, value, trail }, shape, key) {
  const [name, at, known] = [label(trail), [...trail, key], keysOf(shape)];
  if (keyword === "propertyNames") {
    const help = `use a name that is ${limit.patternErrorMessage ?? wanted(limit)}`;
    return fault("unknown-field", at, `${shown(key)} cannot be a field of ${name}`, help);
  }
  if (known.includes(key)) {
    const message = `${shown(key)} does not go with the other fields of ${name}`;
    return fault("not-allowed", at, message, about(fieldOf(shape, key), "remove it"), {
      also: known,
      disowned: true,
    });
  }
  const meant = nearest(
    key,
    known.filter((other) => !Object.hasOwn(value, other)),
  );
  return fault("unknown-field", at, `${shown(key)} is not a field of ${name}`, whichField(meant, shape), {
    meant,
  });
}

function explained(breach, root) {
  const { keyword, limit, part, value, trail, keys, branches } = breach;
  const [shape, name] = [shapeAt(root, trail), label(trail)];
  const said = (rule, words, help) => fault(rule, trail, `${name} ${words}`, about(shape, help));
  const absent = (among) => among.filter((key) => !Object.hasOwn(value, key));
  if (keys) return keys.map((key) => unexpected(breach, shape, key));
  if (branches) return ofBranches(breach, root, shape);
  if (keyword in BOUNDS || keyword.slice(3) in SIZES) return outOfRange(breach, shape);
  switch (keyword) {
    case "type":
      return shape.choices && typeof value === "string" && !shape.types?.includes("boolean")
        ? unknownChoice(breach, shape.choices)
        : wrongType(breach, [limit].flat(), shape);
    case "enum":
    case "const":
      return unknownChoice(breach, keyword === "enum" ? limit : [limit]);
    case "pattern": {
      const form = part.patternErrorMessage ?? `text of the form ${shown(limit)}`;
      if (form !== DICE)
        return said("wrong-form", `must be ${form}, not ${shown(value)}`, "rewrite it in that form");
      const help = "write dice like `d6` or `2d6+1`, or a whole number";
      return fault("wrong-form", trail, `${shown(value)} is not dice notation`, help);
    }
    case "required":
      return fault("missing-field", trail, "", "", { missing: absent(limit) });
    case "dependentRequired":
      return Object.keys(value).flatMap((key) => {
        const also = Object.hasOwn(limit, key) ? absent(limit[key]) : [];
        const message = `${shown(key)} also needs ${listing(also, "and")}`;
        return also.length ? fault("missing-field", [...trail, key], message, "add it", { also }) : [];
      });
    case "uniqueItems": {
      const twice = value.map(spelt).findIndex((text, n, all) => all.indexOf(text) !== n);
      const again = twice < 0 ? value.length - 1 : twice;
      return fault(
        "repeated-item",
        [...trail, again],
        `${name} lists ${shown(value[again])} twice`,
        "keep one",
      );
    }
    case "contains":
    case "maxContains": {
      const count = keyword === "contains" ? `least ${part.minContains ?? 1}` : `most ${limit}`;
      return said("out-of-range", `must have at ${count} with ${wanted(part.contains)}`, "correct the list");
    }
    case "items":
      return said("out-of-range", "has more items than its schema describes", "remove the extra ones");
  }
  const named = isMapping(value) ? mentioned(limit).filter((key) => Object.hasOwn(value, key)) : [];
  if (named.length) {
    const together = named.map((key) => `${shown(key)} ${shown(value[key])}`).join(" together with ");
    return fault(
      "not-allowed",
      [...trail, named.at(-1)],
      `${name} cannot have ${together}`,
      "remove or change it",
    );
  }
  const verdict = Object.keys(limit ?? {}).length ? `cannot be ${shown(value)}` : "is not allowed";
  return said("not-allowed", verdict, "remove or change it");
}

/** `also` has the fields that brought a rule into play. */
export function translated(breach, root) {
  const given = Object.entries(breach.deciders);
  const when = given.map(([key, value]) => `${shown(key)} is ${value === null ? "left out" : shown(value)}`);
  return [explained(breach, root)].flat().map((found) => ({
    ...found,
    message: when.length ? `${found.message} when ${when.join(" and ")}` : found.message,
    help: breach.part["x-help"] || found.help,
    also: [...(found.also ?? []), ...Object.keys(breach.deciders)],
  }));
}
