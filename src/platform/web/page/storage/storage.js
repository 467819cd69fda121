import { LargeStore, SmallStore } from "./stores.js";

/** web::PageStorage::Fault */
const Fault = { none: 0, full: 1, blocked: 2 };

/** A tab that is told of many changes, as during an import, lists the history no more often than this. */
const SCAN_PAUSE_MILLISECONDS = 300;

const isLarge = (/** @type {string} */ key) => /^(damaged\/)?(games\/|summaries\.)/.test(key);

/** play::Storage on localStorage and IndexedDB. Each call is answered with its ticket. */
export class Storage {
  #small = new SmallStore();
  #large = new LargeStore();
  /** IndexedDB has no event for a change, so tabs tell each other. */
  #otherTabs = new BroadcastChannel("clew");
  #scanIsDue = false;
  #started = false;
  #program;
  #onNews;

  /**
   * @param {() => import("../program.js").Program} program
   * @param {() => void} onNews
   */
  constructor(program, onNews) {
    this.#program = program;
    this.#onNews = onNews;
    addEventListener("storage", () => this.#started && this.#small.scan(this.#tell));
    this.#otherTabs.onmessage = () => this.#started && this.#scanSoon();
  }

  /**
   * @param {number} ticket
   * @param {boolean} withHistory
   */
  refresh(ticket, withHistory) {
    this.#started = true;
    const stores = withHistory ? [this.#large, this.#small] : [this.#small];
    const scans = stores.map(async (store) => store.scan(this.#tell));
    // Where only one of the two is blocked, the other is still read to its end.
    this.#answer(ticket, async () => void (await Promise.allSettled(scans).then(() => Promise.all(scans))));
  }

  /**
   * @param {number} ticket
   * @param {string} key
   */
  read(ticket, key) {
    this.#answer(ticket, () => this.#storeOf(key).get(key));
  }

  /**
   * @param {number} ticket
   * @param {string} key
   * @param {string} text
   * @param {string[]} replaces
   */
  write(ticket, key, text, replaces) {
    this.#answer(ticket, () => this.#replace(key, text, replaces));
  }

  /**
   * Only small items are edited, and nothing waits between the reading and the writing.
   * @param {number} ticket
   * @param {string} key
   */
  edit(ticket, key) {
    this.#answer(ticket, () => {
      const stored = this.#small.get(key);
      const text = this.#program().editStored(ticket, stored !== null, stored ?? "");
      if (text) this.#small.set(key, text);
      return text || null;
    });
  }

  /**
   * @param {number} ticket
   * @param {string[]} keys
   */
  remove(ticket, keys) {
    this.#answer(ticket, () => this.#removeAll(keys));
  }

  /**
   * @param {number} ticket
   * @param {string} key
   */
  setAside(ticket, key) {
    const move = (/** @type {string | null} */ text) =>
      text === null ? undefined : this.#replace(`damaged/${key}.${Date.now()}`, text, [key]);
    this.#answer(ticket, () => (isLarge(key) ? this.#large.get(key).then(move) : move(this.#small.get(key))));
  }

  /** @param {number} ticket */
  clear(ticket) {
    this.#answer(ticket, async () => {
      this.#small.clear();
      await this.#large.clear();
      this.#otherTabs.postMessage(null);
    });
  }

  /** @param {string} key */
  #storeOf(key) {
    return isLarge(key) ? this.#large : this.#small;
  }

  /**
   * A small item is set before this returns, so that it survives a tab that closes next.
   * @param {string} key
   * @param {string | null} text
   */
  #set(key, text) {
    if (!isLarge(key)) return this.#small.set(key, text);
    return this.#large.set(key, text).then(() => this.#otherTabs.postMessage(null));
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {string[]} replaces
   */
  #replace(key, text, replaces) {
    const storing = this.#set(key, text);
    return storing ? storing.then(() => this.#removeAll(replaces)) : this.#removeAll(replaces);
  }

  /** @param {string[]} keys */
  async #removeAll(keys) {
    await Promise.all(keys.map((key) => this.#set(key, null)));
  }

  /**
   * @param {number} ticket
   * @param {() => Promise<string | null | void> | string | null | void} work
   */
  async #answer(ticket, work) {
    try {
      const text = await work();
      this.#program().addStorageResult(ticket, Fault.none, typeof text === "string", text ?? "");
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#program().addStorageResult(ticket, full ? Fault.full : Fault.blocked, false, "");
    }
    this.#onNews();
  }

  /** @type {import("./stores.js").OnChange} */
  #tell = (key, removed, text) => {
    this.#program().addStorageChange(key, removed, text);
    this.#onNews();
  };

  #scanSoon() {
    if (this.#scanIsDue) return;
    this.#scanIsDue = true;
    setTimeout(() => {
      this.#scanIsDue = false;
      this.#large.scan(this.#tell).catch(() => {}); // the next refresh reports the fault
    }, SCAN_PAUSE_MILLISECONDS);
  }
}
