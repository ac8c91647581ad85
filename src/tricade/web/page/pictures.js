// A game's own pictures. Decoding one takes a wait, so all are decoded before the game starts.

import { getImage, setImage, sprite } from "./images.js";

/** @import { Pair } from "./images.js" */

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

/** The decoded pictures, by their paths in Python's file system. @type {Map<string, ImageBitmap | undefined>} */
const decoded = new Map();

/** Decodes a file if it is a picture, and is not damaged. @param {string} name @param {BlobPart} bytes */
export async function decodePicture(name, bytes) {
  if (!PICTURE.test(name)) return undefined;
  const options = /** @type {const} */ ({ colorSpaceConversion: "none" });
  return createImageBitmap(new Blob([bytes]), options).catch(() => undefined);
}

/** @param {string} path @param {ImageBitmap | undefined} picture */
export function keepPicture(path, picture) {
  decoded.get(path)?.close();
  decoded.set(path, picture);
}

/** Gives a copy of a picture a number, and returns its size. @param {number} number @param {string} path */
export function usePicture(number, path) {
  const picture = decoded.get(path);
  if (!picture) return [0, 0];
  const size = /** @type {Pair} */ ([picture.width, picture.height]);
  setImage(
    number,
    sprite(size, (context) => context.drawImage(picture, 0, 0)),
  );
  return size;
}

/**
 * @param {number} number @param {Pair} size @param {number} original @param {number[]} area
 * @param {boolean[]} flips @param {boolean} isBlocky @param {number} opacity
 */
export function cutOut(number, size, original, [x, y, width, height], flips, isBlocky, opacity) {
  // Cut first, or smoothing would let the next frame of a strip bleed in.
  const frame = sprite([width, height], (context) => context.drawImage(getImage(original), -x, -y));
  const image = sprite(size, (context) => {
    context.translate(size[0] / 2, size[1] / 2);
    context.scale(flips[0] ? -1 : 1, flips[1] ? -1 : 1);
    context.imageSmoothingEnabled = !isBlocky;
    context.imageSmoothingQuality = size[0] < width ? "high" : "low";
    context.globalAlpha = opacity;
    context.drawImage(frame, -size[0] / 2, -size[1] / 2, ...size);
  });
  frame.close();
  setImage(number, image);
}
