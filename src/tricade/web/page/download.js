// Fetches the build's large files, with progress, and unpacks them.

import { showProgress } from "./page.js";
import { font, WEIGHTS } from "./text.js";

const STALL_SECONDS = 30;

/** @type {Record<string, number>} */
const sizes = JSON.parse(document.body.dataset.sizes ?? "{}");
const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
let fetched = 0;

export class DownloadFailed extends Error {}

export async function loadFonts() {
  try {
    await Promise.all(Object.keys(WEIGHTS).map((weight) => document.fonts.load(font(weight, 16))));
  } catch (cause) {
    throw new DownloadFailed("the font", { cause });
  }
}

/** Fetches Pyodide, our program and one more bundle of files. @param {string} bundle */
export function downloadPython(bundle) {
  const names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
  return Promise.all([...names, "library.zip", "program", bundle].map(download));
}

/** @param {string} name */
async function download(name) {
  const giveUp = new AbortController();
  const wait = () => setTimeout(() => giveUp.abort(), 1000 * STALL_SECONDS);
  let stall = wait();
  const counter = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(stall);
      stall = wait();
      fetched += chunk.length;
      const words = `${(fetched / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
      showProgress(fetched / total, fetched < total ? words : "Starting…");
      onward.enqueue(chunk);
    },
  });
  try {
    const url = new URL(`${name}.packed`, import.meta.url);
    const response = await fetch(url, { signal: giveUp.signal });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const unpacked = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch (cause) {
    throw new DownloadFailed(name, { cause });
  } finally {
    clearTimeout(stall);
  }
}
