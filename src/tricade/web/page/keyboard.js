// Sends key presses to Python, under the names that draw/actions.py has for the keys' places.

import { postEvent } from "./events.js";
import { noteDevice } from "./screen.js";
import { isTyping } from "./typing.js";

/** @type {Record<string, string>} */
const OTHER_NAMES = {
  AltLeft: "LALT",
  AltRight: "RALT",
  Backquote: "GRAVE",
  BracketLeft: "LEFTBRACKET",
  BracketRight: "RIGHTBRACKET",
  ContextMenu: "MENU",
  ControlLeft: "LCTRL",
  ControlRight: "RCTRL",
  Enter: "RETURN",
  Equal: "EQUALS",
  IntlBackslash: "NONUSBACKSLASH",
  MetaLeft: "LGUI",
  MetaRight: "RGUI",
  NumpadAdd: "KP_PLUS",
  NumpadDecimal: "KP_PERIOD",
  NumpadSubtract: "KP_MINUS",
  Quote: "APOSTROPHE",
  ShiftLeft: "LSHIFT",
  ShiftRight: "RSHIFT",
};
const BROWSER_KEYS = ["F5", "F11", "F12"];
const CTRL_SHORTCUTS = ["S", "Z", "Y", "D"];

/** @type {Set<string>} */
const held = new Set();

/** @param {() => void} runFrameNow @param {GlobalEventHandlers} target */
export function listenToKeyboard(runFrameNow, target = window) {
  target.addEventListener("keydown", (event) => {
    onKeyDown(event);
    if (!event.repeat && !isTyping()) runFrameNow();
  });
  target.addEventListener("keyup", (event) => {
    // While its Command key is down, a Mac sends no other key's release.
    if (event.key === "Meta") releaseAll();
    else release(nameOf(event.code || event.key));
  });
  target.addEventListener("blur", releaseAll);
  const layout = /** @type {any} */ (navigator).keyboard?.getLayoutMap();
  layout?.then(
    (/** @type {Map<string, string>} */ letters) => letters.forEach(noteLetter),
    () => {},
  );
}

/** @param {string} code */
function nameOf(code) {
  const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "KP_");
  return OTHER_NAMES[code] ?? plain.toUpperCase();
}

/** @param {string} letter @param {string} code */
function noteLetter(letter, code) {
  if (/^\S$/u.test(letter)) postEvent("letter", nameOf(code), letter.toUpperCase());
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const name = nameOf(event.code || (event.key.length > 1 ? event.key : ""));
  if (event.isComposing || BROWSER_KEYS.includes(name)) return;
  const ctrl = event.ctrlKey || event.metaKey;
  // On a layout without Latin letters, a shortcut stays where a US keyboard has it.
  const usual = name.length === 1 ? name : "";
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : usual;
  const isText = isTyping() && !/^(Arrow|Backspace|Tab|Enter|Home|End|Page)/.test(event.key);
  if (ctrl ? CTRL_SHORTCUTS.includes(letter) && !isText : !isText) event.preventDefault();
  if (event.repeat) return; // The arcade repeats keys itself.
  if (!isTyping()) noteDevice("keyboard");
  if (!(ctrl || event.shiftKey || event.altKey)) noteLetter(event.key, event.code);
  held.add(name);
  postEvent("key", name, true, letter, ctrl, event.shiftKey, event.altKey);
}

/** @param {string} name */
function release(name) {
  if (held.delete(name)) postEvent("key", name, false);
}

function releaseAll() {
  held.forEach(release);
}
