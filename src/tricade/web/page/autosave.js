// Decides when to store the data folder, and reloads it to learn what other tabs have done.

import { postEvent } from "./events.js";
import { readAll, store } from "./storage.js";

/** @import { Python } from "./python.js" */

const RETRY_SECONDS = 5;
/** The size at which the journal is merged into the stored database. */
const MAX_JOURNAL_BYTES = 4_000_000;
const REFUSED =
  "This browser does not let the page store anything. You can play, but nothing is kept.";

export class Autosave {
  #inFlight = 0;
  #notBefore = 0;
  #journalBytes = 0;

  /** @param {IDBDatabase | null} storage @param {Python} python @param {any} sync */
  constructor(storage, python, sync) {
    this.storage = storage;
    this.python = python;
    this.sync = sync;
    if (!storage) postEvent("notice", REFUSED);
  }

  /** Saves, unless a save is in flight: if that is refused, nothing later may be stored. */
  save() {
    if (!this.#inFlight && performance.now() >= this.#notBefore) this.saveNow();
  }

  /** Saves at once, even during another save, for a tab that may be about to close. */
  async saveNow() {
    if (!this.sync.has_changes()) return;
    const changes = toJs(this.sync.take_changes());
    this.#inFlight += 1;
    try {
      if (this.storage) await store(this.storage, changes);
      this.sync.on_stored();
      for (const entry of changes.journal) this.#journalBytes += entry.length;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.sync.on_refused(`this browser’s storage ${isFull ? "is full" : "has failed"}`);
      this.#notBefore = performance.now() + 1000 * RETRY_SECONDS;
    }
    this.#inFlight -= 1;
    if (this.#journalBytes > MAX_JOURNAL_BYTES) this.reload();
  }

  async reload() {
    this.#journalBytes = 0;
    if (!this.storage) return;
    // If only the merging fails, the journal stays, so nothing is lost.
    await readAll(this.storage, (files, journal) => {
      const given = [files, journal].map((each) => this.python.toPy(each));
      const merged = toJs(this.sync.load(...given));
      for (const proxy of given) proxy.destroy();
      return merged;
    }).catch(() => {});
  }
}

/** Converts a Python value to a JavaScript one, and frees the proxy. @param {any} proxy */
function toJs(proxy) {
  const value = proxy?.toJs({ dict_converter: Object.fromEntries });
  proxy?.destroy();
  return value;
}
