// Paints a sprite from the strokes that ../pen.py has recorded.

import { css, setImage, sprite } from "./images.js";
import { CAPITALS_HEIGHT, font } from "./text.js";

/** @import { Colour, Context, Pair } from "./images.js" */

/** The size at which text is laid out before scaling. Some browsers spoil a tiny font's outlines. */
const FONT_PIXELS = 100;

/**
 * Paints a shape so that it replaces what is under it: a translucent one first cuts a hole.
 * @param {Context} context @param {Colour} colour @param {() => void} apply
 */
function replacing(context, colour, apply) {
  if (colour.length > 3) {
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = context.strokeStyle = "black";
    apply();
    context.globalCompositeOperation = "lighter";
  }
  context.fillStyle = context.strokeStyle = css(colour);
  apply();
}

/** @type {Record<string, (context: Context, ...details: any[]) => void>} */
const STROKES = {
  rect(context, x, y, width, height, radius, colour) {
    context.roundRect(x, y, Math.max(0, width), Math.max(0, height), Math.max(0, radius));
    replacing(context, colour, () => context.fill());
  },
  ellipse(context, x, y, width, height, colour) {
    context.ellipse(x, y, Math.max(0, width / 2), Math.max(0, height / 2), 0, 0, 2 * Math.PI);
    replacing(context, colour, () => context.fill());
  },
  polygon(context, points, colour) {
    for (const [x, y] of points) context.lineTo(x, y);
    replacing(context, colour, () => context.fill("evenodd"));
  },
  line(context, points, thickness, colour) {
    for (const [x, y] of points) context.lineTo(x, y);
    Object.assign(context, { lineWidth: thickness, lineCap: "round", lineJoin: "round" });
    replacing(context, colour, () => context.stroke());
  },
  gradient(context, width, height, top, bottom) {
    const shades = context.createLinearGradient(0, -height / 2, 0, height / 2);
    shades.addColorStop(0, css(top));
    shades.addColorStop(1, css(bottom));
    context.globalCompositeOperation = "source-in";
    context.fillStyle = shades;
    context.fillRect(-width / 2, -height / 2, width, height);
  },
  text(context, text, x, y, size, colour) {
    context.translate(x, y);
    context.scale(size / FONT_PIXELS, size / FONT_PIXELS);
    context.font = font("extrabold", FONT_PIXELS);
    context.textAlign = "center";
    context.fillStyle = css(colour);
    context.fillText(text, 0, (FONT_PIXELS * CAPITALS_HEIGHT) / 2);
  },
};

/** @param {number} number @param {Pair} pixels @param {Pair} units @param {[string, ...unknown[]][]} strokes */
export function paint(number, pixels, units, strokes) {
  const image = sprite(pixels, (context) => {
    context.translate(pixels[0] / 2, pixels[1] / 2);
    context.scale(pixels[0] / units[0], pixels[1] / units[1]);
    for (const [name, ...details] of strokes) {
      context.save();
      context.beginPath();
      STROKES[name](context, ...details);
      context.restore();
    }
  });
  setImage(number, image);
}
