// Chooses the largest type at which the reference sheet prints on one page, or else on two.
// Price lists that would make it smaller than 8 pt go on to further pages instead.
import "./print-button.js";

const [sheet, lists] = document.querySelectorAll(".sheet");
// The width of A4, the narrower paper, and the height of Letter, the shorter, less room for awkward breaks.
const [COLUMN, WIDTH, PAGE] = ["93mm", "192mm", 228 * (96 / 25.4)];

/** How many pages it fills at a size. */
function pagesAt(size, part, width, columns) {
  const trial = part.cloneNode(true);
  const fontSize = `${size}pt`;
  Object.assign(trial.style, { position: "fixed", visibility: "hidden", columns: "auto", width, fontSize });
  // As print.css sets them.
  for (const table of trial.querySelectorAll(".many")) table.style.fontSize = `${Math.min(size, 7.5)}pt`;
  for (const cell of trial.querySelectorAll(".prices :is(th, td)")) cell.style.minWidth = 0;
  document.body.append(trial);
  const wide = [...trial.querySelectorAll("table")].some((table) => table.offsetWidth > trial.offsetWidth);
  const pages = wide ? Number.POSITIVE_INFINITY : trial.offsetHeight / columns / PAGE;
  trial.remove();
  return pages;
}

function fit() {
  const rules = (size) => pagesAt(size, sheet, COLUMN, 2);
  const prices = (size) => pagesAt(size, lists, WIDTH, 1);
  const whole = (pages) => (size) => rules(size) + prices(size) <= pages;
  const size =
    [12, 11, 10, 9, 8.5, 8].find(whole(1)) ??
    [10, 9.5, 9, 8.5, 8].find(whole(2)) ??
    [8, 7.5, 7, 6.5].find((each) => rules(each) <= 2) ??
    6;
  sheet.parentElement.style.setProperty("--printed-size", `${size}pt`);
  const narrowEnough = [7.5, 7, 6.5].find((each) => Number.isFinite(prices(each))) ?? 6;
  lists.style.setProperty("--prices-size", `${narrowEnough}pt`);
}

addEventListener("beforeprint", fit);
document.querySelector("[data-lists]")?.addEventListener("change", ({ target }) => {
  lists.hidden = !target.checked;
});
