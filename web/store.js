// Text in IndexedDB. The name is fixed, so saves outlive every new build of the site.

const DATABASE = "kotoba-keep";
const TABLE = "records";

// A connection for each use: Safari drops idle ones, and a failure is never remembered.
async function transact(mode, work) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(new Error(opening.error));
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const request = work(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(request?.result);
    // Pyodide does not take a QuotaExceededError for an error, and would wait for ever.
    transaction.onabort = () => reject(new Error(transaction.error));
  }).finally(() => database.close());
}

export function readRecord(key) {
  return transact("readonly", (table) => table.get(key));
}

let persistence; // Asked for once: without it, a browser short of space may evict the saves.

// Writes nothing, and gives false, if the `guard` key no longer holds the `expected` text.
export async function writeRecords(pairs, guard, expected) {
  persistence ??= navigator.storage?.persist?.().catch(() => false);
  let written = false;
  await transact("readwrite", (table) => {
    const write = () => {
      pairs.forEach(([key, text]) => table.put(text, key));
      written = true;
    };
    if (guard === undefined) return write();
    table.get(guard).onsuccess = ({ target }) => {
      if ((typeof target.result === "string" ? target.result : undefined) === expected) write();
    };
  });
  return written;
}
