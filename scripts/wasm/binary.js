// The little of WebAssembly's binary format that splitting a module needs.

export const Section = { custom: 0, code: 10, data: 11 };

export class Reader {
  /**
   * @param {Buffer} bytes
   * @param {number} at
   * @param {number} end
   */
  constructor(bytes, at, end) {
    this.bytes = bytes;
    this.start = this.at = at;
    this.end = end;
  }

  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and gives a reader of that many bytes. */
  block() {
    const size = this.number();
    return new Reader(this.bytes, this.at, (this.at += size));
  }

  text() {
    const { start, end } = this.block();
    return this.bytes.toString("utf8", start, end);
  }

  /**
   * @template T
   * @param {(index: number) => T} readOne
   */
  list(readOne) {
    return Array.from({ length: this.number() }, (_, index) => readOne(index));
  }

  /** The sections or subsections from here on, each under its number, or its name if it has one. */
  sections({ named = false } = {}) {
    /** @type {Map<number | string, Reader>} */
    const found = new Map();
    while (this.at < this.end) {
      const id = this.number();
      const body = this.block();
      found.set(named && id === Section.custom ? body.text() : id, body);
    }
    return (/** @type {number | string} */ key) => {
      const section = found.get(key);
      if (!section) throw new Error(`the module has no section ${key}`);
      return section;
    };
  }
}

/**
 * A module's sections, and the count of the functions that it imports, which come first among its functions.
 * @param {Buffer} bytes
 */
export function openModule(bytes) {
  const section = new Reader(bytes, 8, bytes.length).sections({ named: true });
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(bytes)));
  return { section, imported: imports.filter(({ kind }) => kind === "function").length };
}

/** @param {Reader} reader of a data section */
export function readSegments(reader) {
  return reader.list(() => {
    const [, , address] = [0, 1, 2, 3].map(() => reader.number()); // flags, i32.const, the address, end
    const { start, end } = reader.block();
    return { address, start, end };
  });
}

/** @param {number} value */
function leb128(value) {
  const bytes = [];
  // It ends below 64, so that it is also right as a signed number.
  for (; value >= 64; value >>>= 7) bytes.push((value & 127) | 128);
  return Buffer.from([...bytes, value]);
}

/**
 * A section that writes these bytes into memory when its module is instantiated.
 * @param {{address: number, bytes: Buffer}[]} segments
 */
export function dataSection(segments) {
  const [I32_CONST, END] = [0x41, 0x0b];
  const body = Buffer.concat([
    leb128(segments.length),
    ...segments.flatMap(({ address, bytes }) => [
      Buffer.of(0, I32_CONST),
      leb128(address),
      Buffer.of(END),
      leb128(bytes.length),
      bytes,
    ]),
  ]);
  return Buffer.concat([Buffer.of(Section.data), leb128(body.length), body]);
}
