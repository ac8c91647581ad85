// The queue of events since the last frame, for ../browser_app.py and ../input.py.

/** @type {unknown[][]} */
let waiting = [];

/** @param {string} kind @param {unknown[]} details */
export function postEvent(kind, ...details) {
  waiting.push([kind, ...details]);
}

export function takeEvents() {
  // Python would refuse a string with half of a surrogate pair.
  const taken = JSON.stringify(waiting, (_, value) => value?.toWellFormed?.() ?? value);
  waiting = [];
  return taken;
}
