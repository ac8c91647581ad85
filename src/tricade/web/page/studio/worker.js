// The sandbox's worker: Python, and the canvas that it draws on. The Python is ../../studio/studio_app.py.

import { resizeScreen, SCREEN, setImage } from "../images.js";
import * as painting from "../painting.js";
import { keepPicture } from "../pictures.js";
import { PROGRAM, startPython } from "../python.js";

const FOLDER = `${PROGRAM}/game`;
const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

const canvas = new OffscreenCanvas(1, 1);
/** The calls of this frame that are not for drawing, and so go on to the page. @type {unknown[]} */
const forPage = [];
let hasRunOutOfMemory = false;

// Python would take 4 GB, which ends the whole tab on a small computer. Now it raises MemoryError.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES <= MAX_MEMORY_BYTES)
    return grow.call(this, pages);
  hasRunOutOfMemory = true;
  throw new RangeError("out of memory");
};

/** @param {string} calls */
function runCalls(calls) {
  for (const [name, ...details] of JSON.parse(calls)) {
    if (name in painting.calls) painting.calls[name](...details);
    else forPage.push([name, ...details]);
  }
}

/** @param {{python: ArrayBuffer[], fonts: [string, ArrayBuffer][]}} downloads */
async function start({ python: files, fonts }) {
  for (const [weight, bytes] of fonts) {
    /** @type {any} */ (self).fonts.add(await new FontFace("Manrope", bytes, { weight }).load());
  }
  setImage(SCREEN, canvas);
  // Firefox and WebKit import no blob in a worker that has no origin.
  const python = await startPython(files, (script) => {
    const named = `${script}\n//# sourceURL=pyodide.js`; // Or each error would quote the address.
    return `data:text/javascript,${encodeURIComponent(named)}`;
  });
  python.FS.mkdirTree(FOLDER);
  const StudioApp = python.runPython(
    "from tricade.web.studio.studio_app import StudioApp; StudioApp",
  );
  const app = StudioApp({ run_calls: runCalls, ...painting.questions }, FOLDER);
  python.runPython("gc.freeze(); gc.enable()");
  return { FS: python.FS, app };
}

/** @param {any} FS @param {[name: string, bytes: Uint8Array, picture?: ImageBitmap][]} assets */
function replaceAssets(FS, assets) {
  for (const name of FS.readdir(FOLDER)) {
    if (FS.isFile(FS.lstat(`${FOLDER}/${name}`).mode)) FS.unlink(`${FOLDER}/${name}`);
  }
  for (const [name, bytes, picture] of assets) {
    FS.writeFile(`${FOLDER}/${name}`, bytes);
    keepPicture(`${FOLDER}/${name}`, picture);
  }
}

/** @param {{FS: any, app: any}} started @param {any} request */
async function frame({ FS, app }, { seconds, events, size: [width, height], assets }) {
  if (assets) replaceAssets(FS, assets);
  if (canvas.width !== width || canvas.height !== height) resizeScreen(width, height);
  const result = app.frame(seconds, events);
  const [hasDrawn, isBusy] = result.toJs();
  result.destroy();
  const picture = hasDrawn ? await createImageBitmap(canvas) : undefined;
  return { calls: forPage.splice(0), picture, isBusy };
}

self.onmessage = ({ ports: [port] }) => {
  /** @type {{FS: any, app: any} | undefined} */
  let started;
  port.onmessage = async ({ data }) => {
    try {
      const answer = started && (await frame(started, data));
      started ??= await start(data);
      port.postMessage(answer ?? {}, answer?.picture ? [answer.picture] : []);
    } catch (error) {
      console.warn(error);
      port.postMessage({
        failure: hasRunOutOfMemory ? "memory" : String(error).trim().split("\n").at(-1),
      });
    }
  };
};
