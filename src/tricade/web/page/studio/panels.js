// The tabs under the editor.

import { KINDS, LESSONS, MAX_PRINTS } from "./content.js";
import { byId, make, withCode } from "./dom.js";
import { OWN_GAME } from "./project.js";

/** @import { Project } from "./project.js" */

const NAMES = ["lesson", "moves", "files", "prints", "state", "help"];
const tab = (/** @type {string} */ name) => byId(`tab-${name}`);
const note = (/** @type {string} */ words) => make("p", { className: "note" }, ...withCode(words));

/** @param {string} chosen */
export function showTab(chosen) {
  for (const name of NAMES) {
    byId(name).hidden = name !== chosen;
    Object.assign(tab(name), {
      ariaSelected: String(name === chosen),
      tabIndex: name === chosen ? 0 : -1,
    });
  }
}

/** Turns from a page of reading to the move, since the student has begun to step through a game. */
export function revealMoves() {
  if (!tab("moves").hidden && byId("state").hidden) showTab("moves");
}

byId("taller").onclick = () => {
  byId("taller").ariaPressed = String(byId("writing").classList.toggle("tall-panel"));
};

for (const name of NAMES) {
  tab(name).onclick = () => showTab(name);
  tab(name).onkeydown = (event) => {
    const shown = NAMES.filter((other) => !tab(other).hidden);
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    const next = /** @type {string} */ (shown.at((shown.indexOf(name) + way) % shown.length));
    showTab(next);
    tab(next).focus();
  };
}

/** @param {Project} project @param {(code: string) => void} write Replaces the editor's code. */
export function openPanels({ kind, lesson }, write) {
  const isGame = kind === OWN_GAME;
  tab("lesson").hidden = !lesson;
  tab("moves").hidden = isGame;
  tab("files").hidden = tab("prints").hidden = !isGame;
  const { intro, names } = KINDS[kind];
  const rows = names.map(([name, meaning]) => row(name, ...withCode(meaning)));
  byId("help").replaceChildren(make("p", {}, ...withCode(intro)), make("table", {}, ...rows));
  if (lesson) showLesson(lesson, write);
  clearPanels();
  showTab(lesson ? "lesson" : isGame ? "files" : "help");
}

export function clearPanels() {
  showMoves([]);
  showState({}, {});
  showPrints([]);
}

/** @param {string} summary @param {(Node | string)[]} contents */
function folded(summary, ...contents) {
  const details = make("details", {}, make("summary", {}, summary), ...contents);
  details.ontoggle = () => details.scrollIntoView({ block: "nearest" });
  return details;
}

/** @param {number} number @param {(code: string) => void} write */
function showLesson(number, write) {
  const { title, steps, hints, code } = LESSONS[number - 1];
  const onclick = () => confirm("Put back the code that this lesson starts from?") && write(code);
  tab("lesson").textContent = `Lesson ${number} of ${LESSONS.length}`;
  byId("lesson").replaceChildren(
    make("h2", { className: "unseen" }, title),
    make("ol", {}, ...steps.map((step) => make("li", {}, ...withCode(step)))),
    make("button", { type: "button", onclick }, "Start again"),
    folded("Hint", ...withCode(hints[0]), folded("Answer", ...withCode(hints[1]))),
  );
}

/** @param {string} name @param {(Node | string)[]} value */
function row(name, ...value) {
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, make("code", {}, name)),
    make("td", {}, ...value),
  );
}

/** @param {[number: number, command: string, ignored: string, printed: string, isCurrent: boolean][]} moves */
export function showMoves(moves) {
  const rows = moves.map(([number, command, ignored, printed, isCurrent]) =>
    make(
      "li",
      { ariaCurrent: String(isCurrent), className: ignored ? "ignored" : "" },
      make("span", {}, `Move ${number.toLocaleString("en")}`),
      make("strong", {}, ignored ? `${command} is ignored, because ${ignored}` : command),
      make("pre", {}, printed),
    ),
  );
  const panel = byId("moves");
  panel.replaceChildren(
    rows.length
      ? make("ol", {}, ...rows)
      : note("After Run, each move is shown here, with what your bot printed."),
  );
  const current = rows.find((it) => it.ariaCurrent === "true");
  if (current)
    panel.scrollTop =
      current.offsetTop - Math.max(0, panel.clientHeight - current.offsetHeight) / 2;
}

/** @param {Record<string, string>} variables @param {Record<string, string>} state */
export function showState(variables, state) {
  const table = (/** @type {string} */ title, /** @type {Record<string, string>} */ values) => {
    const rows = Object.entries(values).map(([name, value]) => row(name, make("pre", {}, value)));
    return rows.length ? [make("table", {}, make("caption", {}, title), ...rows)] : [];
  };
  const tables = [
    ...table("Your variables, as play returned", variables),
    ...table("The game", state),
  ];
  byId("state").replaceChildren(
    ...(tables.length ? tables : [note("After Run, the game's values are shown here.")]),
  );
}

/** @param {string[]} lines */
export function showPrints(lines) {
  const panel = byId("prints");
  const isFlood = lines.length >= MAX_PRINTS;
  panel.replaceChildren(
    lines.length
      ? make("pre", {}, lines.join("\n"))
      : note("What your game passes to `print` is shown here."),
    isFlood ? note(`Your game prints a lot. Only its last ${MAX_PRINTS} lines are kept.`) : "",
  );
  panel.scrollTop = panel.scrollHeight;
}
