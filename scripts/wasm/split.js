// Usage: node split.js MODULE MANIFEST FOLDER
// Splits the page's program into a shell and the parts that the manifest names, and optimises each for size.
// The linker's map and its optimised object must lie beside the module.

import { execFile, execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { dataSection, openModule, readSegments, Section } from "./binary.js";
import { readGraph } from "./graph.js";
import { assignParts, SHELL } from "./parts.js";

const FEATURES = ["--enable-exception-handling", "--enable-mutable-globals"];
const FUNCTION_NAMES = 1;
/** A shorter gap between two constants costs less than a new segment. */
const SHORTEST_GAP = 6;

const [input, manifestFile, folder] = process.argv.slice(2);
const bytes = readFileSync(input);
const { section, imported } = openModule(bytes);
const graph = readGraph(readFileSync(`${input}.lto.o`));
/** @type {Record<string, string[]>} */
const manifest = JSON.parse(readFileSync(manifestFile, "utf8"));
const partOf = assignParts(graph, manifest);
const fileOf = (/** @type {string} */ part) => join(folder, `${part}.wasm`);

/** Each function's index among those that the module defines, by name. */
function functionIndices() {
  const names = section("name").sections()(FUNCTION_NAMES);
  const named = names.list(() => ({ index: names.number() - imported, name: names.text() }));
  return new Map(named.map(({ name, index }) => [name, index]));
}

/** The constants that leave the shell, with their places in memory and in the module's file. */
function movedConstants() {
  const lines = readFileSync(`${input}.map`, "utf8").matchAll(
    /^ *(\w+) +\w+ +\w+ +\S*lto\S*:\((\.rodata.*)\)$/gm,
  );
  const addresses = new Map([...lines].map(([, address, name]) => [name, parseInt(address, 16)]));
  const [constants] = readSegments(section(Section.data));
  return graph.segments.flatMap((item) => {
    const address = addresses.get(item.name);
    if (address === undefined || partOf(item) === SHELL) return [];
    const start = constants.start + address - constants.address;
    return [{ part: partOf(item), address, start, end: start + item.end - item.start }];
  });
}

const indices = functionIndices();
const moved = movedConstants();

/** The module without its names, and with zeros for the constants of other parts. */
function shellBytes() {
  const shell = Buffer.from(bytes.subarray(0, section(Section.data).end));
  for (const { start, end } of moved) shell.fill(0, start, end);
  return shell;
}

/** @param {string} part */
function constantsOf(part) {
  const own = moved.filter((constant) => constant.part === part);
  /** @type {{address: number, start: number, end: number}[]} */
  const runs = [];
  for (const { address, start, end } of own.sort((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && start < last.end + SHORTEST_GAP) last.end = Math.max(last.end, end);
    else runs.push({ address, start, end });
  }
  return runs.map(({ address, start, end }) => ({ address, bytes: bytes.subarray(start, end) }));
}

/**
 * Binaryen names a function by its index, and -g keeps those names for the next part.
 * @param {string} part
 */
function splitOff(part) {
  const own = graph.functions.flatMap((code) =>
    partOf(code) === part ? (indices.get(code.name) ?? []) : [],
  );
  execFileSync("wasm-split", [
    ...[fileOf(SHELL), ...FEATURES, "-g", `--split-funcs=${own.join()}`],
    ...["--import-namespace=a", "--placeholder-namespace=missing", "-o1", fileOf(SHELL), "-o2", fileOf(part)],
  ]);
}

/** @param {string} part */
async function optimise(part) {
  const passes = ["-Oz", "--low-memory-unused", "--zero-filled-memory", "--strip-debug"];
  await promisify(execFile)("wasm-opt", [fileOf(part), ...FEATURES, ...passes, "-o", fileOf(part)]);
  if (part !== SHELL) appendFileSync(fileOf(part), dataSection(constantsOf(part)));
}

writeFileSync(fileOf(SHELL), shellBytes());
Object.keys(manifest).forEach(splitOff);
await Promise.all([SHELL, ...Object.keys(manifest)].map(optimise));
