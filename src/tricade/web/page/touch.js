// The buttons beside the picture on a touch screen, which act as keys. Each scene picks its own.

import { postEvent } from "./events.js";
import { element } from "./page.js";

/** @typedef {[label: string, key: string, left: boolean]} TouchButton */

const sidebars = [element("right-keys", HTMLElement), element("left-keys", HTMLElement)];
/** @type {Map<string, {button: HTMLButtonElement, release: () => void}>} */
let shown = new Map();

/** Shows these buttons. One that was shown already is kept, and stays held. @param {TouchButton[]} keys */
export function setTouchButtons(keys) {
  const before = shown;
  shown = new Map(keys.map((key) => [`${key}`, before.get(`${key}`) ?? newButton(key)]));
  for (const [id, { button, release }] of before) {
    if (shown.has(id)) continue;
    release();
    button.remove();
  }
  for (const [place, { button }] of [...shown.values()].entries()) button.style.order = `${place}`;
}

/** @param {TouchButton} touchButton */
function newButton([label, key, left]) {
  const button = document.createElement("button");
  button.textContent = label;
  button.tabIndex = -1;
  button.classList.toggle("sign", label.length === 1);

  /** @param {boolean} down */
  function press(down) {
    if (button.classList.contains("down") === down) return;
    button.classList.toggle("down", down);
    postEvent("key", key, down);
  }

  const release = () => press(false);
  button.addEventListener("pointerdown", () => press(true));
  for (const kind of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(kind, release);
  }
  sidebars[Number(left)].append(button);
  return { button, release };
}
