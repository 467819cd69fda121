/** If the browser has not gone back by then, it has no entry to go back to. */
const TRAVEL_MILLISECONDS = 1000;

/**
 * What an entry of the history stands for: the program's depth there, and its depth at the first entry of this
 * visit, before which Back leaves the site.
 * @typedef {{depth: number, first: number}} Entry
 */

/**
 * Keeps the address and the history in step with the program. A game and each dialog have one entry, so Back
 * closes what is on top, and closing something in the program takes its entry away.
 */
export class Address {
  #program;
  /** @type {Entry} */
  #entry = { depth: 0, first: 0 };
  /** @type {ReturnType<typeof setTimeout> | undefined} It is set while the page is going back by itself. */
  #travelling;

  /**
   * @param {import("./program.js").Program} program
   * @param {() => void} redraw
   */
  constructor(program, redraw) {
    this.#program = program;
    this.#follow();
    addEventListener("popstate", () => {
      if (this.#travelling === undefined) this.#follow();
      else this.#arrive();
      redraw();
    });
  }

  update() {
    if (this.#travelling !== undefined) return;
    const depth = this.#program.depth();
    const back = this.#entry.depth - Math.max(depth, this.#entry.first);
    if (back > 0) {
      this.#travelling = setTimeout(() => this.#giveUpTravel(), TRAVEL_MILLISECONDS);
      return history.go(-back);
    }
    while (this.#entry.depth < depth)
      this.#write("pushState", { ...this.#entry, depth: this.#entry.depth + 1 });
    if (this.#entry.depth > depth) this.#write("replaceState", { depth, first: depth });
    if (location.hash.slice(1) !== this.#program.route()) this.#write("replaceState", this.#entry);
  }

  /** The player has loaded the page, gone Back or Forward, or typed an address. */
  #follow() {
    /** @type {Entry | null} */
    const entry = history.state;
    if (entry) this.#program.backTo(entry.depth);
    // An entry that was made together with the one after it has that one's address.
    const isShadow = entry && entry.depth === this.#program.depth() && entry.depth < this.#entry.depth;
    if (!isShadow) this.#program.follow(location.hash.slice(1));
    const depth = this.#program.depth();
    if (entry) this.#entry = entry;
    // A link opens with its question on top, and Back then closes only the question.
    else this.#write("replaceState", { depth: Math.min(depth, 1), first: Math.min(depth, 1) });
  }

  #arrive() {
    clearTimeout(this.#travelling);
    this.#travelling = undefined;
    this.#entry = history.state ?? { depth: 0, first: 0 };
    this.update();
  }

  #giveUpTravel() {
    this.#travelling = undefined;
    const depth = this.#program.depth();
    this.#write("replaceState", { depth, first: depth });
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {Entry} entry
   */
  #write(how, entry) {
    const route = this.#program.route();
    this.#entry = entry;
    history[how](entry, "", location.origin + location.pathname + location.search + (route && `#${route}`));
  }
}
