import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { scratchFolder } from "./drivers/command.js";
import { play2048, pressOrMenu } from "./drivers/moves.js";
import { CLEW, until } from "./drivers/player.js";
import { inWindow, withPlayer } from "./drivers/setups.js";

function saves(player) {
  const folder = join(player.home, "playing");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".clew")) : [];
  return names.sort().map((name) => join(folder, name));
}

/** Plays a little 2048, closes the window, and gives the number of moves. */
async function playAndClose(player) {
  await player.press("2048");
  await play2048(player, 2);
  const { moves } = await player.facts();
  await player.stop();
  return moves;
}

test(
  "a damaged save is set aside, the last good one loads, and the player is told",
  withPlayer(inWindow(), async (player) => {
    const moves = await playAndClose(player);
    writeFileSync(saves(player).at(-1), "\xff\x00 not a record");
    await player.start();
    assert.match((await player.look()).status, /damaged save has been set aside/);
    await player.press("OK");
    assert.equal((await player.press("2048")).screen.moves, moves - 1);
    await player.stop();
    const [aside] = readdirSync(join(player.home, "damaged"));
    assert.equal(readFileSync(join(player.home, "damaged", aside), "utf8"), "\xff\x00 not a record");
  }),
);

test(
  "a save from a newer version is left alone, and the player is told",
  withPlayer(inWindow(), async (player) => {
    await playAndClose(player);
    const file = saves(player).at(-1);
    const newer = readFileSync(file, "utf8").replace('"version": 1', '"version": 2');
    writeFileSync(file, newer);
    await player.start();
    assert.match((await player.look()).status, /newer version of Clew has been left as it is/);
    await player.press("OK");
    await playAndClose(player);
    assert.equal(readFileSync(file, "utf8"), newer);
  }),
);

test(
  "a killed program goes on from its last move",
  withPlayer(inWindow(), async (player) => {
    await player.press("2048");
    await play2048(player, 2);
    const board = await player.board();
    const { record } = await player.ask({ record: "2048-4" });
    await until(
      () =>
        saves(player).length === 2 &&
        spawnSync("cat", saves(player), { encoding: "utf8" }).stdout.endsWith(record),
      "the save",
    );
    await player.restart("SIGKILL");
    await player.press("2048");
    assert.deepEqual(await player.board(), board);
  }),
);

test(
  "two windows keep both their results",
  withPlayer(inWindow({ args: ["2048"] }), async (first) => {
    const scores = [];
    await withPlayer(
      inWindow({ args: ["2048"], seed: 50, env: { CLEW_HOME: first.home } }),
      async (second) => {
        for (const player of [first, second]) await pressOrMenu(player, "3 × 3");
        for (let turn = 0; turn < 5; turn++) for (const player of [first, second]) await play2048(player, 1);
        for (const player of [second, first]) {
          await play2048(player, 500);
          scores.push((await player.advance(1000)).screen.score);
        }
      },
    )();
    assert.notEqual(scores[0], scores[1]);
    await first.restart();
    const labels = (await pressOrMenu(first, "Records")).nodes.map((node) => node.label);
    for (const score of scores) assert.equal(labels.filter((label) => label === String(score)).length, 1);
  }),
);

/** Root may write anywhere, so it lends the program to a user who may not. */
function ordinaryUser() {
  if (process.getuid() !== 0) return {};
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  copyFileSync(CLEW, join(folder, "clew"));
  return { program: join(folder, "clew"), uid: 65534, gid: 65534, cwd: folder };
}
const readOnlyUser = ordinaryUser();

