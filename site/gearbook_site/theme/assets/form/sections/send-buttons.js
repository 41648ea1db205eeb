// The ways to send a proposal: by hand, as an issue on GitHub, or straight to `gearbook serve`.

import { copyOf, root } from "../../pages/common/page.js";
import { say, share } from "../../pages/common/toast.js";
import { asYaml } from "../draft/proposal-text.js";

/** GitHub takes 8,191 bytes, and signing in encodes an address a second time. settings.py measures the same. */
export function fits(address) {
  const encoded = encodeURIComponent(address).replace(/[!'()*]/g, "%00");
  return `${new URL(address).origin}/login?return_to=${encoded}`.length <= 8191;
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

/** Wires up sending.html, and returns its `redraw`. `current()` gives `{proposal, link, title}`, or null. */
export function offer(element, current) {
  const find = (name) => element.querySelector(`[data-${name}]`);
  const [waiting, github, box] = [find("waiting"), find("github"), element.querySelector("textarea")];
  const WAITING = waiting.textContent;
  let saving = false;
  let isLong = false;

  function redraw(words = WAITING) {
    const now = current();
    const text = now ? asYaml(now.proposal) : "";
    if (text !== box.value) {
      box.value = text;
      find("answer").replaceChildren();
    }
    waiting.hidden = Boolean(now);
    waiting.textContent = typeof words === "string" ? words : WAITING;
    for (const name of ["save", "link", "copy", "download"]) find(name).disabled = !now;
    if (github) {
      const link = (proposal) => issueLink(element.dataset.issues, now.title, proposal);
      isLong = Boolean(now) && !fits(link(text));
      github.ariaDisabled = String(!now);
      if (now) github.href = link(isLong ? "" : text);
      else github.removeAttribute("href");
    }
    const shown = { serving, published: !serving, fits: !serving && !isLong, long: !serving && isLong };
    for (const part of element.querySelectorAll("[data-if]")) part.hidden = !shown[part.dataset.if];
    return now;
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(box.value);
      say("The proposal is copied.");
    } catch {
      box.closest("details").open = true;
      box.focus();
      box.select();
      say("Copy the proposal from its box.");
    }
  }

  function download({ proposal }) {
    const href = URL.createObjectURL(new Blob([box.value], { type: "text/yaml" }));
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

  async function write({ proposal }) {
    if (saving) return;
    saving = true;
    find("save").textContent = "Saving…";
    try {
      const answer = await save(box.value);
      if (answer.page) {
        const { lead } = await import("../../pages/frame/saved-notice.js");
        element.dispatchEvent(new CustomEvent("saved", { bubbles: true, detail: { id: proposal.propose } }));
        lead(answer);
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
    copy,
    download,
    github() {
      if (isLong) copy();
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
