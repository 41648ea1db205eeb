// The part of the form in which a picture is chosen, and taken away.
import { root } from "../../pages/common/page.js";
import { button, say } from "../../pages/common/toast.js";
import { part } from "../controls/elements.js";
import {
  isPictureName,
  picturesOf,
  withoutPicture,
  withPicture,
  withPictureCleared,
} from "../draft/pictures.js";

const pictureSection = part("picture");
const find = (name) => pictureSection.querySelector(`[data-${name}]`);
const thumbnail = Object.assign(new Image(), { className: "picture", alt: "The entry’s picture" });
/** What was last drawn. Reading a file takes a while, and the draft goes on meanwhile. */
let latest = null;
let turn = 0;

/** An image that stays as it is does not flicker as one types. */
export function drawImage(image, { file, size: [width, height] }) {
  if (image.file === file) return;
  Object.assign(image, { file, width, height, src: new URL(file, root) });
  image.style.setProperty("--width", `${width}px`);
  image.style.setProperty("--ratio", width / height);
}

function tell(words, isFault = false) {
  Object.assign(find("said"), { textContent: words, className: isFault ? "fault" : "note" });
}

async function take(file) {
  const mine = ++turn;
  const name = `“${file.name.slice(0, 80)}”`;
  tell(`Reading ${name}…`);
  let encoding = null;
  try {
    encoding = await import("../picture/encoding.js");
    const picture = await encoding.pictureFrom(file);
    if (mine !== turn) return;
    const { opened, draft, become } = latest;
    become(withPicture(draft, { ...picture, seen: picturesOf(opened.kind, opened.asked.subject) }));
    tell(`${name} is the picture. Where and when it was taken is left out.`);
  } catch (error) {
    const isExplained = encoding && error instanceof encoding.Unusable;
    if (mine === turn) tell(`${name} ${isExplained ? error.message : "could not be read."}`, true);
  }
}

function remove() {
  const { draft, ground, become } = latest;
  const undo = button("Undo", () => {
    become(draft);
    say("The picture is back.");
  });
  turn++;
  tell("");
  become(draft.picture ? withoutPicture(draft) : withPictureCleared(draft, ground));
  find("choose-file").focus();
  say("The picture is taken away.", undo);
  // Undo would also take back all that is typed from here on.
  addEventListener("input", () => undo.remove(), { once: true });
}

for (const [name, input] of [
  ["choose-file", find("from-file")],
  ["take-photo", find("from-camera")],
]) {
  find(name).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (file) await take(file);
    // Or choosing the same file again would be no change.
    input.value = "";
  });
}
find("remove-picture").addEventListener("click", remove);

/** `state` is `{opened, draft, made, ground, become}`, and `shown` is as `shownPicture` gives it. */
export function drawPicture(state, shown) {
  if (latest?.draft.picture && !state.draft.picture) tell("");
  latest = state;
  const { kind, shown: fields } = state.made;
  const hasRoom = kind.common.includes("image") || !kind.shape.closed;
  const isStat = fields.image !== undefined && !kind.common.includes("image") && !isPictureName(fields.image);
  pictureSection.hidden = kind.formulas || !hasRoom || isStat;
  // Once the entry's own is taken away, any that shows is another file's.
  find("remove-picture").hidden = !shown || state.draft.values.image === null;
  if (shown) drawImage(find("thumbnail").appendChild(thumbnail), shown);
  else thumbnail.remove();
  find("choose-file").textContent = shown ? "Choose another picture" : "Choose a picture";
}
