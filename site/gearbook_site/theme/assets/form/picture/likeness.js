// Whether two pictures look the same. `apply` encodes a picture afresh, so their bytes cannot tell.

const SIDE = 24;
/** How far a colour may be off on average, out of 255. */
const TOLERANCE = 5;

async function sample(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const context = new OffscreenCanvas(SIDE, SIDE).getContext("2d");
  Object.assign(context, { fillStyle: "grey", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, SIDE, SIDE);
  context.drawImage(image, 0, 0, SIDE, SIDE);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

/** False if either cannot be loaded. */
export async function lookAlike(...addresses) {
  try {
    const [one, other] = await Promise.all(addresses.map(sample));
    return one.reduce((sum, value, n) => sum + Math.abs(value - other[n]), 0) <= TOLERANCE * 3 * SIDE ** 2;
  } catch {
    return false;
  }
}
