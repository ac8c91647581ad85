// Sends the mouse and fingers to Python, in the canvas's pixels. Python works out the gestures.

import { postEvent } from "./events.js";
import { canvas, container } from "./page.js";
import { noteDevice } from "./screen.js";
import { focusField, isTyping } from "./typing.js";

const NOTCH_PIXELS = 50;
const LEFT = 0;
const RIGHT = 2;

/** @param {() => void} runFrameNow */
export function listenToPointers(runFrameNow) {
  container.addEventListener("pointerdown", (event) => {
    noteDevice(event.pointerType);
    window.focus(); // In another site's frame, keys would otherwise go on to that site.
    container.setPointerCapture(event.pointerId);
    postPointer("down", event);
  });
  container.addEventListener("pointermove", (event) => postPointer("move", event));
  container.addEventListener("pointerup", (event) => {
    postPointer("up", event);
    focusField();
    runFrameNow();
  });
  container.addEventListener("pointercancel", (event) => {
    postPointer("cancel", event);
    postEvent("interrupted");
  });
  // A mousedown would take the focus from the text field.
  container.addEventListener("mousedown", (event) => isTyping() && event.preventDefault());
  container.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToWheel();
}

/** @param {string} kind @param {PointerEvent} event */
function postPointer(kind, event) {
  const finger = event.pointerType === "mouse" ? null : event.pointerId;
  if (kind === "move" || finger !== null || [LEFT, RIGHT].includes(event.button)) {
    postEvent("pointer", kind, ...placeOf(event), event.button === RIGHT, 0, finger);
  }
}

/** Sends the wheel's notches. A trackpad gives many small moves, which add up to a notch. */
function listenToWheel() {
  let rolled = 0;
  container.addEventListener(
    "wheel",
    (event) => {
      // Otherwise a site that frames the game scrolls too. With Ctrl, the wheel is the zoom.
      if (document.hasFocus() && !event.ctrlKey) event.preventDefault();
      rolled +=
        event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH_PIXELS;
      if (Math.abs(rolled) < NOTCH_PIXELS) return;
      postEvent("pointer", "wheel", ...placeOf(event), false, -Math.sign(rolled));
      rolled = 0;
    },
    { passive: false },
  );
}

/** @param {MouseEvent} event */
function placeOf(event) {
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
}
