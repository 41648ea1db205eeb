// Problems with the file that a draft is for, rather than with what is in it; and all of a draft's problems together.
import { shortened } from "../../engine/base/words.js";
import { errorAt } from "../../engine/checks/fields.js";
import { present } from "../../engine/display/values.js";
import { fieldOf, same } from "../../engine/schema/shapes.js";
import { formAddress } from "../../pages/storage/drafts.js";
import { hiders, standIns } from "../draft/target-file.js";

function aboutName({ kind, draft, place, made }) {
  if (place.rival) {
    const { of, holds } = kind.files[place.rival];
    const message = `${holds.name ?? "An entry"} has this file name already`;
    const problem = errorAt(
      [draft.slug ? "_slug" : "name"],
      message,
      "give another name, or another file name",
    );
    return [{ ...problem, link: ["Suggest a change to it", formAddress({ change: of })] }];
  }
  if (place.name !== "") return [];
  if (made.shown.name === undefined) return [{ ...errorAt(["name"], "Name is needed"), isMissing: true }];
  return [
    errorAt(
      ["name"],
      "a file cannot be named after this",
      "put a letter or a digit in it, or give a file name",
    ),
  ];
}

function aboutPacks({ kind, asked, home, run, made, draft }) {
  if (asked.task !== "change") return [];
  const wordsFor = (holds, key) =>
    shortened(present(run, holds[key], fieldOf(made.kind.shape, key)).text, 80);
  const hidden = (key, [pack, holds]) => ({
    trail: [key],
    severity: "warning",
    message: `readers who use “${pack.name}” will not see this`,
    help: key in holds ? `that pack has its own value, ${wordsFor(holds, key)}` : "that pack removes it",
    link: ["Change that too", formAddress({ change: asked.subject, whose: pack.id, at: key })],
  });
  function fateOf(key, holds) {
    if (!(key in holds))
      return `it adds ${wordsFor(holds.adds, key)}, and goes on adding what you do not give here`;
    if (asked.subject.split("/")[1] === "tables")
      return "what you give here is taken out of that pack, and the rest stays";
    return `its ${wordsFor(holds, key)} is deleted when your change is taken in, so that every reader sees yours`;
  }
  const standIn = (key, [pack, holds]) => ({
    trail: [key],
    severity: "remark",
    message: `“${pack.name}” has a stand-in for this`,
    help: fateOf(key, holds),
  });
  return made.changed
    .filter((key) => key !== "incomplete")
    .flatMap((key) => {
      const isEmptied = draft.values[key] === null;
      const given = isEmptied ? [] : standIns(kind, home, asked.subject, key);
      return [
        ...hiders(kind, home, asked.subject, key, isEmptied).map((each) => hidden(key, each)),
        ...given.map((each) => standIn(key, each)),
      ];
    });
}

function aboutGaps({ made }) {
  return made.excused.slice(0, 1).map(({ message }) => ({
    trail: ["incomplete"],
    severity: "remark",
    message: "it stays on the Wanted page",
    help: message,
  }));
}

function aboutWhose({ answer, isSent }) {
  if (answer) return [];
  const holder = document.querySelector(".whose");
  return [{ ...errorAt([], "say whose numbers these are"), holder, isNeeded: true, isQuiet: !isSent }];
}

/** `state` has what `editor.js` has opened and worked out. */
export function draftProblems(state) {
  const ofName = aboutName(state);
  // An emptied field has a question of its own.
  const isAsked = ({ trail }) => trail.length === 1 && state.made.emptied.includes(trail[0]);
  const isSaid = ({ trail, isMissing }) =>
    isMissing && ofName.some((each) => each.isMissing && same(each.trail, trail));
  const ofFields = state.found.problems.filter((problem) => !isAsked(problem) && !isSaid(problem));
  return [...aboutWhose(state), ...ofName, ...ofFields, ...aboutPacks(state), ...aboutGaps(state)];
}
