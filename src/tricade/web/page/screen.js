// The canvas's size, and the rest of what a window does. Its other half is ../window.py.

import { resizeScreen } from "./images.js";
import { canvas, stage } from "./page.js";
import { report } from "./reports.js";

const FINGER_CSS_PIXELS = 44;
const MAX_PIXELS = 3840 * 2160;
const NO_FULL_SCREEN = "For a full screen in this browser, add the page to your home screen.";

let measured = "";
let staysLit = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {string} device "touch", or any other. */
export function noteDevice(device) {
  stage.classList.toggle("touched", device === "touch" || device === "pen");
}

/** Once a frame: zooming, or moving to another monitor, tells nobody. */
export function measure() {
  const box = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (box.width * box.height)));
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * ratio) || 1);
  const finger = stage.classList.contains("touched") ? FINGER_CSS_PIXELS * ratio : 0;
  if (measured === `${[width, height, finger]}`) return;
  measured = `${[width, height, finger]}`;
  resizeScreen(width, height);
  report("size", width, height, finger);
}

function tellFullscreen() {
  report("fullscreen", Boolean(document.fullscreenElement));
}

/** @param {boolean} wanted */
async function setFullscreen(wanted) {
  try {
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tellFullscreen(); // It is allowed only just after a press, and never on an iPhone.
    if (!document.fullscreenEnabled) report("notice", NO_FULL_SCREEN);
  }
}

/** @param {boolean} wanted */
function keepLit(wanted) {
  staysLit = wanted;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} hidden */
function hidePointer(hidden) {
  stage.style.cursor = hidden ? "none" : "";
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("This page may not use the clipboard. Copy it from here:", text);
  }
}

noteDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
matchMedia("(orientation: portrait)").addEventListener("change", () => report("interrupted"));
document.addEventListener("visibilitychange", () => keepLit(staysLit)); // Hiding ends the lock.
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) report("interrupted"); // The Esc that did it is not told.
  tellFullscreen();
});

export const calls = { copyText, hidePointer, keepLit, setFullscreen };
