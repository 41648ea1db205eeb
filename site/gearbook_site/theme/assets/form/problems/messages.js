// Each problem beside its field, and what is left to do beside the button that sends.
import { asSentence } from "../../engine/base/words.js";
import { markOf } from "../../engine/model/edits.js";
import { same } from "../../engine/schema/shapes.js";
import { copyOf, count, repeat } from "../../pages/common/page.js";
import { focusIn, form, holderFor, inputName, part } from "../controls/elements.js";
import { pruned } from "../draft/values.js";

const isError = ({ severity }) => severity === "error";

/** The holder that a trail leads to, or the last on its way. Blank rows are on the page, but in no trail. */
function holderAt([key, ...steps]) {
  let holder = holderFor(key);
  if (!holder) return undefined;
  for (const step of steps) {
    const inner = [...(holder.querySelector(":scope > div > fieldset > .inputs")?.children ?? [])];
    const next = Array.isArray(holder.field.value)
      ? inner.filter(({ field }) => pruned(field.value) !== undefined)[step]
      : inner.find(({ dataset }) => dataset.input === inputName([...holder.field.trail, step]));
    if (!next) break;
    holder = next;
  }
  return holder;
}

/** An edit has no control of its own, so its problem goes to the item or the field that it gives. */
function inEntry(run, trail, { kind, typed, shown }) {
  const [first, key, n, ...rest] = trail;
  if (first !== "adds") return trail;
  if (!kind.edits.adds || !Array.isArray(shown[key])) return trail.slice(1);
  const mark = (item) => markOf(run, item, holderAt([key])?.field.shape ?? {});
  const place = pruned(shown[key])?.findIndex((item) => same(mark(item), mark(typed.adds[key][n])));
  return place >= 0 ? [key, place, ...rest] : [key];
}

/** How to say that a required value is not known. */
function ifUnknown() {
  const holder = holderFor("incomplete");
  if (!holder) return "";
  const fold = holder.closest("details")?.querySelector("summary").textContent;
  const where = fold ? `, under “${fold}”` : "";
  return `if it is not known, set “${holder.field.title}” to Yes${where}`;
}

/** With its `holder`. A missing field `isQuiet` until the person is done with it. */
function placed(run, problem, made, isDue) {
  const trail = inEntry(run, problem.trail, made);
  const holder = problem.holder ?? holderAt(trail);
  if (!problem.isMissing) return { ...problem, holder };
  const outer = trail.slice(0, -1);
  const isLeft = outer.length > 0 && !holderAt(outer)?.contains(document.activeElement);
  const mayBeUnknown = !outer.length && !made.kind.formulas && trail[0] !== "name";
  const help = [problem.help, mayBeUnknown ? ifUnknown() : ""].filter(Boolean).map(asSentence).join(" ");
  return { ...problem, holder, help, isNeeded: true, isQuiet: !(isDue(trail[0], outer.length) || isLeft) };
}

function lineOf({ message, help, severity, link, answers, holder }, take) {
  const line = copyOf("_fault");
  const [what, how, where, buttons] = line.children;
  line.classList.add(severity);
  [what.textContent, how.textContent] = [asSentence(message), asSentence(help ?? "")];
  if (link) [where.textContent, where.href] = link;
  else where.remove();
  if (!answers) buttons.remove();
  else {
    repeat(buttons.firstChild, answers, (button, [words, draft]) => {
      button.textContent = words;
      button.onclick = () => {
        take(draft);
        if (holder?.isConnected) focusIn(holder);
      };
    });
  }
  return line;
}

/** What is told already is left alone, or a screen reader would say it again at each key. */
function fill(element, lines) {
  const text = (nodes) => [...nodes].map((node) => node.textContent).join("\n");
  if (text(element.children) !== text(lines)) return element.replaceChildren(...lines);
  const buttons = lines.flatMap((line) => [...line.querySelectorAll("button")]);
  for (const [n, button] of element.querySelectorAll("button").entries()) button.onclick = buttons[n].onclick;
}

const fullTitle = (holder) => {
  const outer = holder.parentElement.closest(".field");
  const title = holder.field?.title ?? holder.querySelector("legend").textContent;
  return outer && !Array.isArray(outer.field.value) ? `${fullTitle(outer)}, ${title}` : title;
};

function pointAt(button, holder) {
  button.textContent = fullTitle(holder);
  button.onclick = () => focusIn(holder);
}

function drawOutstanding(told, take) {
  const needed = [...new Set(told.filter(({ isNeeded }) => isNeeded).flatMap(({ holder }) => holder ?? []))];
  const lines = told
    .filter(({ isNeeded, holder }) => !isNeeded || !holder)
    .map((problem) => {
      if (!problem.holder) return lineOf(problem, take);
      const line = copyOf("_outstanding");
      line.classList.add(problem.severity);
      pointAt(line.firstChild, problem.holder);
      const { message, help, severity } = problem;
      line.lastChild.textContent = (severity === "remark" ? [message, help] : [message])
        .map(asSentence)
        .join(" ");
      return line;
    });
  if (needed.length) {
    lines.unshift(copyOf("_needed"));
    repeat(lines[0].lastChild, needed, pointAt);
  }
  part("outstanding").replaceChildren(...lines);
}

function progressOf(told, isChanged) {
  const howMany = (test) => told.filter(test).length;
  const mistakes = howMany((each) => isError(each) && !each.isNeeded && !each.isQuestion);
  const [undecided, unfilled] = [howMany((each) => each.isQuestion), howMany((each) => each.isNeeded)];
  const warnings = howMany(({ severity }) => severity === "warning");
  const words = [];
  if (!told.some(isError)) words.push(isChanged ? "Ready" : "No change yet");
  if (mistakes) words.push(count(mistakes, "mistake"));
  if (undecided) words.push(`${undecided} to decide`);
  if (unfilled) words.push(`${unfilled} to fill in`);
  if (warnings) words.push(count(warnings, "warning"));
  return words.join(", ");
}

/**
 * Gives the errors, each with its `holder` if it has one. `isDue(key, depth)` says whether to speak of a missing field.
 * `take` is given the draft of the answer that is chosen to a question.
 */
export function drawProblems(run, made, problems, isDue, take) {
  const told = problems.map((problem) => placed(run, problem, made, isDue));
  const loud = Map.groupBy(
    told.filter(({ isQuiet }) => !isQuiet),
    ({ holder }) => holder,
  );
  for (const element of form.querySelectorAll("[data-faults]")) {
    const its = loud.get(element.parentElement) ?? [];
    fill(
      element,
      its.map((each) => lineOf(each, take)),
    );
    const control = element.parentElement.querySelector(
      ":scope > div > :not(fieldset) :is(input, select, textarea)",
    );
    if (element.parentElement.field) control?.setAttribute("aria-invalid", its.some(isError));
  }
  drawOutstanding(told, take);
  const progress = progressOf(told, made.changed.length > 0);
  if (part("progress").textContent !== progress) part("progress").textContent = progress;
  const order = [...form.querySelectorAll(".whose, .pictured, .field")];
  return told.filter(isError).sort((a, b) => order.indexOf(a.holder) - order.indexOf(b.holder));
}
