import createModule from "./clew.js";

/** The kinds of ui::Event. */
export const Kind = { keyDown: 0, keyRepeat: 1, keyUp: 2, down: 3, move: 4, up: 5, cancel: 6, wheel: 7 };

/** @typedef {Awaited<ReturnType<typeof loadProgram>>} Program */
/** @typedef {string | Uint8Array | number | boolean} Argument */

/** @param {Argument} arg */
const isData = (arg) => typeof arg === "string" || arg instanceof Uint8Array;

/**
 * The functions of main.cpp and work.cpp.
 * @param {import("./clew.js").Services | import("./clew.js").WorkerServices} services
 */
export async function loadProgram(services) {
  const module = await createModule(services);

  /** @param {string | Uint8Array} data */
  function copyToHeap(data) {
    if (typeof data === "string") return module.allocateUTF8(data);
    const address = module._malloc(data.length);
    module.HEAPU8.set(data, address);
    return address;
  }

  /**
   * Texts and bytes go through the heap, as a record may not fit on the stack.
   * @template T
   * @param {Argument[]} args
   * @param {(types: string[], values: number[]) => T} invoke
   */
  function withArguments(args, invoke) {
    const values = args.map((arg) => (isData(arg) ? copyToHeap(arg) : Number(arg)));
    const result = invoke([], values);
    values.filter((_, index) => isData(args[index])).forEach((address) => module._free(address));
    return result;
  }

  /** @type {(name: string) => (...args: Argument[]) => number} */
  const givingNumber =
    (name) =>
    (...args) =>
      withArguments(args, (types, values) => module.ccall(name, "number", types, values));
  /** @type {(name: string) => (...args: (string | number)[]) => string} */
  const givingText =
    (name) =>
    (...args) =>
      withArguments(args, (types, values) => module.ccall(name, "string", types, values));

  return {
    /** @type {(index: number) => string} */
    picture: givingText("picture"),
    /** @type {(key: string, text: string) => void} */
    addStored: givingNumber("addStored"),
    /** @type {(cause: string) => void} */
    addFault: givingNumber("addFault"),
    /** @type {(high: number, low: number, touch: boolean, reducedMotion: boolean, probed: boolean) => void} */
    start: givingNumber("start"),
    /** @type {(width: number, height: number, density: number) => void} */
    resize: givingNumber("resize"),
    /** @type {(seconds: number) => number} */
    frame: givingNumber("frame"),
    /** @type {(kind: number, code: string) => number} */
    key: givingNumber("key"),
    /** @type {(kind: number, touch: boolean, id: number, x: number, y: number, scroll: number) => void} */
    pointer: givingNumber("pointer"),
    /** @type {(focused: boolean) => void} */
    setFocused: givingNumber("setFocused"),
    /** @type {() => number} */
    mostFileBytes: givingNumber("mostFileBytes"),
    /** @type {(name: string, fault: string, bytes: Uint8Array, size: number) => void} */
    openFile: givingNumber("openFile"),
    /** @type {(route: string) => void} */
    go: givingNumber("go"),
    /** @type {() => string} */
    route: givingText("route"),
    /** @type {() => string} */
    status: givingText("status"),
    /** @type {() => string} */
    cells: givingText("cells"),
    /** @type {(request: string) => string} */
    probe: givingText("probe"),
    /** @type {(milliseconds: number) => void} */
    countFrame: givingNumber("countFrame"),
    /** @type {(id: number, hasBytes: boolean, bytes: Uint8Array, size: number, finished: boolean) => void} */
    addReply: givingNumber("addReply"),
    /** @type {(id: number, game: string, bytes: Uint8Array, size: number) => void} */
    startJob: givingNumber("startJob"),
    /** @type {(id: number) => void} */
    cancelJob: givingNumber("cancelJob"),
    /** @type {() => number} */
    advanceJobs: givingNumber("advanceJobs"),
  };
}
