// All that Python may call to draw. It needs no page, so the Studio's worker has it too.

import * as drawing from "./drawing.js";
import { deleteImage } from "./images.js";
import { paint } from "./pen.js";
import { cutOut, usePicture } from "./pictures.js";
import * as shapes from "./shapes.js";
import { makeText, measureText } from "./text.js";

/** @typedef {Record<string, (...details: any[]) => unknown>} Calls */

/** @type {Calls} */
export const calls = { ...drawing.calls, ...shapes.calls, cutOut, deleteImage, paint };

/** The functions whose answers Python needs at once. See JsPage in ../bridge.py. */
export const questions = {
  make_text: makeText,
  measure_text: measureText,
  use_picture: usePicture,
};
