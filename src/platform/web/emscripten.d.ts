// What Emscripten provides to bridge.js.

declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: Record<string, (...args: number[]) => unknown>): void;
declare const HEAPF32: Float32Array<ArrayBuffer>;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function UTF8ToString(address: number, mostBytes?: number): string;
declare const Module: import("./page/clew.js").Services & import("./page/engines.js").Services;
declare function allocateUTF8(text: string): number;
