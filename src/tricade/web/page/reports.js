// What has happened since the last frame. ../input.py reads it.

/** @type {unknown[][]} */
let waiting = [];

/** @param {string} kind @param {unknown[]} details */
export function report(kind, ...details) {
  waiting.push([kind, ...details]);
}

export function takeReports() {
  // Half of a pair of surrogates is no text to Python.
  const taken = JSON.stringify(waiting, (_, value) => value?.toWellFormed?.() ?? value);
  waiting = [];
  return taken;
}
