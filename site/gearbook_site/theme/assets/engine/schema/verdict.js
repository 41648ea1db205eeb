// Which keywords of a JSON Schema a value breaks: the twin of `verdict.py`.
import { fractionOf } from "../base/numbers.js";
import { letters } from "../base/words.js";
import { isMapping, typeOf } from "./shapes.js";

/** A keyword or a pattern that only `gearbook check` can judge. */
export class Undecidable extends Error {}

const inlined = new WeakMap();

/** A schema as `as_json` writes it, with its `$defs` back in their places. */
function withDefinitions(json) {
  if (!inlined.has(json)) {
    const copy = structuredClone(json);
    const mend = (holder) => {
      for (const [key, inner] of Object.entries(holder)) {
        const name = typeof inner?.$ref === "string" && inner.$ref.split("/").at(-1);
        if (name && copy.$defs?.[name]) holder[key] = copy.$defs[name];
        else if (inner && typeof inner === "object") mend(inner);
      }
    };
    mend(copy);
    inlined.set(json, copy);
  }
  return inlined.get(json);
}

/** The half of a file's schema that is for a whole entry, or for a part of one; without the `unused` fields. */
export function halfOf(json, isPartial, unused) {
  const { if: _, then: partial, else: complete, ...shared } = withDefinitions(json);
  const half = { ...shared, ...(isPartial ? partial : complete) };
  const fields = Object.entries(half.properties ?? {}).filter(([key]) => !unused.includes(key));
  return { ...half, properties: Object.fromEntries(fields) };
}

function matches(pattern, text) {
  for (const flags of ["u", ""]) {
    try {
      return new RegExp(pattern, flags).test(text);
    } catch {
      // Python allows some escapes that only the older syntax does.
    }
  }
  throw new Undecidable();
}

const inOrder = (_, value) =>
  isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
const mark = (value) => JSON.stringify(value, inOrder);
const fits = (value, schema) => breaches(value, schema).next().done;
const has = (value, keys) => keys.every((key) => Object.hasOwn(value, key));

const TESTS = {
  any: {
    type: (value, types) =>
      [types].flat().some((type) => type === typeOf(value) || (type === "number" && typeof value === type)),
    const: (value, only) => mark(value) === mark(only),
    enum: (value, choices) => choices.map(mark).includes(mark(value)),
  },
  number: {
    minimum: (value, limit) => value >= limit,
    maximum: (value, limit) => value <= limit,
    exclusiveMinimum: (value, limit) => value > limit,
    exclusiveMaximum: (value, limit) => value < limit,
    multipleOf: (value, step) => fractionOf(value).over(fractionOf(step)).isWhole,
  },
  string: {
    minLength: (value, limit) => letters(value).length >= limit,
    maxLength: (value, limit) => letters(value).length <= limit,
    pattern: (value, pattern) => matches(pattern, value),
  },
  array: {
    minItems: (value, limit) => value.length >= limit,
    maxItems: (value, limit) => value.length <= limit,
    uniqueItems: (value, is) => !is || new Set(value.map(mark)).size === value.length,
  },
  object: {
    minProperties: (value, limit) => Object.keys(value).length >= limit,
    maxProperties: (value, limit) => Object.keys(value).length <= limit,
    required: has,
    dependentRequired: (value, needs) =>
      Object.entries(needs).every(([key, others]) => !has(value, [key]) || has(value, others)),
  },
};

/** The fields that a schema names, itself or in its branches. */
export function mentioned(schema) {
  if (!isMapping(schema)) return [];
  const inner = Object.entries(schema).flatMap(([keyword, each]) => {
    if (keyword === "dependentSchemas") return Object.values(each);
    return /^(allOf|anyOf|oneOf|not|if|then|else)$/.test(keyword) ? each : [];
  });
  return [...Object.keys(schema.properties ?? {}), ...(schema.required ?? []), ...inner.flatMap(mentioned)];
}

const forKey = ({ properties = {}, patternProperties = {} }, key) => [
  ...(has(properties, [key]) ? [properties[key]] : []),
  ...Object.entries(patternProperties).flatMap(([pattern, each]) => (matches(pattern, key) ? [each] : [])),
];
const dependents = (value, { dependentSchemas = {} }) =>
  Object.entries(dependentSchemas).flatMap(([key, each]) => (has(value, [key]) ? [each] : []));

