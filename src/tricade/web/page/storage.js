// IndexedDB, which has the data folder's files by path, and the journal. See ../storage_sync.py.

const NAME = "tricade";
const VERSION = 1;
const STORES = ["files", "journal"];
const DATABASE_FILE = "scores.sqlite";
const OPEN_TIMEOUT_SECONDS = 10;

/** @typedef {{files: [string, Uint8Array | undefined][], journal: Uint8Array[]}} Changes */
/** @typedef {(files: IDBObjectStore, journal: IDBObjectStore) => void} Work */

/** @type {IDBDatabase | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files");
      request.result.createObjectStore("journal", { autoIncrement: true });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, 1000 * OPEN_TIMEOUT_SECONDS);
  });
}

/**
 * Runs some work in one transaction, so that all of it is stored or none.
 * A phone may close the connection at any time, so a failure gets one more try on a new one.
 * @param {Work} work
 */
export async function transact(work) {
  try {
    connection ??= await open();
    await runTransaction(connection, work);
  } catch (error) {
    if (!connection) throw error;
    connection.close();
    connection = undefined;
    connection = await open();
    await runTransaction(connection, work);
  }
}

/** @param {IDBDatabase} storage @param {Work} work @returns {Promise<void>} */
function runTransaction(storage, work) {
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

/** Stores changes. It reads nothing, so it can get through even as the tab closes. @param {Changes} changes */
export function store(changes) {
  return transact((files, journal) => {
    for (const [path, bytes] of changes.files) {
      if (bytes) files.put(bytes, path);
      else files.delete(path);
    }
    for (const entry of changes.journal) journal.add(entry);
    files.transaction.commit();
  });
}

/**
 * Calls `load` with all that is stored. If it returns a database, that replaces the journal.
 * @param {(files: Map<unknown, Uint8Array>, journal: Uint8Array[]) => Uint8Array | undefined} load
 */
export function readAll(load) {
  return transact((files, journal) => {
    const [paths, contents, entries] = [files.getAllKeys(), files.getAll(), journal.getAll()];
    entries.onsuccess = () => {
      const byPath = new Map(paths.result.map((path, place) => [path, contents.result[place]]));
      const merged = load(byPath, entries.result);
      if (!merged) return;
      files.put(merged, DATABASE_FILE);
      journal.clear();
    };
  });
}
