// The Files tab, with a game's pictures and sounds.

import { element } from "../page.js";
import {
  MAX_FILE_BYTES,
  MAX_PICTURE_SIDE,
  MAX_PROJECT_BYTES,
  PICTURE_SUFFIXES,
  SOUND_SUFFIXES,
} from "./content.js";
import { attempt, byId, make, Refusal } from "./dom.js";
import { hasSuffix, isAssetName, MAX_ASSETS, newId } from "./project.js";

/** @import { Project } from "./project.js" */

const SUFFIXES = [...PICTURE_SUFFIXES, ...SOUND_SUFFIXES];
const HIDDEN_NOTES = /exif|xmpmeta/i;
const picker = Object.assign(element("picker", HTMLInputElement), { accept: SUFFIXES.join() });
const megabytes = (/** @type {number} */ bytes) => `${bytes / 2 ** 20} MB`;

/** @type {string[]} */
let previews = [];

/** @param {Project} project @param {() => void} onChange */
export function showAssets(project, onChange) {
  previews.forEach(URL.revokeObjectURL);
  previews = [];
  const add = make(
    "button",
    { type: "button", id: "add-file", onclick: () => picker.click() },
    "Add a picture or a sound",
  );
  const rows = [...project.assets].map(([name, { bytes }]) => {
    const isPicture = hasSuffix(name, PICTURE_SUFFIXES);
    const stem = JSON.stringify(name.slice(0, name.lastIndexOf(".")));
    const onclick = () => {
      if (!confirm(`Remove ${name} from this project?`)) return;
      project.assets.delete(name);
      onChange();
      byId("add-file").focus();
    };
    // With this type, the address shows nothing as a page, whatever a link has put in the file.
    if (isPicture) previews.push(URL.createObjectURL(new Blob([bytes], { type: "image/png" })));
    return make(
      "li",
      {},
      isPicture
        ? make("img", { src: previews.at(-1), alt: "" })
        : make("span", { ariaHidden: "true" }, "♪"),
      make("span", {}, name),
      make("code", {}, isPicture ? `canvas.image(${stem}, x, y)` : `game.sound(${stem})`),
      make("button", { type: "button", ariaLabel: `Remove ${name}`, onclick }, "Remove"),
    );
  });
  byId("files").replaceChildren(add, make("ul", {}, ...rows));
  picker.onchange = async () => {
    await addFiles(project, [...(picker.files ?? [])], onChange);
    picker.value = "";
    byId("add-file").focus();
  };
}

/** @param {Project} project @param {File[]} files @param {() => void} onChange */
export async function addFiles(project, files, onChange) {
  for (const file of files) await attempt(() => addFile(project, file).then(onChange));
}

/** @param {Project} project @param {File} file */
export async function addFile({ assets }, file) {
  const name = file.name.normalize();
  if (!hasSuffix(name, SUFFIXES))
    throw new Refusal(`${name} cannot be used. Pictures and sounds end in ${SUFFIXES.join(", ")}.`);
  if (!isAssetName(name)) throw new Refusal(`${name} needs a shorter or plainer name.`);
  if (file.size > MAX_FILE_BYTES)
    throw new Refusal(`${name} is larger than the limit of ${megabytes(MAX_FILE_BYTES)}.`);
  const others = [...assets].filter(([other]) => other !== name);
  const total = others.reduce((sum, [, { bytes }]) => sum + bytes.length, file.size);
  if (total > MAX_PROJECT_BYTES || others.length >= MAX_ASSETS) {
    throw new Refusal(
      `${name} does not fit. A project holds ${MAX_ASSETS} files, and ${megabytes(MAX_PROJECT_BYTES)}.`,
    );
  }
  const kept = hasSuffix(name, PICTURE_SUFFIXES) ? await checkedPicture(file) : file;
  assets.set(name, { id: newId(), bytes: new Uint8Array(await kept.arrayBuffer()) });
}

/** Returns a picture without a camera's notes on who took it and where, which a link would pass on. @param {File} file */
async function checkedPicture(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal(`${file.name} is damaged, or is not really a picture. Save it again.`);
  });
  if (Math.max(picture.width, picture.height) > MAX_PICTURE_SIDE) {
    throw new Refusal(
      `${file.name} is larger than the limit of ${MAX_PICTURE_SIDE} pixels a side.`,
    );
  }
  if (!HIDDEN_NOTES.test(await file.text())) return file;
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: file.type, quality: 0.92 });
}
