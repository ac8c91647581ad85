// Makes the soft and rounded sprites that need no pen: boxes, halos and glows.

import { css, getImage, setImage, sprite } from "./images.js";

/** @import { Colour, Context, Pair } from "./images.js" */

const GLOW_STOPS = 8;
const HALO_ALPHA = 110;

/**
 * Adds a rounded box to the path, `inset` pixels inside a sprite's edges.
 * @param {Context} context @param {Pair} size @param {number} radius @param {number} inset
 */
function rounded(context, [width, height], radius, inset) {
  const [across, down] = [width, height].map((side) => Math.max(0, side - 2 * inset));
  context.roundRect(inset, inset, across, down, Math.max(0, radius - inset));
}

/**
 * @param {number} number @param {Pair} size @param {number} radius
 * @param {Colour | null} fill @param {Colour | null} border @param {number} line
 */
function box(number, size, radius, fill, border, line) {
  const image = sprite(size, (context) => {
    rounded(context, size, radius, line / 2);
    if (fill) {
      context.fillStyle = css(fill);
      context.fill();
    }
    if (border) {
      context.strokeStyle = css(border);
      context.lineWidth = line;
      context.stroke();
    }
  });
  setImage(number, image);
}

/** @param {number} number @param {Pair} size @param {number} radius @param {number} reach @param {Colour} colour */
function halo(number, size, radius, reach, colour) {
  const image = sprite(size, (context) => {
    context.globalCompositeOperation = "lighter"; // Added rings leave no seams.
    for (let inset = 0; inset < reach + 2; inset += 1) {
      context.beginPath();
      rounded(context, size, radius + reach, inset + 0.5);
      context.strokeStyle = css([...colour, HALO_ALPHA * Math.min(1, (inset + 1) / reach) ** 2.5]);
      context.stroke();
    }
  });
  setImage(number, image);
}

/** @param {number} number @param {Pair} size @param {Colour} colour */
function glow(number, size, colour) {
  const radius = size[0] / 2;
  const image = sprite(size, (context) => {
    const light = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
    for (let stop = 0; stop <= GLOW_STOPS; stop += 1) {
      light.addColorStop(stop / GLOW_STOPS, css([...colour, 255 * (1 - stop / GLOW_STOPS) ** 2]));
    }
    context.fillStyle = light;
    context.fillRect(0, 0, ...size);
  });
  setImage(number, image);
}

/** @param {number} number @param {Pair} size @param {number} original @param {number} quarterTurns */
function turned(number, size, original, quarterTurns) {
  const upright = getImage(original);
  const image = sprite(size, (context) => {
    context.translate(size[0] / 2, size[1] / 2);
    context.rotate((-quarterTurns * Math.PI) / 2);
    context.drawImage(upright, -upright.width / 2, -upright.height / 2);
  });
  setImage(number, image);
}

export const calls = { box, glow, halo, turned };
