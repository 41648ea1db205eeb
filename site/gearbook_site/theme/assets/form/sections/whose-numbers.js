// The question of whose numbers these are, which decides the file.
import { controlIn, fillMenu } from "../../pages/common/inputs.js";

const fieldset = document.querySelector(".whose");
const [ofBook, ofHouse] = fieldset.querySelectorAll("[type=radio]");
const picker = fieldset.querySelector("[data-packs]");

/** The home that is answered, if any. The book is never assumed, since it speaks for its authors. */
export function answered({ book, packs }, whose) {
  return [book, ...packs].find((home) => home && home.id === whose) ?? (book ? undefined : packs[0]);
}

/** `home` is the answer so far. `choose` is given the id of another. */
export function drawWhose(kind, { book, why, packs }, home, choose) {
  const pack = home?.extends ? home : packs[0];
  const cases = [why, pack ? "house" : "no-pack"];
  for (const each of fieldset.querySelectorAll("[data-case]"))
    each.hidden = !cases.includes(each.dataset.case);
  for (const each of fieldset.querySelectorAll("cite")) each.textContent = kind.gameName;
  fieldset.querySelector("[data-pack]").textContent = pack?.name;
  for (const [radio, its] of [
    [ofBook, book],
    [ofHouse, pack],
  ]) {
    Object.assign(radio, {
      disabled: !its,
      checked: Boolean(its) && its === home,
      oninput: () => choose(its.id),
    });
  }
  picker.parentElement.hidden = packs.length < 2 || pack !== home;
  fillMenu(
    controlIn(picker, "menu", "Pack", "_pack"),
    packs,
    ({ name, optional }) => name + (optional ? " (optional)" : ""),
    (each) => each === pack,
    ({ id }) => choose(id),
  );
}
