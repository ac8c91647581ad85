// The cards under the picture, with a button for each marked game.

import { KINDS, LESSONS } from "./content.js";
import { byId, make } from "./dom.js";

/** @import { Project } from "./project.js" */

/** @typedef {{seed: number, seat: number, verdict: string, figures: string}} MarkedGame */
/** @typedef {{title: string, rival: string, games: MarkedGame[], points: number, is_passed: boolean | null}} MarkCard */
/** @typedef {(rival: string, game: MarkedGame) => void} Watch */

/** @type {Record<string, string>} */
const SIGNS = { won: "✓", drawn: "=", lost: "✕", waiting: "" };

/** Returns the cards of a project that has not been marked. @param {Project} project @returns {MarkCard[]} */
export function blankCards({ kind, lesson }) {
  const titles = lesson
    ? [LESSONS[lesson - 1].goal]
    : KINDS[kind].rivals.map((name) => `Against ${name}`);
  return titles.map((title) => ({ title, rival: "", games: [], points: 0, is_passed: null }));
}

/** @param {MarkCard[]} cards @param {Watch} watch @param {Node[]} after */
export function showMarks(cards, watch, ...after) {
  const marks = byId("marks");
  const focused = [...marks.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
  marks.replaceChildren(...cards.map((card) => cardElement(card, watch)), ...after);
  marks.querySelectorAll("button")[focused]?.focus();
}

/** @param {MarkCard} card @param {Watch} watch */
function cardElement({ title, rival, games, points, is_passed }, watch) {
  const tone = is_passed === null ? "plain" : is_passed ? "good" : points ? "fair" : "bad";
  const hasBegun = games.some(({ verdict }) => verdict !== "waiting");
  const figure = hasBegun ? `${String(points).replace(/(^0)?\.5/, "½")} of ${games.length}` : "";
  const buttons = games.map((game, place) => gameButton(game, place, () => watch(rival, game)));
  const properties = { className: `card ${tone}`, role: "group", ariaLabel: title };
  return make(
    "div",
    properties,
    make("span", {}, title),
    make("strong", {}, figure),
    make("div", {}, ...buttons),
  );
}

/** @param {MarkedGame} game @param {number} place @param {() => void} onclick */
function gameButton({ verdict, figures }, place, onclick) {
  const className = Object.hasOwn(SIGNS, verdict) ? verdict : "waiting";
  const title = `Watch game ${place + 1}: ${className} ${figures}`.trim();
  return make(
    "button",
    { type: "button", className, title, ariaLabel: title, onclick },
    SIGNS[className],
  );
}
