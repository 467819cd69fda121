// The module that Emscripten makes from main.cpp.

export interface Services {
  parts: import("./parts.js").Parts;
  canvas: import("./canvas.js").Canvas;
  speaker: import("./speaker.js").Speaker;
  storage: import("./storage/storage.js").Storage;
  files: import("./files.js").Files;
  clipboard: import("./clipboard.js").Clipboard;
  online: import("./online.js").Online;
  device: import("./device.js").Device;
  fetchCatalogue: (language: string) => void;
  background: import("./background.js").Background;
}

export interface Module {
  ccall(name: string, result: "string", types: string[], args: unknown[]): string;
  ccall(name: string, result: "number" | null, types: string[], args: unknown[]): number;
  allocateUTF8(text: string): number;
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
}

interface Hooks {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}

export default function createModule(services: Services & Hooks): Promise<Module>;
