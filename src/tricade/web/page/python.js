// Starts Pyodide, with our program in its file system.

import { download } from "./download.js";
import { decodePicture } from "./pictures.js";

export const PROGRAM = "/program";
const NEW_LINE = 10;

/**
 * The part of Pyodide's interface that we use.
 * @typedef {object} Python
 * @property {any} FS
 * @property {(code: string) => any} runPython
 * @property {(value: unknown) => any} toPy
 */

/** @returns {Promise<Python>} */
export async function startPython() {
  const [loader, runtime, wasm, lock, library, ...bundles] = await Promise.all([
    download("pyodide.mjs", "text/javascript"),
    download("pyodide.asm.mjs", "text/javascript"),
    download("pyodide.asm.wasm", "application/wasm"),
    download("pyodide-lock.json"),
    download("library.zip"),
    download("program"),
    download("game"),
  ]);
  const { loadPyodide } = await import(URL.createObjectURL(loader));
  const here = new URL(".", import.meta.url).href;
  const options = {
    indexURL: here,
    createPyodideModule: (await import(URL.createObjectURL(runtime))).default,
    lockFileContents: await lock.text(),
    env: { TRICADE_HOME: "/tricade", PYTHONDONTWRITEBYTECODE: "1" },
  };
  const ready = new Map([
    [`${here}pyodide.asm.wasm`, wasm],
    [`${here}python_stdlib.zip`, library],
  ]);
  const python = await withPrefetched(ready, () => loadPyodide(options));
  for (const bundle of bundles) await unbundle(python, await bundle.arrayBuffer());
  python.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "${PROGRAM}")`);
  return python;
}

/**
 * Loads Pyodide, and answers its own two fetches with files that are downloaded already.
 * @param {Map<string, Blob>} ready
 * @param {() => Promise<Python>} load
 */
async function withPrefetched(ready, load) {
  const real = globalThis.fetch;
  globalThis.fetch = async (url, options) =>
    ready.has(String(url)) ? new Response(ready.get(String(url))) : real(url, options);
  try {
    return await load();
  } finally {
    globalThis.fetch = real;
  }
}

/** Unpacks the files that `bundle` in building/packing.py joined. @param {Python} python @param {ArrayBuffer} bundle */
async function unbundle(python, bundle) {
  const bytes = new Uint8Array(bundle);
  let start = bytes.indexOf(NEW_LINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${PROGRAM}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.subarray(start, start + size));
    if (name.startsWith("game/")) await decodePicture(path, bytes.subarray(start, start + size));
    start += size;
  }
}
