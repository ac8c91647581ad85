// Starts the arcade, and gives it a turn for each frame. Its other half is ../browser_app.py.

import { DownloadFailed } from "./download.js";
import * as drawing from "./drawing.js";
import * as files from "./files.js";
import { forget } from "./images.js";
import { Keeper } from "./keeping.js";
import { listenToKeyboard } from "./keyboard.js";
import { letter, loadFonts } from "./lettering.js";
import { readPads, rumble } from "./pads.js";
import { showFailure, showGame } from "./page.js";
import { paint } from "./pen.js";
import { listenToPointers } from "./pointers.js";
import { startPython } from "./python.js";
import { report, takeReports } from "./reports.js";
import * as screen from "./screen.js";
import * as shapes from "./shapes.js";
import * as sockets from "./sockets.js";
import * as speakers from "./speakers.js";
import { openStorage } from "./storage.js";
import { offerKeys } from "./touch.js";
import { takeText } from "./typing.js";

/** What Python may call, by name. @type {Record<string, (...details: any[]) => unknown>} */
const CALLS = {
  ...drawing.calls,
  ...shapes.calls,
  ...screen.calls,
  ...sockets.calls,
  ...speakers.calls,
  pickFile: files.pickFile,
  forget,
  offerKeys,
  paint,
  rumble,
  takeText,
};

/** @param {string} calls */
function perform(calls) {
  for (const [name, ...details] of JSON.parse(calls)) CALLS[name](...details);
}

async function start() {
  const [python, storage] = await Promise.all([startPython(), openStorage(), loadFonts()]);
  const BrowserApp = python.runPython("from tricade.web.browser_app import BrowserApp; BrowserApp");
  const visit = BrowserApp({ perform, letter, download: files.downloader(python) });
  const keeper = new Keeper(storage, python, visit.mirror);
  await keeper.gather();
  const home = new URL(".", location.href).href;
  const linked = () => files.linkedReplay(location.hash);
  visit.open(home, linked() ? "" : location.hash.slice(1), linked() ? "" : sockets.ticket());
  const openReplay = files.listenForFiles(python);
  addEventListener("hashchange", () => openReplay(linked()) || visit.follow(home + location.hash));
  openReplay(linked());
  run(visit, keeper);
  Object.assign(globalThis, { tricade: { python, visit } }); // For the console, and for tests.
  // Only a secure address may work offline. On any other there is no `serviceWorker`.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {any} visit @param {Keeper} keeper */
function run(visit, keeper) {
  let last = performance.now();
  let isOver = false;

  function frame(now = performance.now()) {
    if (isOver) return;
    const seconds = Math.max(0, now - last) / 1000;
    last = Math.max(last, now);
    screen.measure();
    readPads();
    try {
      if (visit.frame(seconds, takeReports())) keeper.keep();
    } catch (error) {
      fail(error);
      leave();
    }
  }

  function leave() {
    if (isOver) return;
    isOver = true;
    speakers.silence(true);
    visit.leave();
    keeper.keepNow();
  }

  function interrupt() {
    report("interrupted");
    frame();
    keeper.keepNow();
  }

  requestAnimationFrame(function loop(now) {
    requestAnimationFrame(loop);
    frame(now);
  });
  listenToKeyboard();
  // A phone opens its keyboard, or a file, only while a touch is being answered.
  listenToPointers(frame);
  addEventListener("blur", interrupt);
  addEventListener("focus", () => keeper.gather());
  document.addEventListener("visibilitychange", () => {
    speakers.silence(document.hidden || isOver);
    if (document.hidden) interrupt();
    else keeper.gather();
  });
  addEventListener("beforeunload", (event) => {
    interrupt();
    if (!isOver && !visit.may_leave()) event.preventDefault();
  });
  addEventListener("pagehide", (event) => event.persisted || leave());
  showGame();
  frame();
}

/** @param {unknown} error */
function fail(error) {
  if (error instanceof DownloadFailed) {
    showFailure("The download failed. Check your connection.");
    return;
  }
  console.error(error);
  showFailure(`The game has stopped: ${String(error).trim().split("\n").at(-1)}`);
}

start().catch(fail);
