// Runs Python, and so a student's code, where it can reach neither stored data nor any network.
//
// The worker starts in a sandboxed frame, which has no origin and so no storage. It inherits the
// frame's policy, which forbids every request. So this page fetches all that the worker needs.

import { downloadPython } from "../download.js";
import { postEvent, takeEvents } from "../events.js";
import { canvas } from "../page.js";
import { decodePicture } from "../pictures.js";
import { make } from "./dom.js";

/** @import { Calls } from "../painting.js" */
/** @import { Asset } from "./project.js" */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => new Worker(data, { type: "module" }).postMessage(null, [...ports]);
</script>`;
const IMPORT = /(?<=^import [^;]*from ")\.[^"]+/gm;
const FONTS = { 500: "Medium", 700: "Bold", 800: "ExtraBold" };
export const MAX_SILENT_SECONDS = 6;
const MAX_FRAME_SECONDS = 0.25;
const MAX_PIXELS_ACROSS = 1400;

/** @param {URL} url */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} is missing`);
  return response;
}

/** Returns an address that holds a module, with the modules that it imports. @param {URL} url @returns {Promise<string>} */
async function linked(url, known = new Map()) {
  let script = await (await fetched(url)).text();
  for (const name of script.match(IMPORT) ?? []) {
    const other = new URL(name, url);
    if (!known.has(other.href)) known.set(other.href, await linked(other, known));
    script = script.replace(`from "${name}"`, `from "${known.get(other.href)}"`);
  }
  return `data:text/javascript;base64,${btoa(String.fromCharCode(...new TextEncoder().encode(script)))}`;
}

export async function downloadSandbox() {
  const fonts = Object.entries(FONTS).map(async ([weight, name]) => {
    const response = await fetched(new URL(`../Manrope-${name}.ttf`, import.meta.url));
    return [weight, await response.arrayBuffer()];
  });
  const worker = linked(new URL("worker.js", import.meta.url));
  return Promise.all([worker, downloadPython("studio/program"), Promise.all(fonts)]);
}

/**
 * @typedef {object} SandboxListener
 * @property {Calls} calls What Python may call. A student's code may call these too, with anything.
 * @property {() => void} onReady
 * @property {(isBusy: boolean) => void} onBusy
 * @property {(cause: string) => void} onDead
 */

export class Sandbox {
  #frame = make("iframe", { hidden: true, sandbox: "allow-scripts", srcdoc: FRAME });
  #channel = new MessageChannel();
  #size = "";
  #lastFrame = 0;
  #isIdle = false;
  #isAsked = false;
  #watchdog = 0;
  isReady = false;
  /** How long the worker has owed an answer, while the page was on show. */
  silentSeconds = 0;
  /** The pictures and sounds to send with the next frame. @type {Map<string, Asset> | undefined} */
  #assets;
  #assetIds = "";

  /** @param {Awaited<ReturnType<typeof downloadSandbox>>} downloads @param {SandboxListener} listener */
  constructor([worker, python, fonts], listener) {
    this.listener = listener;
    const { port1, port2 } = this.#channel;
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(worker, "*", [port2]);
    document.body.append(this.#frame);
    port1.onmessage = ({ data }) => this.#onAnswer(data);
    port1.postMessage({ python, fonts });
    this.#watchdog = setInterval(() => {
      if (this.#isAsked && !document.hidden) this.silentSeconds += 0.25;
      if (this.silentSeconds >= MAX_SILENT_SECONDS) listener.onDead("silent");
    }, 250);
  }

  /** Ends the worker, whatever it is doing. */
  close() {
    clearInterval(this.#watchdog);
    this.#channel.port1.close();
    this.#channel.port1.onmessage = null;
    this.#frame.remove();
    this.isReady = false;
  }

  /** Has the picture's size sent again, since Python takes it differently for each kind of project. */
  measureAgain() {
    this.#size = "";
  }

  /** @param {Map<string, Asset>} assets */
  useAssets(assets) {
    const ids = String([...assets.values()].map(({ id }) => id));
    if (ids !== this.#assetIds) [this.#assets, this.#assetIds] = [assets, ids];
  }

  /** Asks for a frame, unless the last is unanswered, or there is nothing to do. */
  async frame() {
    if (!this.isReady || this.#isAsked) return;
    const box = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MAX_PIXELS_ACROSS / (box.width || 1));
    const size = [box.width, box.height].map((side) => Math.round(side * ratio) || 1);
    if (this.#size !== String(size)) postEvent("size", ...size, ratio);
    this.#size = String(size);
    const [events, now] = [takeEvents(), performance.now()];
    const seconds = Math.min(MAX_FRAME_SECONDS, (now - this.#lastFrame) / 1000);
    this.#lastFrame = now;
    if (this.#isIdle && events === "[]") return;
    this.#isAsked = true;
    const changed = this.#assets && [...this.#assets];
    this.#assets = undefined;
    // WebKit reads no blob in a worker that has no origin, so pictures are decoded here.
    const decoding = changed?.map(async ([name, { bytes }]) => [
      name,
      bytes,
      await decodePicture(name, bytes),
    ]);
    const assets = decoding && (await Promise.all(decoding));
    this.#channel.port1.postMessage({ seconds, events, size, assets });
  }

  /** @param {any} answer */
  #onAnswer({ failure, calls, picture, isBusy }) {
    const { listener } = this;
    [this.#isAsked, this.silentSeconds] = [false, 0];
    if (failure) return listener.onDead(String(failure));
    if (!this.isReady) {
      this.isReady = true;
      return listener.onReady();
    }
    try {
      if (picture) show(picture);
      for (const [name, ...details] of calls) {
        if (Object.hasOwn(listener.calls, name)) listener.calls[name](...details);
      }
    } catch (error) {
      return listener.onDead(String(error));
    }
    this.#isIdle = !picture && !isBusy;
    listener.onBusy(Boolean(isBusy));
    if (isBusy) this.frame(); // Marking goes on in a hidden tab, which is given no frames.
  }
}

/** @param {ImageBitmap} picture */
function show(picture) {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
}
