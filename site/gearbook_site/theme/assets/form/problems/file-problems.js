// What the form itself has to say, beside what `check` would: about the file, rather than what is in it.
import { present } from "../../engine/display/values.js";
import { fieldOf } from "../../engine/schema/shapes.js";
import { formAddress } from "../../pages/storage/drafts.js";
import { hiders } from "../draft/target-file.js";

const error = (trail, message, help, more) => ({ trail, severity: "error", message, help, ...more });

function aboutName({ kind, draft, place }, { shown }) {
  if (place.rival) {
    const { of, holds } = kind.files[place.rival];
    const link = ["Suggest a change to it", formAddress({ change: of })];
    const message = `${holds.name ?? "An entry"} has this file name already`;
    return [
      error([draft.slug ? "_slug" : "name"], message, "give another name, or another file name", { link }),
    ];
  }
  if (place.name !== "") return [];
  if (shown.name === undefined) return [error([], "`name` is missing", "", { missing: ["name"] })];
  return [
    error(
      ["name"],
      "a file cannot be named after this",
      "put a letter or a digit in it, or give a file name",
    ),
  ];
}

/** A pack that fills gaps is told of in `check`'s own words. */
function aboutPacks({ kind, asked, home, run }, made, problems) {
  const isTold = (key) => problems.some(({ rule, trail }) => rule === "hidden-by-pack" && trail[0] === key);
  return made.changed
    .filter((key) => asked.task === "change" && !isTold(key) && key !== "incomplete")
    .flatMap((key) =>
      hiders(kind, home, asked.subject, key).map(([pack, holds]) => {
        const its = key in holds && present(run, holds[key], fieldOf(made.kind.shape, key)).text.slice(0, 80);
        return {
          trail: [key],
          severity: "warning",
          message: `readers who use “${pack.name}” will not see this`,
          help: its ? `that pack has its own value, ${its}` : "that pack removes it",
          link: ["Change that too", formAddress({ change: asked.subject, whose: pack.id, at: key })],
        };
      }),
    );
}

export function objections(state) {
  const [made, { problems }] = [state.made, state.found];
  const holder = document.querySelector(".whose");
  const whose = error([], "say whose numbers these are", "", {
    holder,
    isNeeded: true,
    isQuiet: !state.isSent,
  });
  const isNameless = ({ missing, trail }) => !trail.length && missing?.includes("name");
  // An emptied field has a question of its own.
  const isAsked = ({ trail, missing }) =>
    trail.length < 2 && (trail.length ? trail : missing)?.every((key) => made.emptied.includes(key));
  return [
    ...(state.answer ? [] : [whose]),
    ...aboutName(state, made).filter((each) => !(isNameless(each) && problems.some(isNameless))),
    ...problems.filter((each) => each.rule !== "unnamed-variant" && !isAsked(each)),
    ...aboutPacks(state, made, problems),
  ];
}
