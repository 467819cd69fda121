/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const STORE = "items";

/** An IndexedDB database of one store, which opens when it is first used. */
export class Database {
  #name;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async read() {
    return (await this.#begin("readonly")).objectStore(STORE);
  }

  /** @param {(store: IDBObjectStore) => void} edit */
  async change(edit) {
    const transaction = await this.#begin("readwrite");
    edit(transaction.objectStore(STORE));
    transaction.commit(); // now, so that a tab which closes next does not take it back
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    try {
      return (await this.#open()).transaction(STORE, mode);
    } catch {
      this.#opened = undefined; // a phone may close it while the page is in the background
      return (await this.#open()).transaction(STORE, mode);
    }
  }

  #open() {
    if (!this.#opened) {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.#opened = resultOf(request);
    }
    return this.#opened;
  }
}
