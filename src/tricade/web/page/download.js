// Fetches the build's large files, with progress, and unpacks them.

import { showProgress } from "./page.js";

const STALL_SECONDS = 30;

/** @type {Record<string, number>} */
const sizes = JSON.parse(document.body.dataset.sizes ?? "{}");
const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
let fetched = 0;

export class DownloadFailed extends Error {}

/** @param {string} name @param {string} [type] */
export async function download(name, type = "") {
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
    return new Blob([await new Response(unpacked).arrayBuffer()], { type });
  } catch (cause) {
    throw new DownloadFailed(name, { cause });
  } finally {
    clearTimeout(stall);
  }
}