/** Whether a schema, or a branch of it that holds, has something to say of a field. */
function evaluates(value, part, key) {
  if (!isMapping(part)) return false;
  if (forKey(part, key).length || "additionalProperties" in part) return true;
  const taken = [];
  if ("if" in part) taken.push(...(fits(value, part.if) ? [part.if, part.then] : [part.else]));
  const holding = [part.allOf, part.anyOf, part.oneOf].flat().filter((each) => each && fits(value, each));
  return [...holding, ...taken, ...dependents(value, part)].some(
    (each) => evaluates(value, each, key) || each?.unevaluatedProperties !== undefined,
  );
}

function* ofList(value, part, breach, below) {
  const first = part.prefixItems ?? [];
  if ("unevaluatedItems" in part) throw new Undecidable();
  if (part.items === false && value.length > first.length) yield breach("items");
  for (let n = first.length; n < value.length; n++) yield* below(n, part.items || true);
  for (const [n, schema] of first.slice(0, value.length).entries()) yield* below(n, schema);
  if (!("contains" in part)) return;
  const { length } = value.filter((item) => fits(item, part.contains));
  if (length < (part.minContains ?? 1)) yield breach("contains");
  if (length > part.maxContains) yield breach("maxContains");
}

function* ofFields(value, part, breach, below) {
  const keys = Object.keys(value);
  const others = keys.filter((key) => !forKey(part, key).length);
  for (const key of keys) {
    const schemas = others.includes(key) ? [part.additionalProperties || true] : forKey(part, key);
    for (const schema of schemas) yield* below(key, schema);
  }
  if (part.additionalProperties === false && others.length)
    yield breach("additionalProperties", { keys: others });
  const misnamed = keys.filter((key) => !fits(key, part.propertyNames));
  if (misnamed.length) yield breach("propertyNames", { keys: misnamed });
}

/**
 * Each has its `keyword`, `limit`, `part`, `value` and `trail`, and perhaps `branches` or `keys`.
 * `deciders` has the fields that an `if` around it read, with their values.
 */
export function* breaches(value, part = true, trail = [], deciders = {}) {
  const breach = (keyword, more) => ({
    keyword,
    part,
    limit: part[keyword],
    value,
    trail,
    deciders,
    ...more,
  });
  if (part === false) yield breach("not");
  if (!isMapping(part)) return;
  const here = (schema, more) => breaches(value, schema, trail, { ...more, ...deciders });
  const below = (step, schema) => breaches(value[step], schema, [...trail, step], deciders);
  const sort = typeof value === "number" ? "number" : typeOf(value);
  for (const [keyword, holds] of Object.entries({ ...TESTS.any, ...TESTS[sort] })) {
    if (keyword in part && !holds(value, part[keyword])) yield breach(keyword);
  }
  if (sort === "array") yield* ofList(value, part, breach, below);
  if (sort === "object") {
    yield* ofFields(value, part, breach, below);
    for (const schema of dependents(value, part)) yield* here(schema);
  }
  for (const schema of part.allOf ?? []) yield* here(schema);
  for (const keyword of ["anyOf", "oneOf"].filter((each) => each in part)) {
    const branches = part[keyword].map((schema) => [...here(schema)]);
    const holding = branches.filter(({ length }) => !length).length;
    if (!holding || (holding > 1 && keyword === "oneOf")) yield breach(keyword, { branches });
  }
  if ("not" in part && fits(value, part.not)) yield breach("not");
  if ("if" in part) {
    const read = sort === "object" ? mentioned(part.if).map((key) => [key, value[key]]) : [];
    yield* here(fits(value, part.if) ? part.then : part.else, Object.fromEntries(read));
  }
  if (sort === "object" && "unevaluatedProperties" in part) {
    const isRefused = (key) => !evaluates(value, part, key) && !fits(value[key], part.unevaluatedProperties);
    const keys = Object.keys(value).filter(isRefused);
    if (keys.length) yield breach("unevaluatedProperties", { keys });
  }
}
