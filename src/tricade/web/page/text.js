// Makes sprites of lines of text, laid out as desktop/fonts.py does.

import { css, setImage, sprite } from "./images.js";

/** @type {Record<string, number>} */
export const WEIGHTS = { medium: 500, bold: 700, extrabold: 800 };
/** Two heights as shares of the font's size, and a digit's cell as a share of a zero's width. */
export const CAPITALS_HEIGHT = 0.72;
const ASCENT = 1.066;
const DIGIT_CELL = 0.92;
/** Splits text into letters, except in scripts whose letters may join or run right to left. */
const PIECES = /[ -~\u00a0-\u02ff\u2010-\u2215](?!\p{M})|.[^!-~]*/gu;

const measurer = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);

/** @param {string} weight @param {number} pixels */
export function font(weight, pixels) {
  return `${WEIGHTS[weight]} ${Math.max(1, pixels)}px Manrope, sans-serif`;
}

/** @param {string} text */
function widthOf(text) {
  return Math.ceil(measurer.measureText(text).width);
}

/** @param {string} text @param {string} weight @param {number} pixels */
export function measureText(text, weight, pixels) {
  measurer.font = font(weight, pixels);
  return widthOf(text);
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
 * Makes a line's image, and returns its width. Painting is put off until it is drawn.
 * @param {number} number @param {string} line
 */
export function makeText(number, line) {
  const [whole, weight, pixels, colour, spacing, digits, limit, height] = JSON.parse(line);
  measurer.font = font(weight, pixels);
  const text = shortened(whole, spacing, limit);
  const cell = Math.round(widthOf("0") * DIGIT_CELL);
  let right = -spacing;
  const pieces = (spacing || digits ? (text.match(PIECES) ?? []) : [text]).map((piece) => {
    const own = spacing || digits ? Math.round(measurer.measureText(piece).width) : widthOf(piece);
    const cellWidth = digits && /^\d$/.test(piece) ? cell : own;
    right += spacing + cellWidth;
    return { piece, x: right - cellWidth + Math.floor((cellWidth - own) / 2) };
  });
  const width = Math.max(1, right);
  setImage(number, () =>
    sprite([width, height], (context) => {
      context.font = font(weight, pixels);
      context.fillStyle = css(colour);
      for (const { piece, x } of pieces) context.fillText(piece, x, Math.ceil(pixels * ASCENT));
    }),
  );
  return width;
}
