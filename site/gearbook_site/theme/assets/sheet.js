// Chooses the largest type at which the reference sheet prints on one page, or else on two.
const sheet = document.querySelector(".sheet");
// A column of A4, the narrower paper, and the height of Letter, the shorter, less room for awkward breaks.
const COLUMN = "93mm";
const PAGE = 2 * 228 * (96 / 25.4);

function fit() {
  const trial = sheet.cloneNode(true);
  Object.assign(trial.style, { position: "fixed", visibility: "hidden", columns: "auto", width: COLUMN });
  document.body.append(trial);
  const fits = (pages) => (size) => {
    trial.style.fontSize = `${size}pt`;
    const wide = [...trial.querySelectorAll("table")].some((table) => table.offsetWidth > trial.offsetWidth);
    return !wide && trial.offsetHeight <= pages * PAGE;
  };
  const size = [12, 11, 10, 9, 8.5, 8].find(fits(1)) ?? [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5].find(fits(2)) ?? 6;
  trial.remove();
  sheet.style.setProperty("--printed-size", `${size}pt`);
}

addEventListener("beforeprint", fit);
document.querySelector("[data-print]").addEventListener("click", () => print());
