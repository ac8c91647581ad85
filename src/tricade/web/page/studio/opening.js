// Makes a project of a file that was downloaded: some code, or a zip with a game's other files too.

import { unzipSync } from "fflate";
import { addFile } from "./assets.js";
import { KINDS, MAX_CODE_BYTES, MAX_PROJECT_BYTES } from "./content.js";
import { Refusal } from "./dom.js";
import { hasSuffix, isAssetName, MAX_ASSETS, OWN_GAME, projectFrom } from "./project.js";

/** @import { Project } from "./project.js" */

const MAX_BYTES = MAX_PROJECT_BYTES + MAX_CODE_BYTES;
const baseName = (/** @type {string} */ path) => path.replace(/.*[/\\]/, "");
const isCode = (/** @type {string} */ name) => hasSuffix(name, [".py"]) && !name.startsWith(".");

/** @param {string} name */
export const isProjectFile = (name) => hasSuffix(name, [".py", ".zip"]);

/** @param {File} file */
export async function projectOfFile(file) {
  const files = isCode(file.name) ? [file] : await unzipped(file);
  const scripts = files.filter(({ name }) => isCode(name));
  if (scripts.length !== 1)
    throw new Refusal(`${file.name} must hold one .py file, and has ${scripts.length}.`);
  const code = await textOf(scripts[0]);
  const isBotFor = (/** @type {string} */ kind) => code.includes(`tricade.games.${kind}`);
  const [name, kind] = [
    scripts[0].name.slice(0, -3),
    Object.keys(KINDS).find(isBotFor) ?? OWN_GAME,
  ];
  const project = /** @type {Project} */ (projectFrom({ name, kind, code }));
  for (const other of files)
    if (kind === OWN_GAME && other !== scripts[0]) await addFile(project, other);
  return project;
}

/** @param {File} file */
async function unzipped(file) {
  const tooLarge = new Refusal(`${file.name} holds more than a project can.`);
  if (file.size > MAX_BYTES + 2 ** 20) throw tooLarge;
  let [size, count] = [0, 0];
  const filter = (/** @type {{name: string, originalSize: number}} */ { name, originalSize }) => {
    if (!isCode(baseName(name)) && !isAssetName(baseName(name))) return false;
    size += originalSize;
    if (size > MAX_BYTES || ++count > MAX_ASSETS + 1) throw tooLarge;
    return true;
  };
  try {
    const contents = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter });
    return Object.keys(contents).map((path) => new File([contents[path]], baseName(path)));
  } catch (error) {
    throw error === tooLarge
      ? error
      : new Refusal(`${file.name} is not a .py file or a zip, or is damaged.`);
  }
}

/** Reads code in UTF-8 or, as a FileReader can, in UTF-16. @param {File} file */
async function textOf(file) {
  if (file.size > MAX_CODE_BYTES) throw new Refusal(`${file.name} is too much code to open.`);
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsText(file));
  const text = reader.result;
  if (typeof text === "string" && !text.includes("\ufffd")) return text.replace(/\r\n?/g, "\n");
  throw new Refusal(`${file.name} cannot be read as text. Save it again as UTF-8.`);
}
