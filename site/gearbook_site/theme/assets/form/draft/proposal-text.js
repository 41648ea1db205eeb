// A proposal as the YAML that `gearbook apply` reads back exactly. Each field is one line, so no text can end a code fence.
const PLAIN = /^\p{L}[\p{L}\p{N}_/-]*( [\p{L}\p{N}][\p{L}\p{N}_/-]*)*( \([\w/]+\))?$/u;
const WORD = /^(y|n|yes|no|on|off|true|false|null)$/i;
/** What cannot be seen, or would not survive a chat. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\ufffc\ufffd]/gu;

const escaped = (character) => {
  const code = character.codePointAt(0).toString(16).toUpperCase();
  return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
};

function quoted(text) {
  return (
    JSON.stringify(text)
      .replace(UNSEEN, escaped)
      // `check` takes `C:\n` for a Windows path.
      .replace(/([A-Z]:)\\([nt])/g, (_, drive, letter) => drive + escaped(letter === "n" ? "\n" : "\t"))
  );
}

function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (value && typeof value === "object") return `{${pairs(value).join(", ")}}`;
  if (typeof value !== "string") return JSON.stringify(value);
  return PLAIN.test(value) && !WORD.test(value) && value.search(UNSEEN) < 0 ? value : quoted(value);
}

const pairs = (fields) =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${inline(key)}: ${inline(value)}`);

function block(name, fields) {
  const lines = pairs(fields ?? {});
  return lines.length ? [`${name}:`, ...lines.map((line) => `  ${line}`)] : [];
}

/** `picture` is a `data:` address. */
function pictureLines(picture) {
  const lines = picture.slice(picture.indexOf(",") + 1).match(/.{1,76}/g);
  return ["picture: |", ...lines.map((line) => `  ${line}`)];
}

export function asYaml({ propose, sets, clears, was, why, picture }) {
  const lines = [
    `propose: ${inline(propose)}`,
    ...block("sets", sets),
    ...(clears?.length ? [`clears: ${inline(clears)}`] : []),
    ...block("was", was),
    ...(why?.trim() ? [`why: ${quoted(why.trim())}`] : []),
    ...(picture ? pictureLines(picture) : []),
  ];
  return `${lines.join("\n")}\n`;
}
