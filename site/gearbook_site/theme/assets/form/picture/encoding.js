// From a chosen file to a picture that a proposal can carry. Only its pixels are copied, so no metadata comes along.
import { sniff } from "./formats.js";

/** Pixels on the long side, as in `pictures.py`. */
const [SMALL, LARGE] = [360, 1200];
/** What `apply` takes, and what leaves a browser room for many of a reader's own entries. */
const [MOST_BYTES, MOST_SMALL_BYTES] = [700_000, 60_000];
const LARGEST_FILE = 100_000_000;
const [QUALITIES, SHRINKING] = [[0.9, 0.75], 0.8];

/** Why a file is not taken. Its message follows the file's name. */
export class Unusable extends Error {}

/** It is never enlarged. */
function scaled(image, side) {
  const scale = Math.min(side / Math.max(image.width, image.height), 1);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.round(image.width * scale), 1);
  canvas.height = Math.max(Math.round(image.height * scale), 1);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function hasTransparency(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((value, n) => n % 4 === 3 && value < 255);
}

/** As a `data:` address, at a lower quality and then smaller, until it fits. */
function encoded(image, type, largest, mostBytes) {
  for (let side = Math.min(largest, Math.max(image.width, image.height)); ; side *= SHRINKING) {
    const canvas = scaled(image, side);
    for (const quality of QUALITIES) {
      const data = canvas.toDataURL(type, quality);
      if (data.length * 0.75 <= mostBytes) return { data, size: [canvas.width, canvas.height] };
      // Safari cannot encode WebP. It gives a PNG, which has only one quality.
      if (!data.startsWith(`data:${type}`)) break;
    }
  }
}

async function decoded(file) {
  if (file.size > LARGEST_FILE) throw new Unusable("is over 100 MB. Choose a smaller copy.");
  const { format, isCut } = sniff(new Uint8Array(await file.arrayBuffer()));
  if (isCut) throw new Unusable("is cut short. Save or download it again.");
  try {
    // This turns it as the camera noted.
    return await createImageBitmap(file);
  } catch {
    if (format === "HEIC")
      throw new Unusable("is a HEIC photo, which this browser cannot read. Export it as a JPEG.");
    if (format) throw new Unusable("is damaged, or too large for this browser. Export a smaller copy.");
    throw new Unusable("is not a picture that this browser can read. Choose a PNG, JPEG or WebP file.");
  }
}

/** Gives its `data`, and a `small` copy with that copy's `size`. */
export async function pictureFrom(file) {
  const image = await decoded(file);
  const large = scaled(image, LARGE);
  image.close();
  const type = hasTransparency(large) ? "image/webp" : "image/jpeg";
  const small = encoded(large, type, SMALL, MOST_SMALL_BYTES);
  return { data: encoded(large, type, LARGE, MOST_BYTES).data, small: small.data, size: small.size };
}
