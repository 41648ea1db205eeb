// From an entry's files to the entry: the twin of `resolving.py` and `merging.py`.

import { splitReference } from "../base/amounts.js";
import { fault, listing, shown, spelt, suggestion } from "../base/words.js";
import { Misfire } from "../formulas/values.js";
import { find, suggest } from "../model/entry-index.js";
import { fieldOf, isMapping, keysOf, same } from "../schema/shapes.js";
import { added, applied, markOf, objection, retyped, runOn, without } from "./modifiers.js";

/** The keys of a file that are edits. Where any field may be, only their place and form say so. */
export function editsOf({ edits, shape }, typed) {
  const inherits = "amends" in typed || "based_on" in typed;
  const forms = {
    with: (raw) => Array.isArray(raw) && raw.every((each) => typeof each === "string"),
    removes: (raw) => Array.isArray(raw) && raw.every((each) => typeof each === "string" || isMapping(each)),
    adds: (raw) => isMapping(raw) && Object.values(raw).every((each) => each && typeof each === "object"),
    withdrawn: (raw) => "amends" in typed && typeof raw === "boolean",
  };
  return Object.keys(edits).filter(
    (key) => key in typed && (shape.closed || (inherits && forms[key](typed[key]))),
  );
}

/** `price`, `traits.heavy` or `rows: {size: small}`, as a field and perhaps the mark of one item. */
function removal(run, shape, given, typed) {
  if (isMapping(given)) {
    const [first, ...rest] = Object.entries(given);
    const keyed = shape.fields.find(([, { key = [] }]) => same(key.toSorted(), Object.keys(given).sort()));
    const [key, item] = !rest.length && isMapping(first?.[1]) ? first : [keyed?.[0] ?? spelt(given), given];
    return [key, markOf(run, item, fieldOf(shape, key)) ?? spelt(item)];
  }
  const [, key, name] = /^([^.]*)\.(.*)$/s.exec(given) ?? [];
  if (!key || keysOf(shape).includes(given) || Object.hasOwn(typed, given)) return [given];
  const field = fieldOf(shape, key);
  if (field.types?.includes("object") || isMapping(typed[key])) return [key, name];
  return [key, markOf(run, field.key ? { [field.key[0]]: name } : name, field)];
}

function howToRemove(shape, typed, given, [key, mark]) {
  const namesIn = (key) => {
    const [column] = fieldOf(shape, key).key ?? [];
    const items = Array.isArray(typed[key])
      ? typed[key].map((item) => (column && isMapping(item) ? item[column] : item))
      : [];
    return items.flatMap((item) => (typeof item === "string" ? `${key}.${splitReference(item)[0]}` : []));
  };
  if (!mark || typeof typed[key] !== "object" || !Object.keys(typed[key] ?? {}).length) {
    const keys = Object.keys(typed).filter((each) => each !== "name" && each !== "based_on");
    return suggestion(spelt(given), [...keys, ...keys.flatMap(namesIn)], "it has");
  }
  const columns = (fieldOf(shape, key).key ?? []).map((column) => `${column}: …`);
  if (columns.length > 1) return `name the row by its key, as in \`${key}: {${columns.join(", ")}}\``;
  if (namesIn(key).length) return `it has ${listing(namesIn(key), "and")}`;
  return `give the whole of ${shown(key)}, or give it an \`x-key\` in its schema`;
}

/** An entry while it is put together. `steps` has each file or modifier, with the fields before and after it. */
class Merging {
  faults = [];
  steps = [];

  constructor(rules, entry) {
    Object.assign(this, {
      rules,
      entry,
      kind: rules.kinds[entry.schema],
      removed: [...(entry.base?.removed ?? [])],
    });
  }

  become(entry, step) {
    this.steps.push({ ...step, before: this.entry.typed, after: entry.typed });
    this.entry = entry;
  }

  modify(file) {
    const { rules } = this;
    const [game] = file.id.split("/");
    for (const [n, text] of file.typed.with.entries()) {
      const [name, value] = splitReference(text);
      const named = find(rules, game, ["modifiers"], name);
      const modifier = rules.modifiers.all.find(({ id }) => id === named?.id);
      const [message, help] = rules.withdrawn[named?.id]
        ? [`${shown(name)} is withdrawn`, () => "take it off this list"]
        : [`there is no modifier ${shown(name)}`, () => suggest(rules, game, ["modifiers"], name)];
      const objected = modifier
        ? objection(rules, this.entry, modifier, value ?? "")
        : { rule: rules.withdrawn[named?.id] ? "still-needed" : "unknown-reference", message, help: help() };
      if (objected) {
        this.faults.push(fault(objected.rule, ["with", n], objected.message, objected.help, { file }));
        this.entry = { ...this.entry, faulty: [...this.entry.faulty, "with"] };
        return;
      }
      const { becomes, removes } = modifier.edits[this.entry.schema];
      this.become(applied(rules, this.entry, modifier, value), {
        file,
        modifier,
        sets: Object.keys(becomes),
      });
      this.removed.push(...removes, ...this.entry.unknown.map((key) => [key]));
    }
  }