test(
  "a read-only folder gives a warning, play goes on, and the old save stays",
  withPlayer(inWindow(), async (player) => {
    const moves = await playAndClose(player);
    const before = saves(player);
    const folders = [player.home, join(player.home, "playing")];
    for (const folder of folders) chmodSync(folder, 0o555);
    player.user = readOnlyUser;
    await player.start();
    assert.equal((await player.press("2048")).screen.moves, moves);
    await play2048(player, 1);
    await player.until(({ status }) => /cannot save \(permission denied\)/.test(status), "the warning");
    assert.ok((await player.facts()).moves > moves);
    await player.stop();
    assert.match(player.errors, /clew: cannot save: .*playing.*: permission denied/);
    assert.deepEqual(saves(player), before);
    for (const folder of folders) chmodSync(folder, 0o755);
  }),
);

test(
  "with no audio device it says so, and plays",
  withPlayer(inWindow({ env: { SDL_AUDIODRIVER: "none" } }), async (player) => {
    assert.match((await player.look()).status, /no audio device/);
    assert.ok((await playAndClose(player)) > 0);
    assert.match(player.errors, /no audio device/);
  }),
);

test(
  "a game's sound reaches the audio device",
  withPlayer(inWindow(), async (player) => {
    const heard = join(player.home, "sound.raw");
    Object.assign(player.env, { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: heard });
    await player.restart();
    const isSilent = () => readFileSync(heard).every((byte) => byte === 0);
    assert.ok(isSilent());
    await player.press("2048");
    await until(() => !isSilent(), "sound");
  }),
);

test(
  "sound moves on to the next device when its own is unplugged",
  withPlayer(inWindow(), async (player) => {
    // The first device is a pipe whose reader leaves after two seconds of sound. The next is a plain file.
    const device = join(player.home, "sound.raw");
    execFileSync("mkfifo", [device]);
    spawn("sh", ["-c", '{ rm "$0"; head -c 176400 >/dev/null; } <"$0"', device]);
    Object.assign(player.env, { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: device });
    await player.restart();
    await player.press("2048");
    const isHeard = () => existsSync(device) && readFileSync(device).some((byte) => byte !== 0);
    await until(isHeard, "sound on the next device");
  }),
);

test(
  "sound comes back after its device has been away, as it is while a sound server restarts",
  withPlayer(inWindow(), async (player) => {
    // The device is a pipe whose reader leaves after two seconds of sound. Its folder is gone by then.
    const folder = join(player.home, "server");
    const device = join(folder, "sound.raw");
    mkdirSync(folder);
    execFileSync("mkfifo", [device]);
    spawn("sh", ["-c", '{ rm -r "$0"; head -c 176400 >/dev/null; } <"$1"', folder, device]);
    Object.assign(player.env, { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: device });
    await player.restart();
    await player.press("2048");
    const hasPipe = () => spawnSync("ls", ["-l", `/proc/${player.process.pid}/fd`]).stdout.includes(device);
    await until(() => !hasPipe(), "the device close");
    await player.look();
    mkdirSync(folder);
    await player.until(() => existsSync(device) && readFileSync(device).some((byte) => byte !== 0), "sound");
  }),
);

test(
  "an audio device that fails at once is not opened over and over",
  withPlayer(
    inWindow({ env: { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: "/dev/full" } }),
    async (player) => {
      assert.ok((await playAndClose(player)) > 0);
      // Once at the start, and at most once more for SDL's news of the device.
      assert.ok(player.errors.match(/Writing to file/g).length <= 2, player.errors);
    },
  ),
);

test("with no display it says so, and touches nothing", () => {
  const home = join(tmpdir(), `clew-unmade-${process.pid}`);
  const { status, stderr } = spawnSync(CLEW, [], {
    env: { CLEW_HOME: home },
    encoding: "utf8",
    timeout: 30_000,
  });
  assert.equal(status, 2);
  assert.match(stderr, /^clew: there is no display/m);
  assert.ok(!existsSync(home));
});

for (const [link, status] of [
  ["clew:#daily", /^Daily/],
  ["https://clew.test/#dive", /^Crab Dive/],
]) {
  test(
    `the link ${link} leads to its place`,
    withPlayer(inWindow({ args: [link] }), async (player) =>
      assert.match((await player.look()).status, status),
    ),
  );
}
