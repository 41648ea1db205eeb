// Ticked modifiers as `[name, value]`, written `masterwork~plus(2)` after an id's `~`, or in a page's `?with=`.
const MOST = 50;
const escaped = (text) => text.replace(/[%~@()/]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
const plain = (text) => text.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(`0x${code}`));

export const readTicks = (text) =>
  text
    .split("~")
    .filter(Boolean)
    .slice(0, MOST)
    .map((each) => {
      // A chat program may leave the last bracket out of a link.
      const [, name, value = ""] = /^([^(]*)(?:\(([^)]*))?/.exec(each);
      return [plain(name).trim(), plain(value).trim()];
    });

export const writeTicks = (ticks) =>
  ticks.map(([name, value]) => (value ? `${escaped(name)}(${escaped(value)})` : escaped(name))).join("~");

export const keyWith = (id, ticks) => (ticks.length ? `${id}~${writeTicks(ticks)}` : id);
