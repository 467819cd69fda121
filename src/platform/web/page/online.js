import { Line } from "./line.js";

const NOTE_KEY = `clew ${location.pathname} note`;

/** games::OnlineSystem, short of its text field. */
export class Online {
  /** @type {Map<number, Line>} */
  #lines = new Map();
  #lastLine = 0;
  #note = "";
  /** @type {((text: string) => string) | undefined} */
  #encode;
  #askedForEncoder = false;
  #onNews;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  /**
   * @param {string} site
   * @param {string} path
   */
  connect(site, path) {
    this.#lines.set(++this.#lastLine, new Line(site, path, this.#onNews));
    this.#loadEncoder();
    return this.#lastLine;
  }

  /** @param {number} id */
  line(id) {
    return /** @type {Line} */ (this.#lines.get(id));
  }

  /** @param {number} id */
  close(id) {
    this.#lines.get(id)?.close();
    this.#lines.delete(id);
  }

  random() {
    return crypto.getRandomValues(new Uint32Array(1))[0];
  }

  /** @param {string} text */
  qrCode(text) {
    this.#loadEncoder();
    return this.#encode?.(text) ?? "";
  }

  /** Without the encoder there is still the link, so a failure is not told. */
  #loadEncoder() {
    if (this.#askedForEncoder) return;
    this.#askedForEncoder = true;
    const loading = import("./qr.js").then(({ encode }) => (this.#encode = encode));
    loading.then(this.#onNews, () => {});
  }

  /** A browser may forbid storage. The note then lasts as long as the page. */
  get note() {
    try {
      return sessionStorage.getItem(NOTE_KEY) ?? this.#note;
    } catch {
      return this.#note;
    }
  }

  set note(text) {
    this.#note = text;
    try {
      sessionStorage.setItem(NOTE_KEY, text);
    } catch {
      // The copy in memory stands in.
    }
  }
}
