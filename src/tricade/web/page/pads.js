// Reads game pads. A browser has no events for presses, so each frame is compared with the last.

import { postEvent } from "./events.js";
import { noteDevice } from "./screen.js";

/** The buttons, in the order of the "standard" layout. The arcade treats triggers as axes. */
const BUTTONS = `A B X Y LEFTSHOULDER RIGHTSHOULDER TRIGGERLEFT TRIGGERRIGHT BACK START
  LEFTSTICK RIGHTSTICK DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT`.split(/\s+/);
const STICKS = ["LEFTX", "LEFTY", "RIGHTX", "RIGHTY"];

/** The last values of each pad's buttons and axes. @type {Map<number, Map<string, number>>} */
const known = new Map();

function plugged() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // Some browsers keep pads from a page that is insecure, or in a frame.
  }
}

export function readPads() {
  const pads = plugged();
  for (const index of known.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    known.delete(index);
    postEvent("interrupted");
    postEvent("plug", index, false);
  }
  pads.forEach(read);
}

/** @param {Gamepad} pad */
function read(pad) {
  if (!known.has(pad.index)) postEvent("plug", pad.index, true);
  const before = known.get(pad.index);
  const now = new Map(BUTTONS.map((name, place) => [name, pad.buttons[place]?.value ?? 0]));
  for (const [place, name] of STICKS.entries()) now.set(name, pad.axes[place] ?? 0);
  known.set(pad.index, now);
  for (const [name, value] of now) {
    if (value === (before?.get(name) ?? 0)) continue;
    if (STICKS.includes(name) || name.startsWith("TRIGGER")) {
      postEvent("axis", pad.index, name, value);
    } else {
      noteDevice("pad");
      postEvent("button", pad.index, name, value > 0);
    }
  }
}

/** @param {number} index @param {number} strength @param {number} seconds */
export function rumble(index, strength, seconds) {
  const effect = { duration: 1000 * seconds, strongMagnitude: strength, weakMagnitude: strength };
  const pad = plugged().find((each) => each.index === index);
  pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}
