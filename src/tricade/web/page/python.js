// Starts Pyodide, with our program in its file system.

import { decodePicture, keepPicture } from "./pictures.js";

export const PROGRAM = "/program";
const NEW_LINE = 10;
/** The address under which Pyodide looks for its files. No request for it leaves this module. */
const NOWHERE = "https://python.invalid/";

/**
 * The part of Pyodide's interface that we use.
 * @typedef {object} Python
 * @property {any} FS
 * @property {(code: string) => any} runPython
 * @property {(value: unknown) => any} toPy
 */

/**
 * @param {ArrayBuffer[]} downloads What `downloadPython` has fetched.
 * @param {(script: string) => string} addressOf Gives a script an address, so that it can be imported.
 * @returns {Promise<Python>}
 */
export async function startPython([loader, runtime, wasm, lock, library, ...bundles], addressOf) {
  const text = (/** @type {ArrayBuffer} */ bytes) => new TextDecoder().decode(bytes);
  const { loadPyodide } = await import(addressOf(text(loader)));
  const options = {
    indexURL: NOWHERE,
    createPyodideModule: (await import(addressOf(text(runtime)))).default,
    lockFileContents: text(lock),
    env: { TRICADE_HOME: "/tricade", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
  };
  const ready = new Map([
    [`${NOWHERE}pyodide.asm.wasm`, wasm],
    [`${NOWHERE}python_stdlib.zip`, library],
  ]);
  const python = await withPrefetched(ready, () => loadPyodide(options));
  for (const bundle of bundles) await unbundle(python, bundle);
  python.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "${PROGRAM}")`);
  return python;
}

/**
 * Loads Pyodide, and answers its own two fetches with files that are downloaded already.
 * @param {Map<string, ArrayBuffer>} ready
 * @param {() => Promise<Python>} load
 */
async function withPrefetched(ready, load) {
  const real = globalThis.fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url, options) =>
    ready.has(String(url)) ? new Response(ready.get(String(url)), { headers }) : real(url, options);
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
    const contents = bytes.subarray(start, start + size);
    python.FS.writeFile(path, contents);
    if (name.startsWith("game/")) keepPicture(path, await decodePicture(path, contents));
    start += size;
  }
}
