// Every picture and sprite, by the number that Python knows it by. See ../images.py.

/** @typedef {[number, number]} Pair */
/** @typedef {number[]} Colour Red, green, blue, and perhaps alpha, each up to 255. */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {HTMLCanvasElement | OffscreenCanvas | ImageBitmap} Image */

export const SCREEN = 0;

/** The images by number. A function stands for an image that is not made until it is drawn. */
const images = /** @type {Map<number, Image | (() => Image)>} */ (new Map());
// Sprites are painted here, and not on the graphics card, where a thousand small ones would queue.
const scratch = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** @param {number} number @param {Image | (() => Image)} image */
export function setImage(number, image) {
  images.set(number, image);
}

/** @param {number} number */
export function getImage(number) {
  let image = /** @type {Image | (() => Image)} */ (images.get(number));
  if (typeof image === "function") {
    image = image();
    images.set(number, image);
  }
  return image;
}

/** @param {number} number */
export function deleteImage(number) {
  const image = images.get(number);
  if (image instanceof ImageBitmap) image.close();
  if (image instanceof OffscreenCanvas) image.width = 0; // This frees its memory at once.
  images.delete(number);
}

/** @param {number} width @param {number} height */
export function resizeScreen(width, height) {
  Object.assign(getImage(SCREEN), { width, height });
}

/** @param {Pair} size @param {(context: Context) => void} paint */
export function sprite([width, height], paint) {
  scratch.canvas.width = Math.max(1, width); // This also clears it, and all its settings.
  scratch.canvas.height = Math.max(1, height);
  paint(scratch);
  return scratch.canvas.transferToImageBitmap();
}

/** @param {Colour} colour */
export function css([red, green, blue, alpha = 255]) {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}
