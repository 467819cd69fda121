/**
 * The program's SVG pictures, as images. A browser builds a document for each, and all of them together take a slow
 * phone over a second and 30 MB, so each is loaded only when a frame first asks for it.
 */
export class Pictures {
  /** @type {Map<string, string>} */
  #sources = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #loads = new Map();
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  /** @type {Set<string>} */
  #missed = new Set();
  #cameLate;

  /** @param {() => void} cameLate called once everything that a frame had to go without is there */
  constructor(cameLate) {
    this.#cameLate = cameLate;
  }

  /** @param {import("./program.js").Program} program */
  takeFrom(program) {
    for (let text; (text = program.picture(this.#sources.size));) {
      const end = text.indexOf("\n");
      this.#sources.set(text.slice(0, end), text.slice(end + 1));
    }
  }

  /**
   * @param {string} name
   * @returns {HTMLImageElement | undefined} nothing until it has loaded
   */
  find(name) {
    const image = this.#images.get(name);
    if (!image && !this.#missed.has(name)) {
      this.#missed.add(name);
      void this.#load(name).then(() => this.#missed.delete(name) && !this.#missed.size && this.#cameLate());
    }
    return image;
  }

  /** Waits for those that have been asked for. */
  async asked() {
    await Promise.all(this.#loads.values());
  }

  /** @param {string} name */
  #load(name) {
    const source = this.#sources.get(name);
    if (!source) throw new Error(`no picture is named ${name}`);
    const load =
      this.#loads.get(name) ??
      new Promise((resolve, reject) => {
        const image = new Image();
        image.onload = () => resolve(this.#images.set(name, image));
        image.onerror = () => reject(new Error(`the picture ${name} does not load`));
        image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
      });
    this.#loads.set(name, load);
    return load;
  }
}
