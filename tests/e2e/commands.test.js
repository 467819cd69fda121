import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { runClew, scratchFolder } from "./drivers/command.js";
import { CLEW, ROOT, until } from "./drivers/player.js";

const folder = scratchFolder();

const clew = (line, input = "") => runClew(line.split(" "), { input, cwd: folder });
const json = (line, input) => JSON.parse(clew(`${line} --json`, input).stdout);

/** A program that must answer each request before it gets the next. */
function converse(line) {
  const child = spawn(CLEW, line.split(" "));
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (text) => child.stdin.write(text) && (await answers.next()).value;
  return { ask, end: () => child.stdin.end() && once(child, "close") };
}

/** A command and all those under it, as its help lists them. */
function commandsFrom(line) {
  const [, list = ""] = clew(`${line}--help`).stdout.split(/^Subcommands:$/m);
  const names = [...list.split("\n\n")[0].matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  return [line, ...names.flatMap((name) => commandsFrom(`${line}${name} `))];
}

test("every command has help with an example", () => {
  const lines = commandsFrom("");
  assert.ok(lines.includes("rope trace "));
  for (const line of lines) {
    const { status, stdout } = clew(`${line}--help`);
    assert.equal(status, 0);
    assert.match(stdout, /Example:\n.*clew /, line);
  }
});

test("bad input exits with 2 and one line that names the cause", () => {
  writeFileSync(join(folder, "ragged.txt"), "3 2\n1 2\n####\n");
  const cases = [
    ["cycles match easy genius", "", /"genius" is not a level/],
    ["cycles match easy champion:11", "", /strength must be from 0 to 10/],
    ["cycles ragged.txt", "", /ragged\.txt: line 3: the row has 4 cells/],
    ["cycles match easy hard --rounds 0", "", /--rounds must be a whole number from 1/],
    ["cycles match easy hard --seed -1", "", /--seed must be/],
    ["cycles match easy hard --map ragged.txt", "", /ragged\.txt: line 3: the row has 4 cells/],
    ["cycles match easy hard --map absent.txt", "", /absent\.txt: no such file/],
    ["cycles match easy hard --records ragged.txt", "", /ragged\.txt.*: not a directory/],
    ["cycles bot --level easy", "3 3\n1 2\n", /turn 1: line 2: the map ends after 1 of its 3 rows/],
    ["2048 move", "\n2,0,0,0,0,0,0,0,3\tup\n", /line 2: row 3: "3" is not/],
    ["2048 move", "2,0,0,0,0,0,0,0,2\tsideways\n", /"sideways" is not up/],
    ["2048 move", "2,".repeat(9999), /longer than 4096 bytes/],
    ["verify -", "{}", /standard input: this is not a Clew record/],
    ["verify .", "", /is a directory/],
    ["--window 5x5", "", /--window must be like/],
    ["--window 5x5 2048", "", /--window must be like/],
    ["backup.clewdata", "", /backup\.clewdata: this is an export/],
    ["chess", "", /chess/],
    ["clew:#dayly", "", /clew:#dayly/],
  ];
  for (const [line, input, cause] of cases) {
    const { status, stderr } = clew(line, input);
    assert.equal(status, 2, line);
    assert.match(stderr, /^clew: .*\n$/, line);
    assert.match(stderr, cause);
  }
});

test("2048 move answers each line at once, however it was typed", async () => {
  const mover = converse("2048 move");
  assert.equal(await mover.ask("\ufeff2, 2, 4, 0,0,0,0,0,0\tLeft\r\n"), "4,4,0,0,0,0,0,0,0\t4\t1");
  assert.equal(await mover.ask("2,0,0,0,0,0,0,0,0 up\n"), "2,0,0,0,0,0,0,0,0\t0\t0");
  assert.deepEqual(await mover.end(), [0, null]);
});

test("the bot may open downward, and then works out its heading", async () => {
  const bot = converse("cycles bot --level expert --seed 1");
  assert.equal(await bot.ask("3 4\r\n#1#\r\n# #\r\n  #\r\n##2\r\n"), "3");
  assert.equal(await bot.ask("3 4\n###\n#1#\n  #\n##2\n"), "3");
  assert.equal(await bot.ask("3 4\n###\n###\n 1#\n##2\n"), "4");
  assert.equal(await bot.ask("3 4\n###\n###\n1##\n##2\n"), "4", "with no safe move it goes straight");
  assert.deepEqual(await bot.end(), [0, null]);
});

test("a seeded match repeats on any number of jobs, and its records verify", () => {
  const result = json("cycles match hard easy --rounds 20 --seed 7 --opening 2 --jobs 1 --records out");
  assert.deepEqual(json("cycles match hard easy --rounds 20 --seed 7 --opening 2 --jobs 3"), result);
  const files = readdirSync(join(folder, "out")).sort();
  const { records } = json(`verify ${files.map((name) => `out/${name}`).join(" ")}`);
  assert.equal(records.length, 20);
  assert.equal(records.reduce((sum, record) => sum + record.steps, 0) / 20, result.mean_ticks);
  assert.equal(records.filter((record, round) => record.score === (round % 2 ? -1 : 1)).length, result.wins);
});

test("a match takes its maps in turn", () => {
  writeFileSync(join(folder, "blue.txt"), "4 1\n1 #2\n");
  writeFileSync(join(folder, "even.txt"), "3 1\n1#2\n");
  const { wins, draws, losses } = json("cycles match easy hard --map blue.txt --map even.txt --rounds 4");
  assert.deepEqual([wins, draws, losses], [1, 2, 1]);
});

test("Ctrl-C on a long match prints what it has", async () => {
  const child = spawn(CLEW, "cycles match expert hard --rounds 9999999 --records long --json".split(" "), {
    cwd: folder,
  });
  await until(() => readdirSync(folder).includes("long"), "a first record");
  child.kill("SIGINT");
  const [line] = await once(createInterface(child.stdout), "line");
  assert.equal(JSON.parse(line).rounds, readdirSync(join(folder, "long")).length);
});

test("2048 hint takes a hex code or a printed array as its argument", () => {
  const boardOf = (given) =>
    JSON.parse(runClew(["2048", "hint", given, "--no-data", "--nodes", "9", "--json"]).stdout).board;
  assert.deepEqual(boardOf("0xB00000000000002a").filter(Boolean), [2048, 4, 1024]);
  assert.deepEqual(boardOf("[[16k 0 0] [0 2 0] [0 0 0]]"), [16384, 0, 0, 0, 2, 0, 0, 0, 0]);
});

test("names in caves and of files reach the terminal as text", () => {
  const odd = "a\x1b[2J\u009b\x7f\nb";
  writeFileSync(join(folder, odd), readFileSync(`${ROOT}tests/fixtures/records/v1/cycles.clew`));
  const cave = readFileSync(`${ROOT}tests/fixtures/caves/control-characters.tmj`, "utf8").replaceAll(
    "RED",
    "\u009b\x7f",
  );
  writeFileSync(join(folder, "odd.tmj"), cave);
  writeFileSync(join(folder, `${odd}.tmj`), cave.replace('"pearl"', '"\u009b"').replace('"base"', '"shell"'));
  for (const line of [
    `verify ${odd}`,
    `verify no${odd}`,
    "dive check odd.tmj",
    `dive check ${odd}.tmj`,
    `--${odd}`,
  ]) {
    for (const { stdout, stderr } of [clew(line), clew(`${line} --json`)]) {
      assert.notEqual(stdout + stderr, "");
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]|\nb\b|\nline/u, JSON.stringify(line));
    }
  }
  assert.equal(json(`verify ${odd}`).records[0].file, odd);
});

test("verify fails an altered record with 1, and still reports the good one", () => {
  const good = `${ROOT}tests/fixtures/records/v1/2048.clew`;
  writeFileSync(join(folder, "good.clew"), readFileSync(good));
  const altered = readFileSync(good, "utf8").replace(/"score": \d+/, '"score": 999999');
  const { status, stdout, stderr } = clew("verify - good.clew", altered);
  assert.equal(status, 1);
  assert.match(stderr, /standard input: its checksum is wrong/);
  assert.match(stdout, /^good\.clew +2048 +\d+/m);
});
