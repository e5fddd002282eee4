// Text in IndexedDB. The name is fixed, so saves outlive every new build of the site.

const DATABASE = "kotoba-keep";
const TABLE = "records";

// A connection for each use: Safari drops idle ones, and a failure is never remembered.
async function transact(mode, work) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const request = work(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

export function readRecord(key) {
  return transact("readonly", (table) => table.get(key));
}

export function writeRecords(pairs) {
  return transact("readwrite", (table) => pairs.forEach(([key, text]) => table.put(text, key)));
}