  remove(file, typed) {
    const [run, { shape }] = [runOn(this.rules, this.entry), this.kind];
    for (const [n, given] of file.typed.removes.entries()) {
      const path = removal(run, shape, given, typed);
      const [key, mark] = path;
      const left = mark && without(run, typed[key], mark, fieldOf(shape, key));
      if (Object.hasOwn(typed, key) && !mark) delete typed[key];
      else if (mark && !same(left, typed[key])) typed[key] = left;
      else if (!this.removed.some((each) => same(each, path) || same(each, [key]))) {
        const [message, help] = [
          `there is no ${shown(given)} to remove`,
          howToRemove(shape, typed, given, path),
        ];
        this.faults.push(fault("nothing-to-remove", ["removes", n], message, help, { file }));
        continue;
      }
      this.removed.push(path);
    }
  }

  lay(file) {
    const edits = editsOf(this.kind, file.typed);
    try {
      if (edits.includes("with") && (this.entry.base || this.steps.length)) this.modify(file);
    } catch (error) {
      if (!(error instanceof Misfire || error instanceof RangeError)) throw error;
      this.entry = { ...this.entry, faulty: [...this.entry.faulty, "with"], misfired: true };
    }
    const [run, typed] = [runOn(this.rules, this.entry), { ...this.entry.typed }];
    if (edits.includes("removes")) this.remove(file, typed);
    const sets = Object.keys(file.typed).filter((key) => !edits.includes(key) && key !== "amends");
    for (const key of sets) typed[key] = file.typed[key];
    const faulty = [...this.entry.faulty.filter((key) => !sets.includes(key)), ...(file.faulty ?? [])];
    for (const [key, items] of Object.entries(edits.includes("adds") ? file.typed.adds : {})) {
      typed[key] = added(run, typed[key], items, fieldOf(this.kind.shape, key));
    }
    for (const key of faulty) delete typed[key];
    this.become(retyped(this.rules, { ...this.entry, faulty }, typed), { file, sets });
  }

  /** The step that gave the value at a trail. None for what is inherited. */
  origin([key, place]) {
    const item = this.entry.typed[key]?.[place];
    return this.steps.findLast(({ sets, before, after }) => {
      if (sets.includes(key) || same(before[key], after[key])) return sets.includes(key);
      return (
        typeof item === "undefined" || !Object.values(before[key] ?? {}).some((each) => same(each, item))
      );
    });
  }
}

/** The entry that a file is based on, or else a fault. */
function baseOf(rules, id, { id: fileId, typed: { based_on: name } }) {
  const [game, kind] = fileId.split("/");
  const base = find(rules, game, [kind], name, id) ?? find(rules, game, [kind], name);
  const { lineage, kinds } = rules.games[game];
  const key = kind === "tables" ? `tables/${id.split("/")[2]}` : kind;
  if (!base || !lineage.includes(base.id.split("/")[0]) || base.schema !== kinds[key]) {
    const message = `there is no ${shown(name)} among this game's ${kind} to be based on`;
    return [null, fault("unknown-reference", ["based_on"], message, suggest(rules, game, [kind], name))];
  }
  const chain = [id];
  for (
    let each = base;
    each && !chain.slice(1).includes(each.id);
    each = rules.entries[each.fields.based_on?.entry]
  ) {
    if (each.id === id) {
      const names = [...chain.slice(0, 10), id].map((link) => link.split("/")[2]).join(" → ");
      const help = "let one of them stand on its own";
      return [null, fault("circular-reference", ["based_on"], `this is based on itself: ${names}`, help)];
    }
    chain.push(each.id);
  }
  return [base];
}

/** `blank` has the entry's `files`: its own, and then its amendments. It `isWhole` unless its base is lacking. */
export function resolved(rules, blank) {
  const setter = blank.files.findLast(({ typed }) => "based_on" in typed);
  const [base, lack] = setter ? baseOf(rules, blank.id, setter) : [];
  const { formerly, also_called, ...inherited } = base?.typed ?? {};
  if (also_called && !rules.kinds[blank.schema].unshown.includes("also_called"))
    Object.assign(inherited, { also_called });
  const fields = base ? { based_on: { entry: base.id } } : {};
  const merging = new Merging(rules, retyped(rules, { ...blank, base, fields, has: base?.has }, inherited));
  for (const file of blank.files) merging.lay(file);
  const isWhole = !lack && !merging.entry.faulty.includes("based_on");
  if (!isWhole) merging.faults = lack ? [{ ...lack, file: setter }] : [];
  else if (base && !merging.origin(["name"]) && !merging.entry.faulty.includes("name")) {
    const message = `this variant has no \`name\`, so it is called ${shown(base.name)} too`;
    merging.faults.push(
      fault("unnamed-variant", [], message, "give it a name of its own", { file: blank.files[0] }),
    );
  }
  return Object.assign(merging, { isWhole });
}
