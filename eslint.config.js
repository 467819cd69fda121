import js from "@eslint/js";
import globals from "globals";

const emscripten = [
  "mergeInto",
  "LibraryManager",
  "Module",
  "HEAPF32",
  "HEAPU8",
  "UTF8ToString",
  "allocateUTF8",
];

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
  {
    files: ["src/platform/web/{page,entrance}/**/*.js", "tests/e2e/dive.test.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["src/rope/npm/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["src/platform/web/bridge.js"],
    languageOptions: { globals: Object.fromEntries(emscripten.map((name) => [name, "readonly"])) },
  },
];
