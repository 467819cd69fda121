// The two places where the page keeps items. Each reports what other tabs have changed.

import { Database, resultOf } from "./database.js";

/** Hosts such as itch.io give many games one origin. */
const PREFIX = "clew/";

/** @typedef {(key: string, removed: boolean, text: string) => void} OnChange */

/** localStorage, which holds what must be written before a tab can close. */
export class SmallStore {
  /** @type {Map<string, string>} What this tab knows to be stored. */
  #known = new Map();

  /** @param {string} key */
  get(key) {
    return localStorage.getItem(PREFIX + key);
  }

  /**
   * @param {string} key
   * @param {string | null} text null removes it
   */
  set(key, text) {
    if (text === null) {
      localStorage.removeItem(PREFIX + key);
      this.#known.delete(key);
    } else {
      localStorage.setItem(PREFIX + key, text);
      this.#known.set(key, text);
    }
  }

  #keys() {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => name.slice(PREFIX.length));
  }

  /** @param {OnChange} onChange */
  scan(onChange) {
    const before = this.#known;
    this.#known = new Map(this.#keys().map((key) => [key, this.get(key) ?? ""]));
    for (const [key, text] of this.#known) if (before.get(key) !== text) onChange(key, false, text);
    for (const key of before.keys()) if (!this.#known.has(key)) onChange(key, true, "");
  }

  clear() {
    for (const key of this.#keys()) this.set(key, null);
  }
}

/** IndexedDB, which holds the history. Its items never change, so only their keys are compared. */
export class LargeStore {
  #database = new Database("clew");
  /** @type {Set<string>} */
  #known = new Set();
  /** @type {{changes: Map<string, string | null>, stored: Promise<void>} | undefined} */
  #batch;
  /** @type {Promise<unknown>} The last change that was asked for. Reads and scans come after it. */
  #latest = Promise.resolve();

  /**
   * @param {string} key
   * @returns {Promise<string | null>}
   */
  async get(key) {
    await this.#latest;
    return (await resultOf((await this.#database.read()).get(key))) ?? null;
  }

  /**
   * What is set in one go, such as a part of an import, is stored in one transaction.
   * @param {string} key
   * @param {string | null} text null removes it
   */
  set(key, text) {
    if (!this.#batch) {
      /** @type {Map<string, string | null>} */
      const changes = new Map();
      this.#batch = { changes, stored: Promise.resolve().then(() => this.#store(changes)) };
      this.#latest = this.#batch.stored.catch(() => {});
    }
    this.#batch.changes.set(key, text);
    return this.#batch.stored;
  }

  /** @param {Map<string, string | null>} changes */
  async #store(changes) {
    this.#batch = undefined;
    await this.#database.change((store) =>
      changes.forEach((text, key) => (text === null ? store.delete(key) : store.put(text, key))),
    );
    changes.forEach((text, key) => (text === null ? this.#known.delete(key) : this.#known.add(key)));
  }

  /** @param {OnChange} onChange */
  async scan(onChange) {
    await this.#latest;
    const keys = await resultOf((await this.#database.read()).getAllKeys());
    const before = this.#known;
    this.#known = new Set(keys.map(String));
    for (const key of this.#known) if (!before.has(key)) onChange(key, false, "");
    for (const key of before) if (!this.#known.has(key)) onChange(key, true, "");
  }

  async clear() {
    await this.#latest;
    await this.#database.change((store) => store.clear());
    this.#known.clear();
  }
}
