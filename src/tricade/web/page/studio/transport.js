// The buttons and the timeline under the picture, and the picture's share of the keyboard.

import { postEvent } from "../events.js";
import { listenToKeyboard } from "../keyboard.js";
import { container, element } from "../page.js";
import { listenToPointers } from "../pointers.js";
import { button, byId, make } from "./dom.js";
import { revealMoves } from "./panels.js";

const position = element("position", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
let shownProblems = "";
let isDragging = false;
export let isPlaying = false;

/** @param {string} kind @param {unknown[]} details */
function look(kind, ...details) {
  revealMoves();
  postEvent(kind, ...details);
}

export function sendSpeed() {
  postEvent("speed", Number(speed.value));
}

/** @param {number} tick @param {number} length @param {boolean} playing @param {number[]} problems */
export function showTimeline(tick, length, playing, problems) {
  isPlaying = playing;
  position.max = String(length);
  if (!isDragging) position.value = String(tick);
  position.style.setProperty("--share", String(tick / (length || 1)));
  Object.assign(button("toggle"), {
    ariaLabel: playing ? "Pause" : "Play",
    title: playing ? "Pause" : "Play",
  });
  for (const id of ["step-back", "toggle", "step-on"]) button(id).disabled = !length;
  position.disabled = !length;
  if (shownProblems === String(problems)) return;
  shownProblems = String(problems);
  byId("problems").replaceChildren(
    ...problems.map((share) => make("i", { style: `left: ${100 * share}%` })),
  );
  button("next-problem").hidden = !problems.length;
}

/** The picture has the keyboard only while the student plays. @param {boolean} isLive @param {boolean} canPlayOn */
export function showMode(isLive, canPlayOn) {
  const hadFocus = document.activeElement === container;
  button("play-on").hidden = !canPlayOn;
  if (isLive) {
    container.tabIndex = 0;
    container.focus();
  } else {
    if (hadFocus) button(canPlayOn ? "play-on" : "run").focus();
    container.removeAttribute("tabindex");
  }
}

button("step-back").onclick = () => look("step", -1);
button("step-on").onclick = () => look("step", 1);
button("next-problem").onclick = () => look("next problem");
button("toggle").onclick = () => postEvent("toggle");
button("play-on").onclick = () => postEvent("play on");
position.oninput = () => look("seek", position.valueAsNumber);
position.onpointerdown =
  position.onpointerup =
  position.onpointercancel =
    ({ type }) => {
      isDragging = type === "pointerdown";
    };
speed.onchange = sendSpeed;
container.onblur = () => postEvent("interrupted");
listenToKeyboard(() => {}, container);
listenToPointers(() => {});
