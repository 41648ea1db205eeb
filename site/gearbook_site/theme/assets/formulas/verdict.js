// What `gearbook check` would say of one file.
import { broken } from "./breaking.js";
import { retyped } from "./modifying.js";

export function kindOf(rules, id) {
  const [pack, kind, name] = id.split("/");
  return rules.kinds[rules.games[pack]?.kinds[kind === "tables" ? `tables/${name}` : kind]];
}

/** The entry that a file is part of, and what the file now says. Nothing for a new file. */
export function fileOf(rules, id) {
  for (const entry of Object.values(rules.entries)) {
    const file = (entry.files ?? [entry]).find((each) => each.id === id);
    if (file) return { entry, typed: file.typed };
  }
}

export function verdict(rules, { id, typed }) {
  const base = rules.entries[typed.amends ?? typed.based_on];
  const blank = {
    id,
    name: "",
    slugs: [id.split("/")[2]],
    schema: kindOf(rules, id).schema,
    typed: {},
    fields: {},
  };
  const unjudged = ["Only the maintainer’s check can judge all of this entry."];
  try {
    const entry = retyped(rules, blank, { ...base?.typed, ...typed });
    const problems = broken(rules, entry).faults.map((fault) => ({
      ...fault,
      rule: "",
      trail: fault.field ? [fault.field] : [],
    }));
    return { entry, typed, problems, unjudged };
  } catch {
    return { entry: blank, typed, problems: [], unjudged };
  }
}
