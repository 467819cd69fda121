// The C API in WebAssembly. A struct goes in and comes out through memory, as a list of 32-bit words.

import { binary } from "./binary.js";

/** Thrown for input that is refused. The call has changed nothing. */
export class RopeError extends Error {
  name = "RopeError";
}

const module = await WebAssembly.compile(Uint8Array.from(atob(binary), (letter) => letter.charCodeAt(0)));
// The C++ runtime asks for calls to print and to exit, which it makes only when it aborts.
const abort = () => {
  throw new Error("the rope library has aborted");
};
const instance = await WebAssembly.instantiate(module, {
  env: { emscripten_notify_memory_growth: () => {} },
  wasi_snapshot_preview1: new Proxy({}, { get: () => abort }),
});

/** @internal */
export const c = /** @type {Record<string, (...values: (number | bigint)[]) => any>} */ (instance.exports);
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
c._initialize();

/**
 * A view is lost when the memory grows, so none may be kept across a call.
 * @internal
 * @param {number} address
 * @param {number} count
 */
export const wordsAt = (address, count) => new Int32Array(memory.buffer, address >>> 0, count);

/**
 * @internal
 * @param {number} address
 * @param {number} [count]
 */
export const bytesAt = (address, count) => new Uint8Array(memory.buffer, address >>> 0, count);

/**
 * Passes a result on, unless it is false or null.
 * @internal
 * @param {number} result
 */
export function checked(result) {
  if (result !== 0) return result;
  const text = bytesAt(c.clew_error());
  const cause = new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
  throw new RopeError(
    /\(-?\d+, |\d, and must be/.test(cause) ? `${cause} (in the rope's units: yours times the scale)` : cause,
  );
}

/**
 * @typedef {(words: ArrayLike<number>) => number} Put copies words into memory, and returns their address
 */

/**
 * Lends `work` memory for its arguments and results.
 * @internal
 * @template T
 * @param {(put: Put) => T} work
 */
export function withMemory(work) {
  /** @type {number[]} */
  const blocks = [];
  try {
    return work((words) => {
      const address = c.malloc(4 * words.length + 4);
      if (address === 0) throw new RopeError("there is no memory left");
      blocks.push(address);
      wordsAt(address, words.length).set(words);
      return address;
    });
  } finally {
    for (const address of blocks) c.free(address);
  }
}

/**
 * The words that `work` writes at the address that it is given.
 * @internal
 * @param {number} count
 * @param {(out: number, put: Put) => void} work
 */
export function output(count, work) {
  return withMemory((put) => {
    const out = put(new Int32Array(count));
    work(out, put);
    return wordsAt(out, count).slice();
  });
}

/**
 * @internal
 * @param {Uint8Array} bytes
 */
export function packed(bytes) {
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  return words;
}

const finalizers = new FinalizationRegistry((/** @type {() => void} */ free) => free());

/**
 * Owns something in the library's memory, until it is disposed of or collected.
 * @internal
 */
export class Handle {
  #address;
  #free;

  /**
   * @param {number} address
   * @param {(address: number) => void} destroy
   */
  constructor(address, destroy) {
    this.#address = checked(address);
    this.#free = destroy.bind(null, address);
    finalizers.register(this, this.#free, this);
  }

  get address() {
    if (this.#address === 0) throw new RopeError("it has been disposed of");
    return this.#address;
  }

  dispose() {
    if (finalizers.unregister(this)) this.#free();
    this.#address = 0;
  }
}
