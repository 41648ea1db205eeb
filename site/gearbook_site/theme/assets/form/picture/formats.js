// What a picture's bytes say of it. Some browsers draw half of a cut file and report nothing, so its end is looked for.

const textAt = (bytes, start, length) => String.fromCharCode(...bytes.subarray(start, start + length));
const [MARKER, START_OF_SCAN, END_OF_IMAGE] = [0xff, 0xda, 0xd9];

function isCutPng(bytes, view) {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (textAt(bytes, at + 4, 4) === "IEND") return false;
  }
  return true;
}

/** The segments before the pixels are stepped over, since one may hold a thumbnail with an end of its own. */
function isCutJpeg(bytes, view) {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === MARKER && bytes[at + 1] !== START_OF_SCAN) {
    at += bytes[at + 1] === MARKER ? 1 : 2 + view.getUint16(at + 2);
  }
  for (at = bytes.indexOf(MARKER, at); at >= 0; at = bytes.indexOf(MARKER, at + 1)) {
    if (bytes[at + 1] === END_OF_IMAGE) return false;
  }
  return true;
}

/** Its `format`, if it is one that is known here, and whether it `isCut`. */
export function sniff(bytes) {
  const [view, start] = [new DataView(bytes.buffer), textAt(bytes, 0, 12)];
  if (start.startsWith("\x89PNG")) return { format: "PNG", isCut: isCutPng(bytes, view) };
  if (start.startsWith("\xff\xd8\xff")) return { format: "JPEG", isCut: isCutJpeg(bytes, view) };
  if (/^RIFF....WEBP/s.test(start))
    return { format: "WebP", isCut: view.getUint32(4, true) + 8 > bytes.length };
  return /^....ftyp(he[ivm]|m[is]f1)/s.test(start) ? { format: "HEIC" } : {};
}
