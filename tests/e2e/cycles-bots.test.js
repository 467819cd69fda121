import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { runClew, scratchFolder } from "./drivers/command.js";
import { CLEW, ROOT, until } from "./drivers/player.js";

const folder = scratchFolder();
writeFileSync(join(folder, "room.txt"), "9 7\n\n\n\n  1   2\n\n\n\n");

const clew = (...args) => runClew(args, { cwd: folder });
const referee = (a, b, flags) => clew("cycles", "match", a, b, "--json", "--seed", "1", ...flags.split(" "));
const match = (a, b, flags) => JSON.parse(referee(a, b, flags).stdout);
const recordsIn = (name) =>
  readdirSync(join(folder, name))
    .sort()
    .map((file) => JSON.parse(readFileSync(join(folder, name, file), "utf8")));
const pidsIn = (name) => readFileSync(join(folder, name), "utf8").trim().split("\n").map(Number);

/** A process that has ended may still wait for its parent to take note. */
function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("the manual's starter bot beats Easy from both sides", () => {
  const [, source] = /```python\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/bots.md`, "utf8"));
  writeFileSync(join(folder, "bot.py"), source);
  const result = match("python3 bot.py", "easy", "--rounds 12 --opening 2 --map room.txt --grace-ms 20000");
  assert.deepEqual(result.forfeits, []);
  assert.ok(result.wins > result.losses);
  assert.ok(result.elo_low < result.elo && result.elo < result.elo_high);
});

test("Champion plays through the protocol, and its standard error is no flood", () => {
  const bot = `head -c 300000 /dev/zero >&2; exec ${CLEW} cycles bot --level champion --move-ms 2`;
  const result = match(bot, "easy", "--rounds 4 --map room.txt --grace-ms 20000");
  assert.deepEqual([result.rounds, result.forfeits], [4, []]);
});

test("a bot that breaks the protocol loses each round, with the reason", () => {
  const cases = [
    ["read size; kill -s SEGV $$", /^crashed \(segmentation fault/],
    ["echo 'no such key' >&2; exit 3", /^exited with code 3: "no such key"$/],
    ["exit 255", /^exited with code 255$/],
    [`echo ${"why ".repeat(50)}not >&2; exit 1`, /^exited with code 1: "(why ){50}not"$/],
    [`sh -c 'echo no room >&2; kill -s ABRT $$'; exit $?`, /^crashed \(aborted\): "no room"$/],
    [`bash -c 'sh -c "echo no room >&2; kill -s ABRT \\$\\$"; exit $?'`, /^crashed \(aborted\): "no room"$/],
    [`${process.execPath} -e 'throw new Error("no room")'`, /^exited with code 1: "Error: no room"$/],
    ["echo 1; exec sleep 60", /^gave no answer in 30 ms$/, 20],
    ["yes 1", /^flooded its output: "1 1 1/],
    ["cat /dev/zero", /^flooded its output/],
    ["echo north; sleep 60", /^answered "north", not 1, 2, 3 or 4$/],
    ["exec >&-; sleep 60", /^closed its output$/],
  ];
  for (const [bot, reason, grace = 20000] of cases) {
    const { losses, forfeits } = match(bot, "easy", `--rounds 2 --move-ms 10 --grace-ms ${grace}`);
    assert.deepEqual(
      [losses, forfeits.length, forfeits[0].player, forfeits[0].forfeits],
      [2, 1, "A", 2],
      bot,
    );
    assert.match(forfeits[0].reason, reason);
  }
});

test("two bots that fail at once draw, and a forfeit's record verifies as a loss", () => {
  const bot = "read size; echo 1; exec >&-; sleep 60";
  assert.equal(match(bot, bot, "--rounds 1 --grace-ms 20000").draws, 1);
  match("true", "easy", "--rounds 1 --records lost");
  const file = join("lost", readdirSync(join(folder, "lost"))[0]);
  assert.equal(JSON.parse(clew("verify", file, "--json").stdout).records[0].score, -1);
});

test("a bot that never starts is bad input, and earns nobody a rating", () => {
  const both = referee("sh absent.sh; exit 2", "false", "--rounds 4");
  const { rounds, draws, score_percent, elo, elo_low, elo_high } = JSON.parse(both.stdout);
  assert.deepEqual([both.status, rounds, draws], [2, 0, 0]);
  assert.deepEqual([score_percent, elo, elo_low, elo_high], [null, null, null, null]);
  assert.match(both.stderr, /bot A never made a move: .*absent\.sh.*\n.*bot B never made a move/);
  const one = referee("easy", "false", "--rounds 4 --opening 2");
  assert.deepEqual([one.status, JSON.parse(one.stdout).elo], [2, null]);
  const flaky = referee("mkdir ran && exit 1; echo 1", "easy", "--rounds 2 --jobs 1 --grace-ms 20000");
  assert.equal(flaky.status, 0);
});

test("repeated games are counted, and leave the interval as wide as it was", () => {
  const rider = (move) => `while read line; do [ "$line" = "9 7" ] && echo ${move}; done`;
  const [two, forty] = [2, 40].map((rounds) =>
    match(rider(1), rider(2), `--rounds ${rounds} --map room.txt --grace-ms 20000`),
  );
  assert.deepEqual([two.repeats, forty.repeats], [0, 38]);
  assert.deepEqual([forty.elo_low, forty.elo, forty.elo_high], [two.elo_low, two.elo, two.elo_high]);
});

test("a record holds a bot's short name and the kind of its forfeit, and the report the cause", () => {
  writeFileSync(join(folder, "mine.sh"), 'read size; echo 1; echo "bad key $KEY" >&2; exit 1');
  const bot = `KEY=s3cret sh ${folder}/mine.sh --token s3cret`;
  const { forfeits } = match(bot, "easy", "--rounds 1 --records private --grace-ms 20000");
  assert.equal(forfeits[0].reason, 'exited with code 1: "bad key s3cret"');
  assert.deepEqual(recordsIn("private")[0].options, {
    blue: "mine.sh",
    blue_forfeit: "exited with code 1",
    red: "easy",
    rounds: "1",
  });
});

test("a command line that is not UTF-8 loses neither the report nor the record", () => {
  const line = String.raw`"$0" cycles match "$(printf 'echo 1 # caf\351')" easy --rounds 2 --json --records latin`;
  const { status, stdout } = spawnSync("sh", ["-c", line, CLEW], { cwd: folder, encoding: "utf8" });
  assert.deepEqual([status, JSON.parse(stdout).rounds, recordsIn("latin").length], [0, 2, 2]);
});

test("a bot's words reach the terminal as text", () => {
  const words = String.raw`printf 'a\033[2J\302\233\177\233\tb\r\nunended\a'`;
  for (const flags of [["--bot-stderr"], ["--json"]]) {
    for (const bot of [`${words} >&2; exit 1`, `${words} # \u009b\x1b`]) {
      const { stdout, stderr } = clew("cycles", "match", bot, "easy", "--rounds", "1", ...flags);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\t\n]/u);
    }
  }
  const { stderr } = referee(`${words} >&2; echo 1`, "easy", "--rounds 1 --bot-stderr --grace-ms 20000");
  assert.equal(stderr, "a\\x1b[2J\\x9b\\x7f\ufffd\tb\nunended\\x07\n");
});

