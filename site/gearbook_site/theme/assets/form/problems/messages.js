// Each problem beside its field, and what is left to do beside the button that sends.

import { sentence } from "../../engine/base/numbers.js";
import { same } from "../../engine/schema/shapes.js";
import { markOf } from "../../engine/views/modifiers.js";
import { copyOf, count, repeat } from "../../pages/common/page.js";
import { focusIn, form, holderFor, part } from "../controls/elements.js";
import { nameOf } from "../controls/fields.js";
import { pruned } from "../draft/values.js";

const isError = ({ severity }) => severity === "error";

/** The holder that a trail leads to, or the last on its way. Blank rows are on the page, but in no trail. */
function holderAt(trail) {
  let holder = holderFor(trail[0]);
  for (const step of holder ? trail.slice(1) : []) {
    const inner = [...(holder.querySelector(":scope > div > fieldset > .inputs")?.children ?? [])];
    const next = Array.isArray(holder.field.value)
      ? inner.filter(({ field }) => pruned(field.value) !== undefined)[step]
      : inner.find(({ dataset }) => dataset.input === nameOf([...holder.field.trail, step]));
    if (!next) break;
    holder = next;
  }
  return holder;
}

/** An edit has no control of its own, so its problem goes to the item or the field that it gives. */
function inEntry(run, trail, { kind, typed, shown }) {
  const [first, key, n, ...rest] = trail;
  if (first !== "adds" || !kind.edits.adds || !Array.isArray(shown[key]))
    return first === "adds" ? trail.slice(1) : trail;
  const mark = (item) => markOf(run, item, holderAt([key])?.field.shape ?? {});
  const place = pruned(shown[key])?.findIndex((item) => same(mark(item), mark(typed.adds[key][n])));
  return place >= 0 ? [key, place, ...rest] : [key];
}

/** One that names several missing fields is told beside each, but only of those that are done with. */
function placed(run, problem, made, isDue) {
  const trail = inEntry(run, problem.trail, made);
  if (!problem.missing) return [{ ...problem, holder: problem.holder ?? holderAt(trail) }];
  return problem.missing.map((key) => {
    const holder = holderAt([...trail, key]);
    const isLeft = trail.length > 0 && !holderAt(trail)?.contains(document.activeElement);
    const message =
      problem.missing.length > 1 && holder ? `${holder.field.title} is missing` : problem.message;
    return {
      ...problem,
      holder,
      message,
      isNeeded: true,
      isQuiet: !(isDue(trail[0] ?? key, trail.length) || isLeft),
    };
  });
}

function faultOf({ message, help, severity, link, answers, holder }, take) {
  const line = copyOf("_fault");
  const [what, how, where, buttons] = line.children;
  line.classList.add(severity);
  [what.textContent, how.textContent] = [sentence(message), sentence(help ?? "")];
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

const titleOf = (holder) => {
  const outer = holder.parentElement.closest(".field");
  const title = holder.field?.title ?? holder.querySelector("legend").textContent;
  return outer && !Array.isArray(outer.field.value) ? `${titleOf(outer)}, ${title}` : title;
};

function pointAt(button, holder) {
  button.textContent = titleOf(holder);
  button.onclick = () => focusIn(holder);
}

function drawOutstanding(told, take) {
  const needed = [...new Set(told.filter(({ isNeeded }) => isNeeded).flatMap(({ holder }) => holder ?? []))];
  const lines = told
    .filter(({ isNeeded, holder }) => !isNeeded || !holder)
    .map((problem) => {
      if (!problem.holder) return faultOf(problem, take);
      const line = copyOf("_outstanding");
      line.classList.add(problem.severity);
      pointAt(line.firstChild, problem.holder);
      line.lastChild.textContent = sentence(problem.message);
      return line;
    });
  if (needed.length) {
    lines.unshift(copyOf("_needed"));
    repeat(lines[0].lastChild, needed, pointAt);
  }
  part("outstanding").replaceChildren(...lines);
}

function progressOf(told, isChanged) {
  const numbers = [
    [
      told.filter((each) => isError(each) && !each.isNeeded && !each.isQuestion).length,
      (n) => count(n, "mistake"),
    ],
    [told.filter(({ isQuestion }) => isQuestion).length, (n) => `${n} to decide`],
    [told.filter(({ isNeeded }) => isNeeded).length, (n) => `${n} to fill in`],
    [told.filter((each) => !isError(each)).length, (n) => count(n, "warning")],
  ].flatMap(([number, words]) => (number ? words(number) : []));
  const state = told.some(isError) ? [] : [isChanged ? "Ready" : "No change yet"];
  return [...state, ...numbers].join(", ");
}

/**
 * Gives the errors, each with its `holder` if it has one. `isDue(key, depth)` says whether to speak of a missing field.
 * `take` is given the draft of the answer that is chosen to a question.
 */
export function tell(run, made, { problems, unjudged }, isDue, take) {
  const told = problems.flatMap((problem) => placed(run, problem, made, isDue));
  const loud = Map.groupBy(
    told.filter(({ isQuiet }) => !isQuiet),
    ({ holder }) => holder,
  );
  for (const element of form.querySelectorAll("[data-faults]")) {
    const its = loud.get(element.parentElement) ?? [];
    fill(
      element,
      its.map((each) => faultOf(each, take)),
    );
    const control = element.parentElement.querySelector(
      ":scope > div > :not(fieldset) :is(input, select, textarea)",
    );
    if (element.parentElement.field) control?.setAttribute("aria-invalid", its.some(isError));
  }
  drawOutstanding(told, take);
  part("unjudged").textContent = unjudged.map(sentence).join(" ");
  const progress = progressOf(told, made.changed.length > 0);
  if (part("progress").textContent !== progress) part("progress").textContent = progress;
  const order = [...form.querySelectorAll(".whose, .field")];
  return told.filter(isError).sort((a, b) => order.indexOf(a.holder) - order.indexOf(b.holder));
}
