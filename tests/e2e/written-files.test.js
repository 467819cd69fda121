import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { scratchFolder } from "./drivers/command.js";
import { CLEW, ROOT } from "./drivers/player.js";

const folder = scratchFolder();
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), "utf8");
const sh = (line) =>
  spawnSync("sh", ["-c", line], {
    cwd: folder,
    encoding: "utf8",
    env: { PATH: process.env.PATH, CLEW, ROOT },
  });

const SVG = '"$CLEW" rope trace "$ROOT/tests/fixtures/fuzz/scene/wall.json" --svg';
const RECORD = '"$CLEW" dive check "$ROOT/tests/fixtures/fuzz/cave/starter.tmj" --json --record';
const MATCH = '"$CLEW" cycles match easy hard --rounds 4 --json --records';
const SELFPLAY = '"$CLEW" 2048 selfplay --games 2 --size 3 --nodes 9 --json --records';

for (const [name, command, content] of [
  ["svg", SVG, /<svg/],
  ["record", RECORD, /clew-record/],
]) {
  test(`--${name} writes through links whose target is missing`, () => {
    mkdirSync(at(name));
    symlinkSync(`${name}/second`, at(`${name}-link`));
    symlinkSync("../made/" + name, at(`${name}/second`));
    assert.equal(sh(`${command} ${name}-link`).status, 0);
    assert.ok(lstatSync(at(`${name}-link`)).isSymbolicLink());
    assert.match(read(`made/${name}`), content);
  });

  test(`--${name} keeps the mode of the file that it replaces`, () => {
    for (const mode of [0o600, 0o775]) {
      writeFileSync(at("old"), "old");
      chmodSync(at("old"), mode);
      sh(`${command} old`);
      assert.match(read("old"), content);
      assert.equal(statSync(at("old")).mode & 0o777, mode);
    }
  });

  test(`--${name} adds to a log that the shell has opened`, () => {
    for (const target of ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"]) {
      writeFileSync(at("log"), "earlier\n");
      const { status, stdout } = sh(`${command} ${target}`);
      assert.equal(status, 0, target);
      assert.match(read("log"), /^earlier\n/, target);
      assert.match(read("log"), content, target);
      assert.match(read("log") + stdout, /^\{"(rope|ok)":.*\n$/m, target);
    }
  });
}

test("a new file has the mode that the umask gives", () => {
  sh(`umask 027; ${SVG} new`);
  assert.equal(statSync(at("new")).mode & 0o777, 0o640);
});

test("--records makes the folder that a link points to", () => {
  symlinkSync("elsewhere", at("rounds"));
  assert.equal(sh(`${MATCH} rounds`).status, 0);
  assert.equal(readdirSync(at("elsewhere")).length, 4);
});

test("a link that leads to itself is refused, and stays", () => {
  symlinkSync("loop", at("loop"));
  assert.match(sh(`${SVG} loop`).stderr, /loop: too many levels of symbolic links/);
  assert.ok(lstatSync(at("loop")).isSymbolicLink());
});

test("with no room on the disk, a command says so once, keeps the old file and still reports", () => {
  mkdirSync(at("full"));
  writeFileSync(at("full/old"), "old");
  const cases = [
    [`${MATCH} full`, ({ rounds }) => rounds === 4],
    [`${SELFPLAY} full`, ({ games }) => games === 2],
    [`${RECORD} full/old`, ({ ok }) => ok],
    [`${SVG} full/old`, ({ length }) => length > 0],
  ];
  for (const [command, isWhole] of cases) {
    const { status, stdout, stderr } = sh(`ulimit -f 0; ${command}`);
    assert.equal(status, 2, command);
    assert.match(stderr, /^clew: full\/.*: file too large\n$/);
    assert.ok(isWhole(JSON.parse(stdout)), command);
  }
  assert.deepEqual([readdirSync(at("full")), read("full/old")], [["old"], "old"]);
});
