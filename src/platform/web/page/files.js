/** This much of a file is enough to tell an export from any other. */
const START_BYTES = 200;

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** Files that the player drops on the page, picks or saves. */
export class Files {
  #picker = Object.assign(document.createElement("input"), { type: "file" });
  /** @type {Map<number, Blob[]>} The files that are being read or written. A browser may keep blobs on disk. */
  #open = new Map();
  /** The program gives even numbers to the files that it writes. */
  #lastUpload = -1;
  #program;
  #redraw;

  /**
   * @param {() => import("./program.js").Program} program
   * @param {() => void} redraw
   */
  constructor(program, redraw) {
    this.#program = program;
    this.#redraw = redraw;
    this.#picker.addEventListener("change", () => {
      if (this.#picker.files?.length) this.open(this.#picker.files[0]);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault(); // or the browser would leave for the file
      if (event.dataTransfer?.files.length) this.open(event.dataTransfer.files[0]);
    });
  }

  pick() {
    this.#picker.value = ""; // so that the same file can be picked again, once it is edited
    this.#picker.click();
  }

  /** @param {File} file */
  async open(file) {
    const program = this.#program();
    try {
      const start = await bytesOf(file.slice(0, START_BYTES));
      if (program.isExport(file.name, start, start.length)) {
        this.#open.set((this.#lastUpload += 2), [file]);
        program.importFile(file.name, this.#lastUpload, file.size);
      } else {
        // One byte past the limit is enough for the program to refuse it.
        const bytes = await bytesOf(file.slice(0, program.mostFileBytes() + 1));
        program.openFile(file.name, "", bytes, bytes.length);
      }
    } catch (fault) {
      if (!(fault instanceof DOMException)) throw fault;
      program.openFile(file.name, fault.message, new Uint8Array(), 0);
    }
    this.#redraw();
  }

  /**
   * @param {number} file
   * @param {number} offset
   * @param {number} size
   */
  read(file, offset, size) {
    bytesOf(new Blob(this.#open.get(file)).slice(offset, offset + size))
      .then(
        (bytes) => this.#program().addFilePiece(file, "", bytes, bytes.length),
        (fault) => this.#program().addFilePiece(file, fault.message, new Uint8Array(), 0),
      )
      .then(this.#redraw);
  }

  /**
   * @param {number} file
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  append(file, bytes) {
    this.#open.set(file, [...(this.#open.get(file) ?? []), new Blob([bytes])]);
  }

  /**
   * @param {number} file
   * @param {string} [name] downloads it under this name
   */
  close(file, name) {
    const parts = this.#open.get(file);
    this.#open.delete(file);
    if (name === undefined) return;
    const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
