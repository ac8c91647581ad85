// Decides when to store the data folder, and reloads it to learn what other tabs have done.

import { postEvent } from "./events.js";
import { readAll, store } from "./storage.js";

/** @import { Python } from "./python.js" */
/** @import { Changes } from "./storage.js" */

const RETRY_SECONDS = 5;
/** The size at which the journal is merged into the stored database. */
const MAX_JOURNAL_BYTES = 4_000_000;
/** The folders whose first file shows that the player has something to lose. */
const WORTH_KEEPING = /^(replays|levels|mazes|drafts)\//;

export class Autosave {
  /** The jobs so far. Each waits for the last, so changes are stored in the order of making. */
  #jobs = Promise.resolve();
  #isSaveWaiting = false;
  #hasLoaded = false;
  #hasAskedToPersist = false;
  #journalBytes = 0;
  #retryTimer = 0;

  /** @param {Python} python @param {any} sync */
  constructor(python, sync) {
    this.python = python;
    this.sync = sync;
    navigator.storage?.persisted?.().then((isGranted) => postEvent("persistent", isGranted, false));
  }

  /** Whether the browser has refused something that is still only in this tab. */
  get wouldLoseWork() {
    return this.sync.is_failing && this.sync.has_changes();
  }

  /** Stores whatever has changed. If the browser refuses, it is asked again until it agrees. */
  save() {
    if (this.#isSaveWaiting) return;
    this.#isSaveWaiting = true;
    this.#jobs = this.#jobs.then(() => this.#save());
  }

  /** Loads what is stored. Its promise is never rejected. */
  reload() {
    this.#jobs = this.#jobs
      .then(() => this.#load())
      .catch((error) => {
        if (!this.#hasLoaded) this.#onRefused(error);
      });
    return this.#jobs;
  }

  async #save() {
    try {
      // A tab that never saw what is stored could write over it.
      if (!this.#hasLoaded) await this.#load();
      this.#isSaveWaiting = false;
      if (!this.sync.has_changes() && !this.sync.is_failing) return;
      const changes = toJs(this.sync.take_changes());
      await store(changes);
      this.sync.on_stored();
      this.#noteStored(changes);
    } catch (error) {
      this.#onRefused(error);
    }
  }

  /** @param {unknown} error */
  #onRefused(error) {
    this.sync.on_refused(causeOf(error));
    this.#isSaveWaiting = true;
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      this.#isSaveWaiting = false;
      this.save();
    }, 1000 * RETRY_SECONDS);
  }

  async #load() {
    this.#journalBytes = 0;
    let hasRead = false;
    await readAll((files, journal) => {
      const given = [files, journal].map((each) => this.python.toPy(each));
      const merged = toJs(this.sync.load(...given));
      for (const proxy of given) proxy.destroy();
      hasRead = this.#hasLoaded = true;
      return merged;
    }).catch((error) => {
      if (!hasRead) throw error; // If only the merging failed, the journal stays: nothing is lost.
    });
  }

  /** @param {Changes} changes */
  #noteStored(changes) {
    for (const entry of changes.journal) this.#journalBytes += entry.length;
    if (this.#journalBytes > MAX_JOURNAL_BYTES) this.reload();
    // Firefox asks the player, so this is not done on arrival.
    const isWorthIt = changes.files.some(([path, bytes]) => bytes && WORTH_KEEPING.test(path));
    if (isWorthIt && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      askToPersist();
    }
  }
}

/** Asks the browser never to delete what is stored. Safari otherwise may, after a week away. */
async function askToPersist() {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  postEvent("persistent", Boolean(isGranted), navigator.vendor.startsWith("Apple"));
}

/** @param {unknown} error */
function causeOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "SecurityError") return "this browser does not let the page store anything";
  return `this browser’s storage ${name === "QuotaExceededError" ? "is full" : "has failed"}`;
}

/** Converts a Python value to a JavaScript one, and frees the proxy. @param {any} proxy */
function toJs(proxy) {
  const value = proxy?.toJs({ dict_converter: Object.fromEntries });
  proxy?.destroy();
  return value;
}
