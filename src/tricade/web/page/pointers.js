// The mouse and fingers, in the canvas's pixels. The arcade makes taps, drags and swipes of them.

import { canvas, stage } from "./page.js";
import { report } from "./reports.js";
import { noteDevice } from "./screen.js";
import { keepTyping } from "./typing.js";

const NOTCH_PIXELS = 50;
const LEFT = 0;
const RIGHT = 2;

/** @param {() => void} answerNow */
export function listenToPointers(answerNow) {
  stage.addEventListener("pointerdown", (event) => {
    noteDevice(event.pointerType);
    if (event.target instanceof HTMLButtonElement) return;
    stage.setPointerCapture(event.pointerId);
    tell("down", event);
  });
  stage.addEventListener("pointermove", (event) => tell("move", event));
  stage.addEventListener("pointerup", (event) => {
    tell("up", event);
    keepTyping();
    if (event.pointerType !== "mouse") answerNow();
  });
  stage.addEventListener("pointercancel", (event) => {
    report("interrupted");
    tell("up", event);
  });
  // The first would take the focus from the field for text.
  for (const kind of ["mousedown", "contextmenu"]) {
    stage.addEventListener(kind, (event) => event.preventDefault());
  }
  listenToWheel();
}

/** @param {string} kind @param {PointerEvent} event */
function tell(kind, event) {
  const finger = event.pointerType === "mouse" ? null : event.pointerId;
  if (kind === "move" || finger !== null || [LEFT, RIGHT].includes(event.button)) {
    report("pointer", kind, ...placeOf(event), event.button === RIGHT, 0, finger);
  }
}

/** A trackpad sends many small moves, which add up to a notch. */
function listenToWheel() {
  let rolled = 0;
  stage.addEventListener(
    "wheel",
    (event) => {
      rolled +=
        event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH_PIXELS;
      if (Math.abs(rolled) < NOTCH_PIXELS) return;
      report("pointer", "wheel", ...placeOf(event), false, -Math.sign(rolled));
      rolled = 0;
    },
    { passive: true },
  );
}

/** @param {MouseEvent} event */
function placeOf(event) {
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
}
