// Gives the form's verdict on the cases of `test_verdict.py`, from standard input to standard output.
import { text } from "node:stream/consumers";

const load = (name) => import(`../../site/gearbook_site/theme/assets/formulas/${name}.js`);
const [{ rulesWith }, { factsOf }, { verdict }] = await Promise.all(["../layers", "modified-card", "verdict"].map(load));
const { files, cases } = JSON.parse(await text(process.stdin));

const made = new Map();

/** `check` has all the cases at once, so their names are among those that it suggests. */
function rulesFor(pack) {
  const rules = files.map((each) => rulesWith(each, pack)).find(Boolean);
  for (const { entries, games } of [rules, ...rules.above]) {
    for (const { id, typed } of cases.filter(({ id }) => id.split("/")[0] in games)) {
      if (!typed.amends) entries[id] ??= { id, name: id, slugs: [id.split("/")[2]], fields: {}, shares: {} };
    }
  }
  return made.set(pack, rules).get(pack);
}

function judge(file) {
  const [pack] = file.id.split("/");
  const rules = made.get(pack) ?? rulesFor(pack);
  const { entry, ...said } = verdict(rules, file);
  return { ...said, stats: Object.fromEntries([...factsOf(rules, entry)].map(([key, fact]) => [key, fact.text])) };
}

console.log(JSON.stringify(cases.map(judge)));
