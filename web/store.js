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

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const textOf = (bytes) => bytes && decoder.decode(bytes);
// A damaged record may hold anything, even text that UTF-8 cannot.
const readable = (record) =>
  typeof record === "string" ? textOf(new TextEncoder().encode(record)) : undefined;

export function readRecord(key) {
  return transact("readonly", (table) => table.get(key)).then(readable);
}

let persistence; // Asked for once: without it, a browser short of space may evict the saves.

// Texts come as UTF-8. Writes nothing, and gives false, if `guard` no longer holds `expected`.
export async function writeRecords(pairs, guard, expected) {
  persistence ??= navigator.storage?.persist?.().catch(() => false);
  let written = false;
  await transact("readwrite", (table) => {
    const write = () => {
      pairs.forEach(([key, text]) => table.put(textOf(text), key));
      written = true;
    };
    if (guard === undefined) return write();
    table.get(guard).onsuccess = ({ target }) => {
      if (readable(target.result) === textOf(expected)) write();
    };
  });
  return written;
}
