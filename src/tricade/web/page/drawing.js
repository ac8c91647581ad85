// Draws on the screen and on other pictures, for BrowserSurface in ../graphics.py.

import { css, getImage, setImage } from "./images.js";

/** @import { Colour, Context, Pair } from "./images.js" */

/** @type {Context} */
let context;

/** @param {number} number @param {Pair} size */
function picture(number, [width, height]) {
  setImage(number, new OffscreenCanvas(Math.max(1, width), Math.max(1, height)));
}

/** Directs all further drawing to a part of a picture. @param {number} number @param {Pair} corner @param {Pair} size */
function drawOn(number, corner, size) {
  const target = /** @type {OffscreenCanvas} */ (getImage(number));
  context?.restore();
  context = /** @type {Context} */ (target.getContext("2d", { alpha: false }));
  context.save();
  context.translate(...corner);
  context.beginPath();
  context.rect(0, 0, ...size);
  context.clip();
}

/** @param {number[]} area @param {Colour} colour */
function fill([x, y, width, height], colour) {
  context.fillStyle = css(colour);
  context.fillRect(Math.trunc(x), Math.trunc(y), Math.trunc(width), Math.trunc(height));
}

/** Draws a sprite on whole pixels, which is sharp and quick. @param {number[]} sprite */
function blend(...sprite) {
  blendAll([sprite], false);
}

/** @param {number[][]} sprites @param {boolean} isLight */
function blendAll(sprites, isLight) {
  if (isLight) context.globalCompositeOperation = "lighter";
  for (const [number, x, y, width, height, opacity] of sprites) {
    context.globalAlpha = opacity;
    context.drawImage(getImage(number), Math.floor(x), Math.floor(y), width, height);
  }
  context.globalAlpha = 1;
  if (isLight) context.globalCompositeOperation = "source-over";
}

/** @param {number} number @param {Pair} corner */
function multiply(number, [x, y]) {
  context.globalCompositeOperation = "multiply";
  context.drawImage(getImage(number), -x, -y);
  context.globalCompositeOperation = "source-over";
}

/** @param {number[]} area @param {Pair} corner @param {Pair} size */
function magnify([x, y, width, height], corner, size) {
  const isMove = width === size[0] && height === size[1];
  if (isMove) context.drawImage(context.canvas, ...corner, ...size, -x, -y, ...size);
  else
    context.drawImage(context.canvas, corner[0] + x, corner[1] + y, width, height, 0, 0, ...size);
}

/** @param {number} number @param {Pair} from @param {Pair} size @param {Pair} to @param {number} opacity */
function copy(number, from, size, to, opacity) {
  if (size.includes(0)) return;
  context.globalAlpha = opacity;
  context.drawImage(getImage(number), ...from, ...size, ...to, ...size);
  context.globalAlpha = 1;
}

/** @param {Pair} centre @param {number} radius @param {Colour} colour @param {number} ring */
function circle(centre, radius, colour, ring) {
  if (radius < 1) return;
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  if (ring && ring < radius) context.arc(...centre, radius - ring, 2 * Math.PI, 0, true);
  context.fillStyle = css(colour);
  context.fill();
}

/** @param {Pair[]} points @param {Colour} colour @param {number} thickness */
function line(points, colour, thickness) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x + 0.5, y + 0.5);
  context.strokeStyle = css(colour);
  context.lineWidth = thickness;
  context.stroke();
}

/** @param {Pair[]} corners @param {Colour} colour */
function polygon(corners, colour) {
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.fillStyle = css(colour);
  context.fill("evenodd");
}

/** @param {number} share */
function dim(share) {
  fill([0, 0, context.canvas.width, context.canvas.height], [0, 0, 0, 255 * share]);
}

/** @param {Pair} size @param {Colour} light @param {Colour} dark */
function backdrop([width, height], light, dark) {
  const gradient = context.createRadialGradient(1 / 2, 1 / 12, 0, 1 / 2, 1 / 12, 1);
  gradient.addColorStop(0, css(light));
  gradient.addColorStop(1, css(dark));
  context.save();
  context.scale(width, height);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 1, 1);
  context.restore();
}

export const calls = {
  blend,
  blendAll,
  circle,
  copy,
  dim,
  drawOn,
  fill,
  line,
  magnify,
  multiply,
  picture,
  polygon,
  backdrop,
};
