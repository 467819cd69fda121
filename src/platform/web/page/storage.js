import { Database, resultOf } from "./database.js";

/** Hosts such as itch.io give many games one origin. */
const PREFIX = "clew/";

/** Finished games go to IndexedDB. The rest is small, and must be written before a tab can close. */
const isLarge = (/** @type {string} */ key) => key.startsWith("games/") || key.startsWith("damaged/games/");

/** ui::Storage on localStorage and IndexedDB. */
export class Storage {
  #database = new Database("clew");
  /** @type {Map<string, string>} What was loaded, so that it can be set aside. */
  #loaded = new Map();
  /** @type {{items: Map<string, string>, stored: Promise<void>} | undefined} */
  #batch;
  /** @type {Map<string, {text: string, replaces: string[]}>} What failed, by key. */
  #unwritten = new Map();
  #onFault;

  /** @param {(full: boolean) => void} onFault */
  constructor(onFault) {
    this.#onFault = onFault;
  }

  /** Every item that is not set aside. */
  async load() {
    const loadSmall = async () => {
      for (const [name, text] of Object.entries(localStorage)) {
        if (name.startsWith(PREFIX)) this.#loaded.set(name.slice(PREFIX.length), text);
      }
    };
    const loadLarge = async () => {
      const store = await this.#database.read();
      const [keys, texts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      keys.forEach((key, index) => this.#loaded.set(String(key), String(texts[index])));
    };
    for (const load of [loadSmall, loadLarge]) await load().catch((error) => this.#fail(error));
    return [...this.#loaded].filter(([key]) => !key.startsWith("damaged/"));
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {string[]} replaces
   */
  write(key, text, replaces) {
    // One that was never written need not be, but what it was to replace must still go.
    const stored = replaces.flatMap((old) => this.#unwritten.get(old)?.replaces ?? [old]);
    for (const old of [key, ...replaces]) this.#unwritten.delete(old);
    this.#store(key, text, stored).then((worked) => worked && this.catchUp());
  }

  /** Tries again all that has failed. */
  catchUp() {
    const failed = [...this.#unwritten];
    this.#unwritten.clear();
    for (const [key, { text, replaces }] of failed) this.#store(key, text, replaces);
  }

  /** Once the program has started, nothing more is set aside. */
  forgetLoaded() {
    this.#loaded.clear();
  }

  /** @param {string} key */
  setAside(key) {
    this.write(`damaged/${key}.${Date.now()}`, this.#loaded.get(key) ?? "", [key]);
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {string[]} replaces
   */
  async #store(key, text, replaces) {
    try {
      if (isLarge(key)) await this.#put(key, text);
      else localStorage.setItem(PREFIX + key, text);
      for (const old of replaces) {
        if (isLarge(old)) await this.#database.change((store) => store.delete(old));
        else localStorage.removeItem(PREFIX + old);
      }
      return true;
    } catch (error) {
      this.#unwritten.set(key, { text, replaces });
      this.#fail(error);
      return false;
    }
  }

  /**
   * What is written in one go, such as an import, is stored in one transaction: quickly, and whole or not at all.
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    if (!this.#batch) {
      /** @type {Map<string, string>} */
      const items = new Map();
      const stored = Promise.resolve().then(() => {
        this.#batch = undefined;
        return this.#database.change((store) => items.forEach((value, name) => store.put(value, name)));
      });
      this.#batch = { items, stored };
    }
    this.#batch.items.set(key, text);
    return this.#batch.stored;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#onFault(error instanceof DOMException && error.name === "QuotaExceededError");
  }
}
