// IndexedDB, which has the data folder's files by path, and the journal. ../mirror.py says why.

const NAME = "tricade";
const VERSION = 1;
const STORES = ["files", "journal"];
const DATABASE_FILE = "scores.sqlite";
const OPENING_SECONDS = 10;

/** @typedef {{files: [string, Uint8Array | undefined][], journal: Uint8Array[]}} Changes */

/** Null if the browser refuses. @returns {Promise<IDBDatabase | null>} */
export function openStorage() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files");
      request.result.createObjectStore("journal", { autoIncrement: true });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, 1000 * OPENING_SECONDS);
  }).catch(() => null);
}

/**
 * All of the work is stored, or none.
 * @param {IDBDatabase} storage
 * @param {(files: IDBObjectStore, journal: IDBObjectStore) => void} work
 * @returns {Promise<void>}
 */
function transact(storage, work) {
  return new Promise((resolve, reject) => {
    const transaction = storage.transaction(STORES, "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    try {
      work(transaction.objectStore("files"), transaction.objectStore("journal"));
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** It reads nothing, so it gets through even as the tab closes. @param {IDBDatabase} storage @param {Changes} changes */
export function store(storage, changes) {
  return transact(storage, (files, journal) => {
    for (const [path, bytes] of changes.files) {
      if (bytes) files.put(bytes, path);
      else files.delete(path);
    }
    for (const entry of changes.journal) journal.add(entry);
    files.transaction.commit();
  });
}

/**
 * `adopt` gets all that is stored. If it gives a database, that takes the journal's place.
 * @param {IDBDatabase} storage
 * @param {(files: Map<unknown, Uint8Array>, journal: Uint8Array[]) => Uint8Array | undefined} adopt
 */
export function readAll(storage, adopt) {
  return transact(storage, (files, journal) => {
    const [paths, contents, entries] = [files.getAllKeys(), files.getAll(), journal.getAll()];
    entries.onsuccess = () => {
      const byPath = new Map(paths.result.map((path, place) => [path, contents.result[place]]));
      const merged = adopt(byPath, entries.result);
      if (!merged) return;
      files.put(merged, DATABASE_FILE);
      journal.clear();
    };
  });
}
