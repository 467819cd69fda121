import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { runClew, scratchFolder } from "./drivers/command.js";
import { CLEW, until } from "./drivers/player.js";

const folder = scratchFolder();
mkdirSync(join(folder, "maps"));
writeFileSync(join(folder, "maps/a.txt"), "9 7\n\n\n\n  1   2\n\n\n\n");
writeFileSync(join(folder, "maps/b.txt"), "9 9\n\n\n\n\n 1     2\n\n\n\n\n");
writeFileSync(join(folder, "maps/COPYING"), "not a map");

const wordsOf = (players, flags) => ["cycles", ...players, "--json", ...flags.split(" ")];
const run = (players, flags) => runClew(wordsOf(players, flags), { cwd: folder });
const report = (players, flags) => JSON.parse(run(players, flags).stdout);
const filesIn = (name) => readdirSync(join(folder, name)).sort();
const LEVELS = ["tournament", "easy", "hard", "expert"];
/** It goes up, after running `script` on each turn. */
const bot = (script) => `while read line; do case $line in "9 "[79]) ${script}; echo 1;; esac; done`;

test("a round robin rates everyone together, alike on any number of jobs", () => {
  const one = report(LEVELS, "--rounds 200 --seed 1 --jobs 1");
  assert.deepEqual(report(LEVELS, "--rounds 200 --seed 1 --jobs 3"), one);
  assert.deepEqual(
    one.players.map(({ name, rounds }) => [name, rounds]),
    ["expert", "hard", "easy"].map((name) => [name, 400]),
  );
  assert.ok(one.players.every(({ elo_low, elo, elo_high }) => elo_low < elo && elo < elo_high));
  assert.ok(Math.abs(one.players.reduce((sum, { elo }) => sum + elo, 0)) < 1e-3);
});

test("a gauntlet pairs the first player with each other one, and a bot that never starts rates nobody", () => {
  const { status, stdout } = run([...LEVELS, "easy", "false"], "--gauntlet --rounds 10 --names mine");
  const { pairings, players } = JSON.parse(stdout);
  assert.deepEqual(
    pairings.map(({ a, b }) => `${a} v ${b}`),
    ["mine v hard", "mine v expert", "mine v easy", "mine v false"],
  );
  assert.deepEqual([status, players.at(-1).name, players.at(-1).elo], [2, "false", null]);
});

test("a tournament that is stopped goes on to the same result, and not with other players", async () => {
  const players = [...LEVELS, `[ -e go ] || { touch waiting; sleep 60; }; ${bot(":")}`];
  const flags = "--rounds 6 --map maps --opening 2 --move-ms 50000 --jobs 1";
  const child = spawn(CLEW, wordsOf(players, flags), { cwd: folder });
  const output = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  await until(() => existsSync(join(folder, "waiting")), "the bot start");
  child.kill("SIGINT");
  const [stdout, stderr, [code]] = await output;
  const { rounds, seed } = JSON.parse(stdout);
  assert.deepEqual([code, rounds], [130, 4]);

  const [state] = /--state \S+/.exec(stderr);
  writeFileSync(join(folder, "go"), "");
  const resumed = report(players, `${flags} ${state} --records later`);
  assert.deepEqual(resumed.players, report(players, `${flags} --seed ${seed}`).players);
  assert.equal(filesIn("later").length, 36 - 4);
  const other = run(LEVELS, `${flags} ${state}`);
  assert.deepEqual([other.status, other.stdout], [2, ""]);
  assert.match(other.stderr, /played with another list of players/);
});

test("a state never replaces another kind of file", () => {
  const { status, stderr } = run(LEVELS, "--state maps/COPYING");
  assert.deepEqual([status, readFileSync(join(folder, "maps/COPYING"), "utf8")], [2, "not a map"]);
  assert.match(stderr, /not the state of a match or a tournament/);
});

test("a sequential test stops once the answer is known, at the same round on any number of jobs", () => {
  const sprt = (a, b, flags) => report(["match", a, b], `--seed 1 --sprt ${flags}`);
  const better = sprt("hard", "easy", "0,50 --jobs 1");
  assert.deepEqual([better.sprt, better.rounds < 200], ["accepted", true]);
  assert.deepEqual(sprt("hard", "easy", "0,50 --jobs 4"), better);
  assert.equal(sprt("easy", "hard", "-20,20").sprt, "rejected");
  assert.equal(sprt("hard", "hard", "0,5 --rounds 20").sprt, "open");
  const same = run(["match", bot(":"), bot(":")], "--sprt 0,5 --map maps/a.txt --grace-ms 20000");
  assert.equal(JSON.parse(same.stdout).sprt, "open");
  assert.match(same.stderr, /only repeat earlier ones/);
});

test("--map takes a folder or several files, before or after the players", () => {
  for (const words of [
    ["match", "easy", "hard", "--map", "maps"],
    ["match", "--map", "maps/a.txt", "maps/b.txt", "easy", "hard"],
    ["match", "easy", "--map", "maps/a.txt", "hard", "--map", "maps/b.txt"],
  ]) {
    assert.deepEqual(
      report(words, "--rounds 4").maps.map(({ map, wins, draws, losses }) => [map, wins + draws + losses]),
      ["maps/a.txt", "maps/b.txt"].map((map) => [map, 2]),
    );
  }
});

test("each side has its own time, and a move that only the grace saved is an overrun", () => {
  const slow = bot("sleep 0.03");
  const flags = "--rounds 2 --map maps/a.txt --move-ms 10,20000 --grace-ms 20000";
  const { times, forfeits } = report(["match", slow, slow], flags);
  assert.deepEqual(
    times.map(({ player, moves, overruns }) => [player, moves, overruns]),
    [
      ["A", 6, 6],
      ["B", 6, 0],
    ],
  );
  assert.ok(times[0].longest_ms >= times[0].mean_ms && times[0].mean_ms >= 30);
  assert.deepEqual(forfeits, []);
  assert.match(run(LEVELS, "--move-ms 1,2").stderr, /must have 1 number or 3, not 2/);
});

test("records and logs are named by their round, their players and their match, and records by the result", () => {
  const noisy = `head -c 200000 /dev/zero >&2; ${bot("echo turn >&2")}`;
  const flags =
    "--rounds 2 --map maps/a.txt --seed 1 --grace-ms 20000 --names ../v1 --records out --logs out";
  const ids = [1, 2].map(() => report(["match", noisy, "expert"], flags).id);
  const expected = ids.flatMap((id) =>
    [1, 2].flatMap((round) => [
      `round-0000${round}-.._v1-${id}.log`,
      `round-0000${round}-.._v1-lost-to-expert-${id}.clew`,
    ]),
  );
  assert.deepEqual(filesIn("out"), expected.sort());
  const log = readFileSync(join(folder, "out", `round-00001-.._v1-${ids[0]}.log`), "utf8");
  assert.equal(log, "\0".repeat(200000) + "turn\n".repeat(4));
});

test("puzzles are mined from a folder of records", () => {
  run(
    ["match", "champion:6", "expert"],
    "--rounds 20 --map maps --opening 4 --nodes 200 --seed 1 --records games",
  );
  const { puzzles } = report(["puzzles", "games"], "--most 2");
  assert.ok(puzzles.length >= 2 && puzzles.length <= 10);
  for (const { answer, explanation } of puzzles)
    assert.match(explanation, new RegExp(`^Only going ${answer} `));
});
