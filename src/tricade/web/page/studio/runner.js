// Run, Mark me and Stop: sends the open project to the sandbox, and shows what comes back.

import * as audio from "../audio.js";
import { postEvent, takeEvents } from "../events.js";
import { canvas, element, showFailure, showGame, showProgress } from "../page.js";
import { PROGRAM } from "../python.js";
import { KINDS, LESSONS, SOUNDS } from "./content.js";
import { button, byId, make, withCode } from "./dom.js";
import { blankCards, showMarks } from "./marks.js";
import * as panels from "./panels.js";
import { fileName, OWN_GAME } from "./project.js";
import { downloadSandbox, MAX_SILENT_SECONDS, Sandbox } from "./sandbox.js";
import * as transport from "./transport.js";

/** @import { Editor } from "./editor.js" */
/** @import { MarkCard } from "./marks.js" */
/** @import { Project } from "./project.js" */

const HUMAN = "human";
const FIRST_GAME = { seed: 1, seat: 0 };
/** How long Stop waits for Python, before it starts a new one. */
const STOP_SECONDS = 0.5;
/** @type {Record<string, string>} */
const DEATHS = {
  silent: `It gave no answer for ${MAX_SILENT_SECONDS} seconds. Look for a function that calls itself too often, or a very large sum.`,
  memory: "It ran out of memory. Look for a list or a text that keeps growing.",
};

const rival = element("rival", HTMLSelectElement);

export class Runner {
  /** @type {Sandbox | undefined} */
  #sandbox;
  /** @type {Awaited<ReturnType<typeof downloadSandbox>> | undefined} */
  #downloads;
  #hasRunCode = false;
  #place = FIRST_GAME;
  #ranCode = "";

  /** @param {Project} project @param {Editor} editor @param {{onPassed(): void, openLesson(number: number): void}} lessons */
  constructor(project, editor, lessons) {
    this.project = project;
    this.editor = editor;
    this.lessons = lessons;
    button("run").onclick = () => this.run();
    button("mark").onclick = () => this.run({ marked_against: KINDS[this.project.kind].rivals });
    button("replay-keys").onclick = () => this.run({ replays_keys: true });
    button("stop").onclick = () => this.#stop();
    rival.onchange = () => {
      this.#place = FIRST_GAME;
    };
    audio.useSounds(async (path) => {
      if (SOUNDS.includes(path)) return audio.fetchSound(path);
      const own = this.project.assets.get(path.replace(`${PROGRAM}/game/`, ""));
      return new Response(own?.bytes, { status: own ? 200 : 404 });
    });
    const loop = () => {
      requestAnimationFrame(loop);
      this.#sandbox?.frame();
    };
    loop();
  }

