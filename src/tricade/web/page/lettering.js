// Lines of text as sprites, laid out as desktop/fonts.py does.

import { DownloadFailed } from "./download.js";
import { css, keep, sprite } from "./images.js";

/** @type {Record<string, number>} */
const WEIGHTS = { medium: 500, bold: 700, extrabold: 800 };
/** These three are shares of the font's size, or of the width of its zero. */
export const CAPITALS_HEIGHT = 0.72;
const ASCENT = 1.066;
const DIGIT_CELL = 0.92;
/** The letters of other scripts may be joined, or run leftward, so those are not parted. */
const PIECES = /[ -~\u00a0-\u02ff\u2010-\u2215](?!\p{M})|.[^!-~]*/gu;

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);

/** @param {string} weight @param {number} pixels */
export function font(weight, pixels) {
  return `${WEIGHTS[weight]} ${Math.max(1, pixels)}px Manrope, sans-serif`;
}

export async function loadFonts() {
  try {
    await Promise.all(Object.keys(WEIGHTS).map((weight) => document.fonts.load(font(weight, 16))));
  } catch (cause) {
    throw new DownloadFailed("the font", { cause });
  }
}

/** @param {string} text */
function widthOf(text) {
  return Math.ceil(ruler.measureText(text).width);
}

/** @param {string} text @param {number} spacing @param {number} limit */
function shortened(text, spacing, limit) {
  if (!limit || widthOf(text) + spacing * text.length <= limit) return text;
  const letters = [...text];
  while (letters.length && widthOf(`${letters.join("")}…`) + spacing * letters.length > limit) {
    letters.pop();
  }
  return `${letters.join("").trimEnd()}…`;
}

/**
 * Gives its width. Many lines are only measured, so none is painted until it is drawn.
 * @param {number} number @param {string} lettering
 */
export function letter(number, lettering) {
  const [whole, weight, pixels, colour, spacing, digits, limit, height] = JSON.parse(lettering);
  ruler.font = font(weight, pixels);
  const text = shortened(whole, spacing, limit);
  const cell = Math.round(widthOf("0") * DIGIT_CELL);
  let right = -spacing;
  const pieces = (spacing || digits ? (text.match(PIECES) ?? []) : [text]).map((piece) => {
    const own = spacing || digits ? Math.round(ruler.measureText(piece).width) : widthOf(piece);
    const room = digits && /^\d$/.test(piece) ? cell : own;
    right += spacing + room;
    return { piece, x: right - room + Math.floor((room - own) / 2) };
  });
  const width = Math.max(1, right);
  keep(number, () =>
    sprite([width, height], (context) => {
      context.font = font(weight, pixels);
      context.fillStyle = css(colour);
      for (const { piece, x } of pieces) context.fillText(piece, x, Math.ceil(pixels * ASCENT));
    }),
  );
  return width;
}
