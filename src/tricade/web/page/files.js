// Takes files that are picked or dropped, and gives files as downloads. See ../transfer.py.

import { postEvent } from "./events.js";
import { element } from "./page.js";

/** @import { Python } from "./python.js" */

/** The most that any reader allows, which is the limit of a backup. */
const MAX_BYTES = 500 * 1024 * 1024;
/** How much of a larger file is read, to tell what it is. Its reader then refuses it by size. */
const START_BYTES = 8192;
/** The folder for incoming files. It is the current one, so messages show a file's bare name. */
const INCOMING = "/tmp/incoming";
const DOWNLOAD_SECONDS = 60;

const picker = element("picker", HTMLInputElement);

export function pickFile() {
  if (navigator.userActivation?.isActive === false) {
    postEvent(
      "notice",
      "A browser opens files only for a click, a tap or a key, and not for a pad.",
    );
    return;
  }
  picker.value = "";
  picker.click();
}

/** Returns the path after `#replay=`, as in a contest's links. @param {string} hash */
export function linkedReplay(hash) {
  return hash.startsWith("#replay=") ? hash.slice("#replay=".length) : "";
}

/** Fetches a replay, but only from the page's own host. @param {string} path */
async function fetchReplay(path) {
  const address = new URL(path, location.href);
  if (address.origin !== location.origin) throw new Error("it is on another host");
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new File([await response.blob()], "linked.tricade");
}

/** Returns a function that opens a linked replay, if there is one. @param {Python} python */
export function listenForFiles({ FS }) {
  FS.mkdirTree(INCOMING);
  FS.chdir(INCOMING);
  let last = "";

  /** @param {string} how @param {File | undefined} file */
  async function take(how, file) {
    if (!file) return;
    try {
      const isTooLarge = file.size > MAX_BYTES;
      const wanted = isTooLarge ? file.slice(0, START_BYTES) : file;
      const bytes = new Uint8Array(await wanted.arrayBuffer());
      if (last) FS.unlink(last);
      last = "";
      FS.writeFile(file.name, bytes, { canOwn: true });
      last = file.name;
      if (isTooLarge) FS.truncate(file.name, MAX_BYTES + 1);
      postEvent(how, file.name);
    } catch {
      postEvent("notice", `${file.name}: this cannot be read as a file`);
    }
  }

  picker.addEventListener("change", () => take("picked", picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take("dropped", event.dataTransfer?.files[0]);
  });
  return (/** @type {string} */ path) =>
    path &&
    fetchReplay(path).then(
      (file) => take("dropped", file),
      (error) => postEvent("notice", `The replay cannot be fetched: ${error.message}`),
    );
}

/** @param {Python} python */
export function downloader({ FS }) {
  return (/** @type {string} */ name, /** @type {string} */ path) => {
    const link = document.createElement("a");
    const contents = new Blob([FS.readFile(path)], { type: "application/octet-stream" });
    Object.assign(link, { href: URL.createObjectURL(contents), download: name }).click();
    setTimeout(() => URL.revokeObjectURL(link.href), 1000 * DOWNLOAD_SECONDS);
  };
}
