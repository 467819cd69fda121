// The module that Emscripten makes from work.cpp.

export interface Services {
  reply: (reply: import("./orders.js").Reply) => void;
}

export default function createModule(services: Services): Promise<import("./clew.js").Module>;
