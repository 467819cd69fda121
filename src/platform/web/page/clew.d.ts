// The module that Emscripten makes from main.cpp.

export interface Services {
  canvas: import("./canvas.js").Canvas;
  speaker: import("./speaker.js").Speaker;
  storage: import("./storage.js").Storage;
  files: import("./files.js").Files;
  background: import("./background.js").Background;
}

/** All that the instance which runs the engines calls. */
export interface WorkerServices {
  reply: (reply: import("./workshop.js").Reply) => void;
}

export interface Module {
  ccall(name: string, result: "string", types: string[], args: unknown[]): string;
  ccall(name: string, result: "number" | null, types: string[], args: unknown[]): number;
  allocateUTF8(text: string): number;
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
}

export default function createModule(services: Services | WorkerServices): Promise<Module>;
