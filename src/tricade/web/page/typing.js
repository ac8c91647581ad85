// Text comes through a hidden field, so that a phone's keyboard and input methods work.

import { canvas, element } from "./page.js";
import { report } from "./reports.js";

/** Something to delete: in an empty field, a phone does not tell of Backspace. */
const PADDING = " ".repeat(64);
const field = element("typing", HTMLInputElement);
let isWanted = false;
let before = PADDING;

/** @param {[number, number] | null} place In pixels. */
export function takeText(place) {
  isWanted = place !== null;
  if (place === null) {
    field.blur();
    return;
  }
  field.style.left = `${canvas.offsetLeft + place[0] / devicePixelRatio}px`;
  field.style.top = `${place[1] / devicePixelRatio}px`;
  before = field.value = PADDING;
  keepTyping();
}

/** Also after a click or a tap, which takes the focus, or asks for a keyboard that was put away. */
export function keepTyping() {
  if (isWanted) field.focus({ preventScroll: true });
}

export function isTyping() {
  return isWanted;
}

// A phone may rewrite the whole word at each letter. So we tell only of the difference.
field.addEventListener("input", () => {
  const [old, now] = [[...before], [...field.value]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same += 1;
  for (const _ of old.slice(same)) {
    report("key", "BACKSPACE", true);
    report("key", "BACKSPACE", false);
  }
  if (same < now.length) report("typed", now.slice(same).join(""));
  before = field.value;
});
