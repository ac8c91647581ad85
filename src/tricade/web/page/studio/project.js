// What a project is, and how one is made from a lesson, a starter, or data that nobody has checked.

import { KINDS, LESSONS, PICTURE_SUFFIXES, SOUND_SUFFIXES } from "./content.js";

export const OWN_GAME = "game";
export const MAX_NAME_LENGTH = 40;
export const MAX_ASSETS = 200;

/** @typedef {{id: string, bytes: Uint8Array<ArrayBuffer>}} Asset A picture or a sound. It never changes. */

/**
 * @typedef {object} Project
 * @property {string} id
 * @property {string} name
 * @property {string} kind A key of KINDS.
 * @property {number} lesson The lesson's number, or 0.
 * @property {string} code
 * @property {Map<string, Asset>} assets By file name.
 * @property {boolean} isPassed
 * @property {number} changed When it was last stored.
 */

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("x");
}

/** @param {string} name @param {string[]} suffixes */
export function hasSuffix(name, suffixes) {
  return suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
}

/** Says whether a name suits a picture or a sound on any system. @param {string} name */
export function isAssetName(name) {
  const isPlain = /^(?!\.)[^\p{C}/\\:*?"<>|]{1,100}$/u.test(name);
  return isPlain && hasSuffix(name, [...PICTURE_SUFFIXES, ...SOUND_SUFFIXES]);
}

/** Returns a project without its assets, or undefined if the data is not one. @param {any} data @returns {Project | undefined} */
export function projectFrom(data, id = newId()) {
  const { name, kind, lesson = 0, code, isPassed, changed } = data ?? {};
  const hasTexts = [name, kind, code].every((text) => typeof text === "string");
  const fitsLesson =
    lesson === 0 || (kind === "snake" && Number.isInteger(lesson) && LESSONS[lesson - 1]);
  if (!hasTexts || !Object.hasOwn(KINDS, kind) || !fitsLesson) return undefined;
  const rest = { assets: new Map(), isPassed: isPassed === true, changed: Number(changed) || 0 };
  return {
    id,
    name: name.slice(0, MAX_NAME_LENGTH).trim() || "Untitled",
    kind,
    lesson,
    code,
    ...rest,
  };
}

/** @param {number} lesson */
export function lessonId(lesson) {
  return `lesson${lesson}`;
}

/** @param {number} lesson */
export function lessonProject(lesson) {
  const { title, code } = LESSONS[lesson - 1];
  const data = { name: `${lesson}. ${title}`, kind: "snake", lesson, code };
  return /** @type {Project} */ (projectFrom(data, lessonId(lesson)));
}

/** @param {string} kind */
export function starterProject(kind) {
  const { title, code, assets } = KINDS[kind];
  const project = /** @type {Project} */ (projectFrom({ name: title, kind, code }));
  for (const [name, text] of Object.entries(assets)) {
    project.assets.set(name, { id: newId(), bytes: fromBase64(text) });
  }
  return project;
}

/** Returns the file name of a project's code. A bot has `bot.py` until it is renamed. @param {Project} project */
export function fileName({ kind, name, lesson }) {
  const isUnnamed =
    kind !== OWN_GAME && name.startsWith(lesson ? `${lesson}. ` : KINDS[kind].title);
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [OWN_GAME];
  return isUnnamed ? "bot.py" : `${words.join("_")}.py`;
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
