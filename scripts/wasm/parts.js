// Decides which part of the program each function and each constant belongs to.

import { execFileSync } from "node:child_process";

/** @typedef {import("./graph.js").Item} Item */

export const SHELL = "clew";
/** This part is used only once all the others are loaded. */
export const REST = "rest";

/** @param {string[]} names */
const demangled = (names) =>
  execFileSync("c++filt", { input: names.join("\n"), encoding: "utf8", maxBuffer: Infinity }).split("\n");

/**
 * @param {Item[]} roots
 * @param {(item: Item) => boolean} stopsAt
 */
function reachedFrom(roots, stopsAt) {
  const reached = new Set(roots);
  for (const item of reached) {
    for (const used of item.uses) if (!stopsAt(used)) reached.add(used);
  }
  return reached;
}

/**
 * A part has what only its entries reach. So nothing runs into a part that is not loaded, as long as no entry
 * is called before its part is there.
 * @param {{functions: Item[], segments: Item[]}} graph
 * @param {Record<string, string[]>} manifest for each part, patterns of the names of its entries
 * @returns {(item: Item) => string}
 */
export function assignParts({ functions, segments }, manifest) {
  const names = demangled(functions.map(({ name }) => name));
  /** @type {Map<Item, string>} */
  const entries = new Map();
  for (const [part, patterns] of Object.entries(manifest)) {
    for (const pattern of patterns) {
      const expression = new RegExp(pattern);
      const matching = functions.filter((_, index) => expression.test(names[index]));
      if (matching.length === 0) throw new Error(`no function matches ${pattern}, an entry of ${part}`);
      for (const entry of matching) entries.set(entry, part);
    }
  }
  const isEntry = (/** @type {Item} */ item) => entries.has(item);
  const inShell = reachedFrom(
    [...functions, ...segments].filter((item) => item.exposed && !isEntry(item)),
    isEntry,
  );

  /** @type {Map<Item, string>} */
  const owners = new Map();
  for (const part of [...Object.keys(manifest).filter((name) => name !== REST), REST]) {
    const roots = [...entries.keys()].filter((entry) => entries.get(entry) === part);
    for (const item of reachedFrom(roots, (used) => isEntry(used) || inShell.has(used))) {
      // What two games need is in the shell.
      if (!owners.has(item)) owners.set(item, part);
      else if (part !== REST) owners.set(item, SHELL);
    }
  }
  return (item) => owners.get(item) ?? SHELL;
}
