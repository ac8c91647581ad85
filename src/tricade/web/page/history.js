// The browser's Back goes one screen back. The history has an entry for each step to home.
// Chrome skips entries that are added without a press, so a step back must never need a new one.

import { postEvent } from "./events.js";

/** Tells this load's entries from those that were made before a reload. */
const LOAD = Math.random();

let depth = 0;
let address = location.href;
/** Whether the page itself is going back, which must not count as the player's Back. */
let isRewinding = false;

/** Called in each frame. @param {number} wanted The steps back to the home screen. */
export function setDepth(wanted) {
  if (isRewinding) return;
  while (depth < wanted) {
    depth += 1;
    history.pushState({ load: LOAD, depth }, "");
  }
  if (depth > wanted) {
    isRewinding = true;
    history.go(wanted - depth);
  }
}

addEventListener("popstate", ({ state }) => {
  const now = state?.load === LOAD ? state.depth : 0;
  if (now < depth && !isRewinding && location.href === address) postEvent("back");
  [depth, address, isRewinding] = [now, location.href, false];
});