for (const level of ["easy", "hard", "expert", "champion:4", "champion"]) {
  test(`${level} chooses the same moves through the protocol as inside the referee`, () => {
    for (const map of readdirSync(`${ROOT}tests/fixtures/maps`)) {
      const flags = `--rounds 1 --nodes 2000 --grace-ms 20000 --map ${ROOT}tests/fixtures/maps/${map}`;
      const inside = `${level}-${map}`;
      match(level, "expert", `${flags} --records ${inside}`);
      // In the referee a level draws from its round's seed. Blue's stream of it is the one that a bot takes.
      const [{ seed, inputs }] = recordsIn(inside);
      const bot = `${CLEW} cycles bot --level ${level} --nodes 2000 --seed ${seed}`;
      match(bot, "expert", `${flags} --records bot-${inside}`);
      assert.equal(recordsIn(`bot-${inside}`)[0].inputs, inputs, map);
    }
  });
}

test("no process outlives a match, even one that left its bot's group", () => {
  const bot = "sleep 60 & echo $! >> pids; setsid sleep 60 & echo $! >> pids; echo $$ >> pids; echo x; wait";
  assert.equal(match(bot, "easy", "--rounds 2 --grace-ms 20000").losses, 2);
  assert.equal(pidsIn("pids").length, 6);
  assert.deepEqual(pidsIn("pids").filter(isRunning), []);
});

/** A match that waits for its bot's first move, once the bot has written these processes to the file `name`. */
async function waitingMatch(name, script, wrapper = []) {
  const bot = `{ ${script}; } > new; mv new ${name}; exec sleep 60`;
  const [program, ...args] = [...wrapper, CLEW, "cycles", "match", bot, "easy", "--jobs", "1", "--json"];
  const child = spawn(program, [...args, "--move-ms", "50000"], { cwd: folder });
  const report = text(child.stdout);
  await until(() => existsSync(join(folder, name)), "the bot start");
  assert.ok(pidsIn(name).every(isRunning));
  return { child, report, exit: once(child, "exit") };
}

for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
  test(`after ${signal} the referee reports, and leaves no process behind`, async () => {
    const { child, report, exit } = await waitingMatch(
      signal,
      "echo $$; setsid sh -c 'sleep 60 >&- & echo $!'",
    );
    child.kill(signal);
    assert.deepEqual(await exit, [code, null]);
    assert.deepEqual(pidsIn(signal).filter(isRunning), []);
    assert.equal(JSON.parse(await report).elo, null);
  });
}

test("under nohup a match goes on after SIGHUP", async () => {
  const { child, exit } = await waitingMatch("nohup", "echo $$", ["nohup"]);
  const [, ignored] = /SigIgn:\s*(\w+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
  child.kill("SIGTERM");
  await exit;
  assert.equal(BigInt(`0x${ignored}`) & 1n, 1n);
});

test("no bot outlives a referee that is killed", async () => {
  const { child, exit } = await waitingMatch("SIGKILL", "echo $$");
  child.kill("SIGKILL");
  await exit;
  await until(() => !pidsIn("SIGKILL").some(isRunning), "the bot end");
});
