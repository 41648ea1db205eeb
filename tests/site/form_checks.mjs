// Gives the form's problems with the cases of `test_form_checks.py`, from standard input to standard output.
import { text } from "node:stream/consumers";

const load = (name) => import(`../../site/gearbook_site/theme/assets/engine/${name}.js`);
const { asSentence } = await load("base/words");
const { cardOf } = await load("cards/cards");
const { checkFile } = await load("checks/files");
const { rulesWith } = await load("rules");

const { files, cases } = JSON.parse(await text(process.stdin));
const made = new Map();

function errorsOf([id, typed]) {
  const [pack] = id.split("/");
  if (!made.has(pack)) made.set(pack, files.map((file) => rulesWith(file, pack)).find(Boolean));
  const { entry, problems } = checkFile(made.get(pack), { id, typed });
  // The preview is drawn whatever is typed.
  cardOf(made.get(pack), entry);
  return problems
    .filter(({ severity }) => severity === "error")
    .map(({ trail, message, help }) => [trail.join("."), `${asSentence(message)} ${asSentence(help ?? "")}`.trim()]);
}

console.log(JSON.stringify(cases.map(errorsOf)));
