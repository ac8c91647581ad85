// Runs precompile.py in the Pyodide that lies in the current folder.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("package/pyodide.mjs").href);
const python = await loadPyodide();
for (const folder of ["program", "studio", "out"])
  python.mountNodeFS(`/${folder}`, resolve(folder));
try {
  python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  const lines = String(error).trim().split("\n");
  console.error(lines.findLast((line) => /^[\w.]+(Error|Input)\b/.test(line)) ?? lines.at(-1));
  process.exitCode = 1;
}
