// The elements of index.html, and the overlay that shows while there is no game.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${id}`);
  return found;
}

export const container = element("container", HTMLElement);
export const canvas = element("screen", HTMLCanvasElement);
const overlay = element("overlay", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
let hasFailed = false;

/** @param {number} share @param {string} words */
export function showProgress(share, words) {
  if (hasFailed) return;
  progress.value = share;
  status.textContent = words;
}

/** @param {string} words */
export function showFailure(words) {
  hasFailed = true;
  status.textContent = words;
  progress.hidden = true;
  overlay.hidden = element("retry", HTMLButtonElement).hidden = false;
}

export function showGame() {
  overlay.hidden = true;
}
