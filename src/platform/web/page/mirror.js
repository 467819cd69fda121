import { element } from "./element.js";
import { Widgets } from "./widgets.js";

/** Keeps the page in step with the program: its language and colour, and what a screen reader reads. */
export class Mirror {
  #program;
  #status = element("status", HTMLElement);
  #board = element("board", HTMLTableElement);
  #widgets;
  #cells = "";
  #look = "";

  /**
   * @param {import("./program.js").Program} program
   * @param {() => void} redraw
   */
  constructor(program, redraw) {
    this.#program = program;
    this.#widgets = new Widgets(element("widgets", HTMLElement), (id, step) => {
      program.activate(id, step);
      redraw();
    });
  }

  update() {
    const status = this.#program.status();
    if (this.#status.textContent !== status) this.#status.textContent = status;

    const cells = this.#program.cells();
    if (cells !== this.#cells) this.#fillBoard(cells);
    this.#cells = cells;

    this.#widgets.update(this.#program.widgets());
    this.#followLook();
  }

  #followLook() {
    const [language, ground] = [this.#program.language(), this.#program.ground()];
    if (this.#look === language + ground) return;
    this.#look = language + ground;
    document.documentElement.lang = language;
    document.documentElement.style.background = document.body.style.background = ground;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
  }

  /** @param {string} cells */
  #fillBoard(cells) {
    this.#board.hidden = cells === "";
    this.#board.replaceChildren();
    for (const line of cells ? cells.split("\n") : []) {
      const row = this.#board.insertRow();
      for (const tile of line.split("\t")) row.insertCell().textContent = tile;
    }
  }
}
