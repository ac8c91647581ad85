// Text comes through a hidden field, so that a phone's keyboard and input methods work.

import { postEvent } from "./events.js";
import { canvas, element } from "./page.js";

/** Spaces for Backspace to delete: in an empty field, a phone sends no event for it. */
const PADDING = " ".repeat(64);
const field = element("typing", HTMLInputElement);
let isWanted = false;
let before = PADDING;

/** @param {[number, number] | null} place In pixels. */
export function setTextInput(place) {
  isWanted = place !== null;
  if (place === null) {
    field.blur();
    return;
  }
  field.style.left = `${canvas.offsetLeft + place[0] / devicePixelRatio}px`;
  field.style.top = `${place[1] / devicePixelRatio}px`;
  before = field.value = PADDING;
  focusField();
}

/** Focuses the field if text is wanted. A click takes the focus, and a keyboard can be put away. */
export function focusField() {
  if (isWanted) field.focus({ preventScroll: true });
}

export function isTyping() {
  return isWanted;
}

// A phone may rewrite the whole word at each letter. So only the difference is sent.
field.addEventListener("input", () => {
  const [old, now] = [[...before], [...field.value]];
  let same = 0;
  while (same < old.length && old[same] === now[same]) same += 1;
  for (const _ of old.slice(same)) {
    postEvent("key", "BACKSPACE", true);
    postEvent("key", "BACKSPACE", false);
  }
  if (same < now.length) postEvent("typed", now.slice(same).join(""));
  before = field.value;
});
