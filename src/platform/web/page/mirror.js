/** Keeps the page in step with the program: the address, and what a screen reader reads. */
export class Mirror {
  #program;
  #status;
  #board;
  #cells = "";
  #route = "";

  /**
   * @param {import("./program.js").Program} program
   * @param {HTMLElement} status
   * @param {HTMLTableElement} board
   */
  constructor(program, status, board) {
    this.#program = program;
    this.#status = status;
    this.#board = board;
  }

  /** Takes the program to where the address points. */
  followAddress() {
    this.#program.go(location.hash.slice(1));
    this.#route = this.#program.route();
  }

  update() {
    const route = this.#program.route();
    if (route !== this.#route) {
      // Only the way into a game is a step in the history, so that Back never leads into one.
      const address = location.pathname + location.search + (route && `#${route}`);
      history[this.#route === "" ? "pushState" : "replaceState"](null, "", address);
    }
    this.#route = route;

    const status = this.#program.status();
    if (this.#status.textContent !== status) this.#status.textContent = status;

    const cells = this.#program.cells();
    if (cells !== this.#cells) this.#fillBoard(cells);
    this.#cells = cells;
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
