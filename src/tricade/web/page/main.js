// Starts the arcade, and calls it for each frame. The Python side is ../browser_app.py.

import * as audio from "./audio.js";
import { Autosave } from "./autosave.js";
import { DownloadFailed, downloadPython, loadFonts } from "./download.js";
import { postEvent, takeEvents } from "./events.js";
import * as files from "./files.js";
import { setDepth } from "./history.js";
import { SCREEN, setImage } from "./images.js";
import { listenToKeyboard } from "./keyboard.js";
import { readPads, rumble } from "./pads.js";
import { canvas, showFailure, showGame } from "./page.js";
import * as painting from "./painting.js";
import { listenToPointers } from "./pointers.js";
import { startPython } from "./python.js";
import * as screen from "./screen.js";
import * as sockets from "./sockets.js";
import { setTextInput } from "./typing.js";

/** The functions that Python may call, by name. @type {painting.Calls} */
const CALLS = {
  ...painting.calls,
  ...screen.calls,
  ...sockets.calls,
  ...audio.calls,
  pickFile: files.pickFile,
  openStudio: () => location.assign("studio/"),
  setDepth,
  rumble,
  setTextInput,
};

/** @param {string} calls */
function runCalls(calls) {
  for (const [name, ...details] of JSON.parse(calls)) CALLS[name](...details);
}

async function start() {
  const [downloads] = await Promise.all([downloadPython("game"), loadFonts()]);
  const python = await startPython(downloads, (script) =>
    URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  );
  setImage(SCREEN, canvas);
  const BrowserApp = python.runPython("from tricade.web.browser_app import BrowserApp; BrowserApp");
  const app = BrowserApp({
    run_calls: runCalls,
    ...painting.questions,
    download: files.downloader(python),
  });
  const autosave = new Autosave(python, app.storage_sync);
  await autosave.reload();
  const home = new URL(".", location.href).href;
  const linked = () => files.linkedReplay(location.hash);
  app.open(home, linked() ? "" : location.hash.slice(1), linked() ? "" : sockets.ticket());
  const openReplay = files.listenForFiles(python);
  addEventListener(
    "hashchange",
    () => openReplay(linked()) || app.follow_link(home + location.hash),
  );
  openReplay(linked());
  run(app, autosave);
  Object.assign(globalThis, { tricade: { python, app } }); // For the console, and for tests.
  // Only a secure address may work offline. On any other there is no `serviceWorker`.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {any} app @param {Autosave} autosave */
function run(app, autosave) {
  let last = performance.now();
  let isOver = false;

  function frame(now = performance.now()) {
    if (isOver) return;
    const seconds = Math.max(0, now - last) / 1000;
    last = Math.max(last, now);
    screen.measure();
    readPads();
    try {
      if (app.frame(seconds, takeEvents())) autosave.save();
    } catch (error) {
      fail(error);
      leave();
    }
  }

  function leave() {
    if (isOver) return;
    isOver = true;
    audio.silence(true);
    app.close();
    autosave.save();
  }

  function interrupt() {
    postEvent("interrupted");
    frame();
  }

  requestAnimationFrame(function loop(now) {
    requestAnimationFrame(loop);
    frame(now);
  });
  // WebKit opens a file, the clipboard or a phone's keyboard only while it is handling a press.
  // So a press gets a frame of its own, at once.
  listenToKeyboard(frame);
  listenToPointers(frame);
  addEventListener("blur", interrupt);
  addEventListener("focus", () => autosave.reload());
  document.addEventListener("visibilitychange", () => {
    audio.silence(document.hidden || isOver);
    if (document.hidden) interrupt();
    else autosave.reload();
  });
  addEventListener("beforeunload", (event) => {
    interrupt();
    if (autosave.wouldLoseWork) event.preventDefault();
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
