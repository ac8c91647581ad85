// When the data folder is stored, and when it is read again to learn what other tabs have done.

import { report } from "./reports.js";
import { readAll, store } from "./storage.js";

/** @import { Python } from "./python.js" */

const RETRY_SECONDS = 5;
/** The journal is played into the database once it holds this much. */
const JOURNAL_BYTES = 4_000_000;
const REFUSED =
  "This browser does not let the page store anything. You can play, but nothing is kept.";

export class Keeper {
  #underWay = 0;
  #notBefore = 0;
  #journalBytes = 0;

  /** @param {IDBDatabase | null} storage @param {Python} python @param {any} mirror */
  constructor(storage, python, mirror) {
    this.storage = storage;
    this.python = python;
    this.mirror = mirror;
    if (!storage) report("notice", REFUSED);
  }

  /** One at a time: a later change must not be stored if an earlier one is refused. */
  keep() {
    if (!this.#underWay && performance.now() >= this.#notBefore) this.keepNow();
  }

  /** For a tab that may not get another turn. */
  async keepNow() {
    if (!this.mirror.has_changes()) return;
    const changes = plain(this.mirror.take_changes());
    this.#underWay += 1;
    try {
      if (this.storage) await store(this.storage, changes);
      this.mirror.stored();
      for (const entry of changes.journal) this.#journalBytes += entry.length;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.mirror.refused(`this browser’s storage ${isFull ? "is full" : "has failed"}`);
      this.#notBefore = performance.now() + 1000 * RETRY_SECONDS;
    }
    this.#underWay -= 1;
    if (this.#journalBytes > JOURNAL_BYTES) this.gather();
  }

  async gather() {
    this.#journalBytes = 0;
    if (!this.storage) return;
    // If only the tidying fails, the journal stays, and is as good.
    await readAll(this.storage, (files, journal) => {
      const given = [files, journal].map((each) => this.python.toPy(each));
      const merged = plain(this.mirror.adopt(...given));
      for (const proxy of given) proxy.destroy();
      return merged;
    }).catch(() => {});
  }
}

/** A Python value as JavaScript's own. @param {any} proxy */
function plain(proxy) {
  const value = proxy?.toJs({ dict_converter: Object.fromEntries });
  proxy?.destroy();
  return value;
}
