// A project as a link that holds all of it, and as a download.

import { zipSync } from "fflate";
import { MAX_CODE_BYTES } from "./content.js";
import { make, Refusal } from "./dom.js";
import {
  fileName,
  fromBase64,
  isAssetName,
  MAX_ASSETS,
  newId,
  projectFrom,
  toBase64,
} from "./project.js";

/** @import { Project } from "./project.js" */

export const LINK_START = "#code=";
const MAX_LINK_LENGTH = 500_000;
const MAX_UNPACKED_BYTES = 4 * MAX_CODE_BYTES;
const DOWNLOAD_SECONDS = 60;
const LIMIT = `A link holds up to ${MAX_LINK_LENGTH.toLocaleString("en")} characters`;
const TOO_LARGE_TO_COPY = `This project is too large for a link. ${LIMIT}. Use smaller pictures and sounds, or download it.`;
const TOO_LARGE_TO_OPEN = "This link is too large to open. Ask for the project as a download.";
const CUT_SHORT = "This link is cut short or damaged. Ask for it again, and copy all of it.";

/** @param {Project} project */
export async function linkTo({ name, kind, lesson, code, assets }) {
  const size = [...assets.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size > MAX_UNPACKED_BYTES) throw new Refusal(TOO_LARGE_TO_COPY);
  const files = [...assets].map(([file, { bytes }]) => [file, toBase64(bytes)]);
  const whole = new Blob([JSON.stringify({ name, kind, lesson, code, files })]);
  const packed = await new Response(
    whole.stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const text = toBase64(new Uint8Array(packed))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (text.length > MAX_LINK_LENGTH || whole.size > MAX_UNPACKED_BYTES)
    throw new Refusal(TOO_LARGE_TO_COPY);
  // Chat programs leave a last dash or underscore out of a link, so it ends in a letter.
  return `${new URL(".", location.href)}${LINK_START}${text}z`;
}

/** Returns the project in a link, from its # on. @param {string} hash */
export async function projectIn(hash) {
  const text = hash.slice(LINK_START.length, -1);
  if (text.length > MAX_LINK_LENGTH) throw new Refusal(TOO_LARGE_TO_OPEN);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"))]).stream();
    const data = await new Response(
      packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
    ).json();
    const project = projectFrom({ ...data, isPassed: false });
    if (!project || data.files.length > MAX_ASSETS) throw new TypeError();
    for (const [name, contents] of data.files) {
      if (typeof name !== "string" || !isAssetName(name)) throw new TypeError();
      project.assets.set(name, { id: newId(), bytes: fromBase64(contents) });
    }
    return project;
  } catch {
    throw new Refusal(size > MAX_UNPACKED_BYTES ? TOO_LARGE_TO_OPEN : CUT_SHORT);
  }
}

/** @param {Project} project */
export function downloadName(project) {
  return project.assets.size ? fileName(project).replace(/py$/, "zip") : fileName(project);
}

/** Gives the code as a file, or with any pictures and sounds as a zip. @param {Project} project */
export function download(project) {
  const code = new TextEncoder().encode(project.code);
  const files = Object.fromEntries([...project.assets].map(([name, { bytes }]) => [name, bytes]));
  const bytes = project.assets.size
    ? zipSync({ [fileName(project)]: code, ...files }, { level: 0 })
    : code;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: downloadName(project) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000 * DOWNLOAD_SECONDS);
}