  get isReady() {
    return Boolean(this.#sandbox?.isReady);
  }

  async load() {
    this.#downloads = await downloadSandbox().catch(() => undefined);
    if (this.#downloads) this.#startSandbox();
    else this.#fail("The download failed. Check your connection.");
  }

  /** @param {string} words */
  #fail(words) {
    this.#sandbox?.close();
    showFailure(words);
    this.#showBusy(false);
    for (const id of ["run", "mark", "replay-keys"]) button(id).disabled = true;
    this.#showBanner([
      "bad",
      "Nothing can run just now.",
      "Your code is still stored as you type.",
    ]);
  }

  /** Turns to another project. It gets a new Python, in which no other's code can be lurking. @param {Project} project */
  open(project) {
    const { rivals, isSolo } = KINDS[project.kind];
    const isGame = project.kind === OWN_GAME;
    [this.project, this.#place] = [project, FIRST_GAME];
    const names = project.lesson ? [LESSONS[project.lesson - 1].rival] : [...rivals, HUMAN];
    const options = names.map(
      (name) => new Option(`Against: ${name === HUMAN ? "me" : name}`, name),
    );
    rival.replaceChildren(...options);
    this.chooseRival("normal");
    rival.hidden = isSolo || Boolean(project.lesson);
    button("mark").hidden = isGame || Boolean(project.lesson);
    button("replay-keys").hidden = true;
    this.#reset();
    this.#showCards([]);
    const lesson = LESSONS[project.lesson - 1];
    const heading = lesson
      ? `Lesson ${project.lesson}: ${lesson.title}`
      : KINDS[project.kind].about;
    const first = lesson ? "Read the steps under the code. Then press" : "Press";
    this.#showBanner(["plain", heading, `${first} Run, or Ctrl+Enter.`]);
  }

  /** @param {string} name */
  chooseRival(name) {
    rival.selectedIndex = Math.max(
      0,
      [...rival.options].findIndex(({ value }) => value === name),
    );
  }

  /** @param {object} more Further fields of a RunRequest. */
  run(more = {}) {
    const { project } = this;
    if (button("run").disabled) return;
    if ((this.#sandbox?.silentSeconds ?? 0) >= STOP_SECONDS) this.#reset();
    const watched = KINDS[project.kind].names
      .map(([name]) => name)
      .filter((name) => /^game\.[^(]*$/.test(name) && !name.includes("cell"));
    postEvent("run", { ...this.#request(), code: project.code, watched, ...more });
    transport.sendSpeed();
    [this.#hasRunCode, this.#ranCode] = [true, project.code];
    this.#sandbox?.useAssets(project.assets);
    this.editor.noteRun();
    this.noteEdit();
    this.#showBanner([
      "plain",
      this.isReady ? "Running…" : "Python is starting. Your code runs next.",
    ]);
    if (project.kind !== OWN_GAME && !project.lesson && !byId("help").hidden)
      panels.showTab("moves");
    button("replay-keys").hidden = project.kind !== OWN_GAME;
    button("stop").hidden = false;
    this.#sandbox?.frame();
  }

  /** Dims the marks while the code differs from what earned them. */
  noteEdit() {
    byId("marks").classList.toggle(
      "stale",
      this.#hasRunCode && this.project.code !== this.#ranCode,
    );
  }

  #request() {
    const { kind, lesson } = this.project;
    return {
      kind,
      lesson,
      file: kind === OWN_GAME ? fileName(this.project) : "bot.py",
      rival: KINDS[kind].isSolo ? "" : rival.value,
      ...this.#place,
    };
  }

  #stop() {
    const sandbox = this.#sandbox;
    postEvent("stop");
    setTimeout(() => {
      if (
        sandbox !== this.#sandbox ||
        (sandbox?.isReady && sandbox.silentSeconds < STOP_SECONDS / 2)
      )
        return;
      this.#reset();
      this.#showBanner(["plain", "Stopped."]);
    }, 1000 * STOP_SECONDS);
  }

  /** Forgets all that has been asked and shown, and ends any Python that has run a student's code. */
  #reset() {
    takeEvents();
    const isSpoilt = this.#hasRunCode;
    this.#hasRunCode = false;
    if (isSpoilt) this.#startSandbox();
    postEvent("open", this.#request());
    this.#sandbox?.measureAgain();
    audio.calls.playMusic(null, []);
    panels.clearPanels();
    transport.showMode(false, false);
    transport.showTimeline(0, 0, false, []);
    this.#showBusy(false);
    this.noteEdit();
  }

  #startSandbox() {
    if (!this.#downloads) return;
    this.#sandbox?.close();
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    showProgress(1, "Starting Python…");
    byId("overlay").hidden = false;
    this.#sandbox = new Sandbox(this.#downloads, {
      calls: {
        ...audio.calls,
        showMode: transport.showMode,
        focusPicture: () => byId("container").focus(),
        showTimeline: transport.showTimeline,
        showState: panels.showState,
        showPrints: panels.showPrints,
        showBanner: (banner) => this.#showBanner(banner),
        showMarks: (cards) => this.#showCards(cards),
        showMoves: (moves, line) => {
          panels.showMoves(moves);
          this.editor.markLine(
            "move",
            line,
            !transport.isPlaying && !byId("editor").matches(":focus-within"),
          );
        },
      },
      onReady: showGame,
      onBusy: (isBusy) => this.#showBusy(isBusy),
      onDead: (cause) => this.#onDead(cause),
    });
    if (this.#hasRunCode) this.#sandbox.useAssets(this.project.assets); // Run came first.
  }

  /** @param {string} cause */
  #onDead(cause) {
    if (!this.isReady || !this.#hasRunCode) {
      this.#fail(`Python cannot start in this browser: ${cause}`);
      return;
    }
    this.#reset();
    this.#showBanner([
      "bad",
      "Your code had to be stopped.",
      Object.hasOwn(DEATHS, cause) ? DEATHS[cause] : cause,
    ]);
  }

  /** @param {boolean} isBusy */
  #showBusy(isBusy) {
    if (!isBusy && document.activeElement === button("stop")) button("run").focus();
    button("stop").hidden = !isBusy;
  }

  /** @param {[tone: string, heading: string, detail?: string, line?: number]} banner */
  #showBanner([tone, heading, detail = "", line = 0]) {
    byId("banner").className = ["good", "bad"].includes(tone) ? tone : "plain";
    byId("heading").textContent = heading;
    byId("detail").replaceChildren(...withCode(detail));
    this.editor.markLine("mistake", line, true);
  }

  /** @param {MarkCard[]} cards */
  #showCards(cards) {
    const { lesson } = this.project;
    const hasPassed = lesson > 0 && cards[0]?.is_passed === true;
    const onclick = () => this.lessons.openLesson(lesson + 1);
    const next = make(
      "button",
      { type: "button", id: "next-lesson", onclick },
      lesson < LESSONS.length ? "Well done! Next lesson" : "Well done! Now try hard",
    );
    const watch = (/** @type {string} */ name, /** @type {typeof FIRST_GAME} */ { seed, seat }) => {
      [rival.value, this.#place] = [name, { seed, seat }];
      this.run();
    };
    showMarks(cards.length ? cards : blankCards(this.project), watch, ...(hasPassed ? [next] : []));
    if (hasPassed) this.lessons.onPassed();
  }
}
