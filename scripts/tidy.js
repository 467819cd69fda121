// Runs clang-tidy on the files named, on every core. A clean result is remembered by the content that gave it.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";

// From this version on it skips the system's headers, which took most of its time.
const TIDY = "clang-tidy-22";
const CACHE = "build/tidy";
const ROOTS = ["src", "src/rope", "src/rope/include", "tests", "bench"];

/**
 * The file, and every header of ours that it reaches.
 * @param {string} file
 * @param {Map<string, string>} found
 */
function sourcesOf(file, found = new Map()) {
  if (found.has(file)) return found;
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, name] of text.matchAll(/^#include [<"](.+\.[ch]pp)[>"]/gm)) {
    const header = [dirname(file), ...ROOTS].map((root) => resolve(root, name)).find(existsSync);
    if (header) sourcesOf(header, found);
  }
  return found;
}

/**
 * The files as the build compiles them: a folder that it joins into one unit is checked as one too.
 * @param {string[]} files
 */
function unitsOf(files) {
  /** @type {{file: string}[]} */
  const commands = JSON.parse(readFileSync("build/release/compile_commands.json", "utf8"));
  const joined = commands
    .filter(({ file }) => file.endsWith("_cxx.cxx"))
    // The analyzer looks into included sources only from a file of this name.
    .map(({ file }) => ({
      unit: relative(".", file) + ".UnifiedSource.cpp",
      text: readFileSync(file, "utf8"),
    }));
  for (const { unit, text } of joined) writeFileSync(unit, text);
  const unitOf = (/** @type {string} */ file) => joined.find(({ text }) => text.includes(`/${file}"`))?.unit;
  return [...new Set(files.map((file) => unitOf(file) ?? file))];
}

/** @param {string} file */
function argumentsFor(file) {
  // The analyzer takes minutes over the macros of GoogleTest and Google Benchmark.
  if (/^(build\/release\/)?(tests|bench)\//.test(file))
    return ["-p", "build/release", "--checks=-clang-analyzer-*"];
  if (!file.startsWith("src/platform/web/")) return ["-p", "build/release"];
  const sysroot = `${execFileSync("em-config", ["CACHE"], { encoding: "utf8" }).trim()}/sysroot`;
  const flags = ["-std=c++20", "--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`];
  return [
    "--",
    ...flags,
    `-isystem${sysroot}/include/compat`,
    "-isystembuild/web/include",
    `-I${process.cwd()}/src`,
  ];
}

const setup = execFileSync(TIDY, ["--version"], { encoding: "utf8" }) + readFileSync(".clang-tidy", "utf8");

/** @param {string} file */
async function check(file) {
  const args = ["--quiet", file, ...argumentsFor(file)];
  const stamp = join(
    CACHE,
    createHash("sha256")
      .update(JSON.stringify([setup, args, [...sourcesOf(file)]]))
      .digest("hex"),
  );
  if (existsSync(stamp)) return;
  try {
    await promisify(execFile)(TIDY, args);
    writeFileSync(stamp, "");
  } catch (error) {
    console.error(/** @type {{stdout?: string}} */ (error).stdout || error);
    process.exitCode = 1;
  }
}

mkdirSync(CACHE, { recursive: true });
const queue = unitsOf(process.argv.slice(2));
await Promise.all(
  cpus().map(async () => {
    for (let file; (file = queue.shift());) await check(file);
  }),
);
