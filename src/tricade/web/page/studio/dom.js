// Makes elements. Whatever is put in them stays text, since much of it comes from students' code.

import { element } from "../page.js";

const TOAST_SECONDS = 9;
let toastTimer = 0;

export const byId = (/** @type {string} */ id) => element(id, HTMLElement);
export const button = (/** @type {string} */ id) => element(id, HTMLButtonElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Returns some text in pieces, with what stands between backticks as code. @param {string} text */
export function withCode(text) {
  return text.split("`").map((piece, place) => (place % 2 ? make("code", {}, piece) : piece));
}

/** Shows a short message over the page. @param {string} words */
export function toast(words) {
  byId("toast").textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 1000 * TOAST_SECONDS);
}

/** An error whose message is meant for the student. */
export class Refusal extends Error {}

/** Runs a job, and shows why if it is refused. @param {() => unknown} job */
export async function attempt(job) {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
  }
}
