import { callsOf } from "./calls.js";
import createModule from "./clew.js";

/** The kinds of ui::Event. */
export const Kind = { keyDown: 0, keyRepeat: 1, keyUp: 2, down: 3, move: 4, up: 5, cancel: 6, wheel: 7 };

/** @typedef {Awaited<ReturnType<typeof loadProgram>>} Program */

/**
 * @param {import("./clew.js").Services} services
 * @returns {Promise<import("./clew.js").Module>}
 */
function startShell(services) {
  return new Promise((resolve, reject) => {
    createModule({
      ...services,
      instantiateWasm(imports, receive) {
        services.parts.loadShell(imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/**
 * The functions of main.cpp.
 * @param {import("./clew.js").Services} services
 */
export async function loadProgram(services) {
  const { givingNumber, givingText } = callsOf(await startShell(services));
  return {
    /** @type {(index: number) => string} */
    picture: givingText("picture"),
    /** @type {(key: string, removed: boolean, text: string) => void} */
    addStorageChange: givingNumber("addStorageChange"),
    /** @type {(ticket: number, fault: number, hasText: boolean, text: string) => void} */
    addStorageResult: givingNumber("addStorageResult"),
    /** @type {(ticket: number, hasText: boolean, text: string) => string} */
    editStored: givingText("editStored"),
    /** @type {(touch: boolean, reducedMotion: boolean, highContrast: boolean, locales: string) => void} */
    prefer: givingNumber("prefer"),
    /** @type {(high: number, low: number, site: string, probed: boolean) => void} */
    start: givingNumber("start"),
    /** @type {(route: string) => number} */
    load: givingNumber("load"),
    /** @type {(width: number, height: number, density: number) => void} */
    resize: givingNumber("resize"),
    /** @type {() => void} */
    forgetLayers: givingNumber("forgetLayers"),
    /** @type {(seconds: number) => number} */
    frame: givingNumber("frame"),
    /** @type {(kind: number, code: string) => number} */
    key: givingNumber("key"),
    /** @type {(code: string, printed: string) => void} */
    nameKey: givingNumber("nameKey"),
    /** @type {(kind: number, touch: boolean, id: number, x: number, y: number, scroll: number) => void} */
    pointer: givingNumber("pointer"),
    /** @type {(focused: boolean) => void} */
    setFocused: givingNumber("setFocused"),
    /** @type {() => number} */
    mostFileBytes: givingNumber("mostFileBytes"),
    /** @type {(name: string, fault: string, bytes: Uint8Array, size: number) => void} */
    openFile: givingNumber("openFile"),
    /** @type {(name: string, start: Uint8Array, size: number) => number} */
    isExport: givingNumber("isExport"),
    /** @type {(name: string, file: number, size: number) => void} */
    importFile: givingNumber("importFile"),
    /** @type {(file: number, fault: string, bytes: Uint8Array, size: number) => void} */
    addFilePiece: givingNumber("addFilePiece"),
    /** @type {() => number} */
    depth: givingNumber("depth"),
    /** @type {(depth: number) => void} */
    backTo: givingNumber("backTo"),
    /** @type {(fragment: string) => void} */
    follow: givingNumber("follow"),
    /** @type {(id: number, connected: boolean, buttons: number, x: number, y: number) => number} */
    gamepad: givingNumber("gamepad"),
    /** @type {(id: string, step: number) => void} */
    activate: givingNumber("activate"),
    /** @type {(language: string, catalogue: Uint8Array, size: number) => void} */
    takeCatalogue: givingNumber("takeCatalogue"),
    /** @type {(text: string) => void} */
    takeLine: givingNumber("takeLine"),
    /** @type {() => void} */
    copied: givingNumber("copied"),
    /** @type {() => string} */
    language: givingText("language"),
    /** @type {() => string} */
    ground: givingText("ground"),
    /** @type {() => string} */
    widgets: givingText("widgets"),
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
  };
}
