// The ways to send a proposal: by hand, as an issue on GitHub, or straight to `gearbook serve`.

import { copyOf, root } from "../../pages/common/page.js";
import { say, share } from "../../pages/common/toast.js";
import { asYaml } from "../draft/proposal-text.js";

/** GitHub takes 8,191 bytes, and signing in encodes an address a second time. settings.py measures the same. */
export function fits(address) {
  const encoded = encodeURIComponent(address).replace(/[!'()*]/g, "%00");
  return `${new URL(address).origin}/login?return_to=${encoded}`.length <= 8191;
}

/** An issue takes 65,536 characters, so only a very small picture goes into one. */
const MOST_IN_ISSUE = 65_000;

/** The text for an issue, which is empty if the picture is the only change and is too large. */
function forIssue({ proposal, plain }) {
  const whole = proposal.picture?.length < MOST_IN_ISSUE && asYaml(proposal);
  if (whole && whole.length < MOST_IN_ISSUE) return { text: whole, hasPicture: true };
  return { text: plain ? asYaml(plain) : "", hasPicture: false };
}

function issueLink(issues, title, proposal) {
  const fields = { template: "proposal.yml", title: [...title].slice(0, 120).join("") };
  return `${issues}?${new URLSearchParams(proposal ? { ...fields, proposal } : fields)}`;
}

/** `gearbook serve` adds this script to its pages. */
const serving = Boolean(document.querySelector('script[src$="/saved-notice.js"]'));

/** The token is asked for each time, so it is in no page that could be kept, and a restart does no harm. */
async function save(text) {
  const address = new URL("_save", root);
  const given = await (await fetch(address, { cache: "no-store" })).json();
  if (!given.token) return given;
  const headers = { "Gearbook-Token": given.token };
  return (await fetch(address, { method: "POST", headers, body: text })).json();
}

/**
 * Wires up sending.html, and returns its `redraw`. `current()` gives `{proposal, plain, link, title, choice}`, or null.
 * `plain` is the proposal without any picture, and is null if that is all that it has.
 */
export function offer(element, current) {
  const find = (name) => element.querySelector(`[data-${name}]`);
  const [waiting, github, box] = [find("waiting"), find("github"), element.querySelector("textarea")];
  const WAITING = waiting.textContent;
  let saving = false;
  let isLong = false;

  function redraw(words = WAITING) {
    const now = current();
    const text = now?.plain ? asYaml(now.plain) : "";
    if (text !== box.value) {
      box.value = text;
      find("answer").replaceChildren();
    }
    waiting.hidden = Boolean(now);
    waiting.textContent = typeof words === "string" ? words : WAITING;
    for (const name of ["save", "download"]) find(name).disabled = !now;
    for (const name of ["link", "copy"]) find(name).disabled = !text;
    const picture = Boolean(now?.proposal.picture);
    const issue = github && now ? forIssue(now) : { text: "" };
    const mustDownload = picture && !serving && !issue.hasPicture;
    find("download").classList.toggle("main", mustDownload);
    if (github) {
      const link = (proposal) => issueLink(element.dataset.issues, now.title, proposal);
      isLong = Boolean(issue.text) && !fits(link(issue.text));
      github.ariaDisabled = String(!issue.text);
      github.classList.toggle("main", !mustDownload);
      if (issue.text) github.href = link(isLong ? "" : issue.text);
      else github.removeAttribute("href");
    }
    const shown = {
      serving,
      published: !serving,
      fits: !serving && !isLong && !mustDownload,
      long: !serving && isLong,
      picture,
      noIssue: mustDownload,
    };
    for (const part of element.querySelectorAll("[data-if]")) part.hidden = !shown[part.dataset.if];
    return now;
  }

  async function copy(text, lacksPicture) {
    try {
      await navigator.clipboard.writeText(text);
      say(lacksPicture ? "The proposal is copied, without its picture." : "The proposal is copied.");
    } catch {
      box.value = text;
      box.closest("details").open = true;
      box.focus();
      box.select();
      say("Copy the proposal from its box.");
    }
  }

  function download({ proposal }) {
    const href = URL.createObjectURL(new Blob([asYaml(proposal)], { type: "text/yaml" }));
    const name = `${proposal.propose.split("/").pop()}.proposal.yaml`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function refuse(said, problems = []) {
    const lines = [{ message: said }, ...problems].map(({ file, message, help, severity }) => {
      const line = copyOf("_refusal");
      line.classList.toggle("warning", severity === "warning");
      line.firstElementChild.textContent = file && file !== "proposal" ? `${file}: ${message}` : message;
      line.lastElementChild.textContent = help ? `Help: ${help}` : "";
      return line;
    });
    find("answer").replaceChildren(...lines);
  }

  async function write({ proposal, choice }) {
    if (saving) return;
    saving = true;
    find("save").textContent = "Saving…";
    try {
      const answer = await save(asYaml(proposal));
      if (answer.page) {
        const { lead } = await import("../../pages/frame/saved-notice.js");
        element.dispatchEvent(new Event("saved", { bubbles: true }));
        lead(answer, choice);
      } else refuse(answer.said, answer.problems);
    } catch {
      refuse("It could not be saved. Is gearbook serve still running? What you typed is kept here.");
    }
    saving = false;
    find("save").textContent = "Save";
  }

  const actions = {
    save: write,
    link: ({ link }) => share(link),
    copy: ({ proposal }) => copy(box.value, Boolean(proposal.picture)),
    download,
    github(now) {
      const { text, hasPicture } = forIssue(now);
      if (isLong) copy(text, Boolean(now.proposal.picture) && !hasPicture);
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    find(name)?.addEventListener("click", (event) => {
      const now = redraw();
      if (now) action(now);
      else event.preventDefault();
    });
  }
  redraw();
  return redraw;
}
