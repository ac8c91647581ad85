// The keys beside the picture on a touch screen. Each scene says which it wants.

import { element } from "./page.js";
import { report } from "./reports.js";

/** @typedef {[label: string, key: string, left: boolean]} TouchKey */

const rails = [element("right-keys", HTMLElement), element("left-keys", HTMLElement)];
/** @type {Map<string, {button: HTMLButtonElement, release: () => void}>} */
let shown = new Map();

/** One that stays is the same button, and stays held. @param {TouchKey[]} keys */
export function offerKeys(keys) {
  const before = shown;
  shown = new Map(keys.map((key) => [`${key}`, before.get(`${key}`) ?? newKey(key)]));
  for (const [id, { button, release }] of before) {
    if (shown.has(id)) continue;
    release();
    button.remove();
  }
  for (const [place, { button }] of [...shown.values()].entries()) button.style.order = `${place}`;
}

/** @param {TouchKey} touchKey */
function newKey([label, key, left]) {
  const button = document.createElement("button");
  button.textContent = label;
  button.tabIndex = -1;
  button.classList.toggle("sign", label.length === 1);

  /** @param {boolean} down */
  function press(down) {
    if (button.classList.contains("down") === down) return;
    button.classList.toggle("down", down);
    report("key", key, down);
  }

  const release = () => press(false);
  button.addEventListener("pointerdown", () => press(true));
  for (const kind of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(kind, release);
  }
  rails[Number(left)].append(button);
  return { button, release };
}
