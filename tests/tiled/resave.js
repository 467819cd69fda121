// Has the real Tiled save each built-in cave in every format and layer encoding, and compares what Clew reads.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";

import { runClew, scratchFolder } from "../e2e/drivers/command.js";
import { ROOT } from "../e2e/drivers/player.js";

const folder = scratchFolder();
const FLIPPED = 0x80000001;
const TILES = [1, 0, FLIPPED, 1, 1, 0];
const PACKERS = {
  "": (bytes) => bytes,
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: (input) => execFileSync("zstd", ["-c"], { input }),
};

/** The campaign has no tile layers, so each cave gets a small one. */
function painted(map, compression, infinite) {
  const tiles =
    compression === undefined
      ? TILES
      : PACKERS[compression](Buffer.from(Uint32Array.from(TILES).buffer)).toString("base64");
  const chunk = { x: 0, y: 0, width: 3, height: 2, data: tiles };
  const encoding = compression === undefined ? {} : { encoding: "base64", compression };
  const layer = {
    id: 99,
    name: "Marble",
    type: "tilelayer",
    opacity: 1,
    visible: true,
    ...encoding,
    ...(infinite ? { ...chunk, data: undefined, chunks: [chunk] } : chunk),
  };
  const tileset = {
    firstgid: 1,
    name: "stone",
    tilewidth: map.tilewidth,
    tileheight: map.tileheight,
    tilecount: 1,
    columns: 0,
    tiles: [{ id: 0 }],
  };
  return JSON.stringify({ ...map, infinite, tilesets: [tileset], layers: [...map.layers, layer] });
}

function resave(name, text, format) {
  const [from, to] = [join(folder, name), join(folder, `saved.${format}`)];
  writeFileSync(from, text);
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: "offscreen",
    XDG_CONFIG_HOME: folder,
    XDG_RUNTIME_DIR: folder,
  };
  execFileSync("tiled", ["--export-map", format, from, to], { env, stdio: "pipe" });
  return readFileSync(to, "utf8");
}

const convert = (input) => runClew(["dive", "convert", "-"], { input });

/** Tiled's oldest encoding has an element for each tile, and only a map in XML can ask for it. */
const withTileElements = (xml) =>
  xml.replace(' encoding="csv"', "").replace(
    />([\d,\s]*\d[\d,\s]*)</g,
    (_, list) =>
      `>${list
        .split(",")
        .map((gid) => `<tile gid="${gid.trim()}"/>`)
        .join("")}<`,
  );

const counts = { same: 0, refused: 0 };
const names = readdirSync(`${ROOT}assets/caves`).filter((name) => name.endsWith(".tmj"));
for (const [index, name] of names.entries()) {
  const map = JSON.parse(readFileSync(`${ROOT}assets/caves/${name}`, "utf8"));
  const infinite = index % 2 === 1;
  const plain = painted(map, undefined, infinite);
  const expected = convert(plain).stdout;
  assert.match(expected, /"marble"/);
  const check = (saved, how, refusal) => {
    const { stdout, stderr } = convert(saved);
    if (refusal) assert.match(stderr, refusal, `${name} as ${how}`);
    else assert.ok(stdout === expected, `${name} as ${how} reads differently. ${stderr}`);
    counts[refusal ? "refused" : "same"]++;
  };
  for (const compression of [undefined, ...Object.keys(PACKERS)]) {
    for (const format of ["tmx", "json"])
      check(
        resave("map.tmj", painted(map, compression, infinite), format),
        `${format} ${compression}`,
        compression === "zstd" && /packed with "zstd"/,
      );
  }
  check(resave("map.tmx", withTileElements(resave("map.tmj", plain, "tmx")), "tmx"), "tile elements");
  for (const format of ["lua", "js"]) check(resave("map.tmj", plain, format), format, /Lua|JavaScript/);
}
console.log(
  `${names.length} caves: ${counts.same} files read the same, and ${counts.refused} were refused by name.`,
);
