// The cards under the picture, with a button for each marked game.

import { byId, make } from "./dom.js";

/** @typedef {{seed: number, seat: number, verdict: string}} MarkedGame */
/** @typedef {{title: string, rival: string, needed: number, games: MarkedGame[]}} MarkCard */

/** @type {Record<string, string>} */
const SIGNS = { won: "✓", drawn: "=", lost: "✕", waiting: "" };

/** @param {MarkCard} card @param {string} verdict */
const count = ({ games }, verdict) => games.filter((game) => game.verdict === verdict).length;

/** As in a contest, a draw is half a win. @param {MarkCard} card */
const pointsOf = (card) => count(card, "won") + count(card, "drawn") / 2;

/** @param {MarkCard} card */
export const isPassed = (card) => !count(card, "waiting") && pointsOf(card) >= card.needed;

/** @param {MarkCard[]} cards @param {(rival: string, game: MarkedGame) => void} watch @param {Node[]} after */
export function showMarks(cards, watch, ...after) {
  const marks = byId("marks");
  const focused = [...marks.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
  marks.replaceChildren(...cards.map((card) => cardElement(card, watch)), ...after);
  marks.querySelectorAll("button")[focused]?.focus();
}

/** @param {MarkCard} card @param {(rival: string, game: MarkedGame) => void} watch */
function cardElement(card, watch) {
  const points = pointsOf(card);
  const tone = count(card, "waiting") ? "plain" : isPassed(card) ? "good" : points ? "fair" : "bad";
  const games = card.games.map((game, place) => {
    const verdict = Object.hasOwn(SIGNS, game.verdict) ? game.verdict : "waiting";
    const title = `Watch game ${place + 1}${verdict === "waiting" ? "" : `, ${verdict}`}`;
    const onclick = () => watch(card.rival, game);
    return make(
      "button",
      { type: "button", className: verdict, title, ariaLabel: title, onclick },
      SIGNS[verdict],
    );
  });
  const figure = games.length
    ? `${String(points).replace(/(^0)?\.5/, "½")} of ${games.length}`
    : "";
  return make(
    "div",
    { className: `card ${games.length ? tone : "plain"}`, role: "group", ariaLabel: card.title },
    make("span", {}, card.title),
    make("strong", {}, figure),
    make("div", {}, ...games),
  );
}
