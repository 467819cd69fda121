/** app::System::Code */
const Code = { missing: 0, loading: 1, ready: 2 };
/** As in parts.json. */
const PARTS = ["cycles", "2048", "dive", "rest"];

/** @param {string} part a part, or "all" */
const partsIn = (part) => (part === "all" ? PARTS : [part]);

/** The shell imports a stand-in for each function of the other parts, which loading that part replaces. */
const STAND_INS = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error("a part of the program was called before it was loaded");
    },
  },
);

/**
 * @param {string} name
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(name, imports) {
  const response = await fetch(new URL(`${name}.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.wasm: ${response.status}`);
  // Compiling while it arrives needs the right type, which some hosts do not give.
  const typed = new Response(response.body, { headers: { "content-type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(typed, imports)).instance;
}

/** The program comes in parts: a shell, and others that add their functions and constants to it. */
export class Parts {
  /** @type {Map<string, number>} */
  #states = new Map();
  /** @type {Map<string, Promise<void>>} */
  #loads = new Map();
  /** @type {WebAssembly.Exports} */
  #shell = {};
  #onNews;

  /** @param {() => void} onNews called when a part has come, or has failed to */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  /** @param {WebAssembly.Imports} imports */
  async loadShell(imports) {
    const instance = await instantiate("clew", { ...imports, missing: STAND_INS });
    this.#shell = instance.exports;
    return instance;
  }

  /** @param {string} part */
  state(part) {
    return Math.min(...partsIn(part).map((name) => this.#states.get(name) ?? Code.missing));
  }

  /**
   * Loads what is missing of it. The promise is kept even if that fails.
   * @param {string} part
   */
  async fetch(part) {
    for (const name of partsIn(part)) {
      if (this.state(name) === Code.missing) this.#loads.set(name, this.#load(name));
    }
    await Promise.all(partsIn(part).map((name) => this.#loads.get(name)));
  }

  /** @param {string} name */
  async #load(name) {
    this.#states.set(name, Code.loading);
    const state = await instantiate(name, { a: this.#shell }).then(
      () => Code.ready,
      () => Code.missing,
    );
    this.#states.set(name, state);
    this.#onNews();
  }
}
