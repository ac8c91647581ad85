// Replays and levels, in by picking or dropping and out by download. See ../transfer.py.

import { element } from "./page.js";
import { report } from "./reports.js";

/** @import { Python } from "./python.js" */

/** One more than any reader allows, so that it refuses a huge file without our holding all of it. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;
/** It is the current folder, so that a message names a file just as the player knows it. */
const INCOMING = "/tmp/incoming";
const DOWNLOAD_SECONDS = 60;

const picker = element("picker", HTMLInputElement);

export function pickFile() {
  picker.value = "";
  picker.click();
}

/** The path after `#replay=`, as a contest's page gives it. @param {string} hash */
export function linkedReplay(hash) {
  return hash.startsWith("#replay=") ? hash.slice("#replay=".length) : "";
}

/** Only from our own host. @param {string} path */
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
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      if (last) FS.unlink(last);
      last = "";
      FS.writeFile(file.name, bytes);
      last = file.name;
      report(how, file.name);
    } catch {
      report("notice", `${file.name}: this cannot be read as a file`);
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
      (error) => report("notice", `The replay cannot be fetched: ${error.message}`),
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
