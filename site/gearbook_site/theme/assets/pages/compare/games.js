// Each game has a comparison of its own. This names the one in view, and offers the others.
const bar = document.querySelector("[data-games]");
const buttons = [...bar.querySelectorAll("button")];
const homes = new Map(
  buttons.flatMap(({ value, dataset }) => [value, ...JSON.parse(dataset.packs)].map((id) => [id, value])),
);

/** The game of an entry's id, also of one from a pack. Nothing if this site has no such game. */
export const gameOf = (id = "") => homes.get(id.split("/")[0]);

/** `ids` are those of all the comparisons. */
export function drawGames(shown, ids) {
  const name = buttons.find(({ value }) => value === shown)?.firstElementChild.textContent ?? "";
  document.querySelector("[data-game-name]").textContent = name;
  document.querySelector(".comparison").dataset.of = shown ?? "";
  for (const button of buttons) {
    const number = ids.filter((id) => gameOf(id) === button.value).length;
    button.lastElementChild.textContent = `(${number})`;
    button.ariaPressed = button.value === shown;
    button.hidden = !number && button.value !== shown;
  }
  bar.hidden = buttons.every(({ value, hidden }) => hidden || value === shown);
}

/** Turns the form that adds an entry to a game's kinds. */
function offerKindsOf(game) {
  const { kind } = document.querySelector(".picker").elements;
  const first = [...kind.options].find(({ value }) => gameOf(value) === game);
  if (!first || gameOf(kind.value) === game) return;
  kind.value = first.value;
  kind.dispatchEvent(new Event("change"));
}

export function watchGames(turnTo) {
  for (const button of buttons) {
    button.addEventListener("click", () => {
      turnTo(button.value);
      offerKindsOf(button.value);
    });
  }
}
