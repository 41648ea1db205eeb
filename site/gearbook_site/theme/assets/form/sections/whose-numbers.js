// The question of whose numbers these are, which decides the file.
import { HOUSE } from "../../engine/cards/marks.js";
import { controlIn, fillMenu } from "../../pages/common/inputs.js";

const fieldset = document.querySelector(".whose");
const [ofBook, ofEdition, ofHouse] = fieldset.querySelectorAll("[type=radio]");
const picker = fieldset.querySelector("[data-packs]");

const isHouse = ({ mark }) => mark === HOUSE;

/** The home that is answered, if any. One that speaks for the authors is assumed only where there is no other. */
export function answered({ book, packs }, whose) {
  const hasChoice = book || (packs.length > 1 && !packs.every(isHouse));
  return [book, ...packs].find((home) => home && home.id === whose) ?? (hasChoice ? undefined : packs[0]);
}

/** `home` is the answer so far. `choose` is given the id of another. */
export function drawWhose(kind, { book, why, packs }, home, choose) {
  const [houses, editions] = [packs.filter(isHouse), packs.filter((each) => !isHouse(each))];
  const [pack, edition] = [houses, editions].map((some) => (some.includes(home) ? home : some[0]));
  fieldset.querySelector("[data-edition]").textContent = edition?.name;
  ofEdition.parentElement.hidden = !edition;
  ofHouse.parentElement.hidden = Boolean(edition && !pack);
  const cases = [why, pack ? "house" : "no-pack"];
  for (const each of fieldset.querySelectorAll("[data-case]"))
    each.hidden = !cases.includes(each.dataset.case);
  for (const each of fieldset.querySelectorAll("cite")) each.textContent = kind.gameName;
  fieldset.querySelector("[data-pack]").textContent = pack?.name;
  for (const [radio, its] of [
    [ofBook, book],
    [ofEdition, edition],
    [ofHouse, pack],
  ]) {
    Object.assign(radio, {
      disabled: !its,
      checked: Boolean(its) && its === home,
      oninput: () => choose(its.id),
    });
  }
  const offered = editions.includes(home) ? editions : houses;
  picker.parentElement.hidden = offered.length < 2 || !offered.includes(home);
  fillMenu(
    controlIn(picker, "menu", "Pack", "_pack"),
    offered,
    ({ name, optional }) => name + (optional ? " (optional)" : ""),
    (each) => each === home,
    ({ id }) => choose(id),
  );
}
