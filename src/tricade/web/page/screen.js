// The canvas's size, full screen, the wake lock and the clipboard, for ../window.py.

import { postEvent } from "./events.js";
import { resizeScreen } from "./images.js";
import { canvas, container } from "./page.js";

const MAX_PIXELS = 3840 * 2160;
const NO_FULL_SCREEN = "For a full screen in this browser, add the page to your home screen.";

let measured = "";
/** @type {boolean | undefined} */
let wasUpright;
let wantsWakeLock = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {string} device "touch", or any other. */
export function noteDevice(device) {
  postEvent("touch", device === "touch" || device === "pen");
}

/** Checks the canvas's size. Call it each frame: zooming or changing monitor sends no event. */
export function measure() {
  const box = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (box.width * box.height)));
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * ratio) || 1);
  if (measured === `${[width, height, ratio]}`) return;
  measured = `${[width, height, ratio]}`;
  resizeScreen(width, height);
  postEvent("size", width, height, ratio);
  const isUpright = innerHeight >= innerWidth;
  if (wasUpright === !isUpright) postEvent("interrupted"); // The phone is being turned.
  wasUpright = isUpright;
}

function postFullscreen() {
  postEvent("fullscreen", Boolean(document.fullscreenElement));
}

/** @param {boolean} wanted */
async function setFullscreen(wanted) {
  try {
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    postFullscreen(); // Full screen is allowed only just after a press, and never on an iPhone.
    if (!document.fullscreenEnabled) postEvent("notice", NO_FULL_SCREEN);
  }
}

/** @param {boolean} wanted */
function setWakeLock(wanted) {
  wantsWakeLock = wanted;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} hidden */
function hidePointer(hidden) {
  container.style.cursor = hidden ? "none" : "";
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    postEvent("copied", true);
  } catch {
    postEvent("copied", false);
    prompt("This page may not use the clipboard. Copy it from here:", text);
  }
}

noteDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
// Hiding the page ends the wake lock.
document.addEventListener("visibilitychange", () => setWakeLock(wantsWakeLock));
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) postEvent("interrupted"); // The page never gets that Esc.
  postFullscreen();
});

export const calls = { copyText, hidePointer, setWakeLock, setFullscreen };
