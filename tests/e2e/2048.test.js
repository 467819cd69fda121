import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";

import { autoplayFlatOut, play2048, pressOrMenu } from "./drivers/moves.js";
import { CLEW, until } from "./drivers/player.js";
import { SETUPS, withPlayer } from "./drivers/setups.js";

/** Whether `after` is `before` tilted that way, with one new tile. */
function isTilt(before, way, after) {
  const answer = execFileSync(CLEW, ["2048", "move"], { input: `${before}\t${way}\n`, encoding: "utf8" });
  const tilted = answer.split("\t")[0].split(",").map(Number);
  const changed = after.flatMap((tile, cell) => (tile === tilted[cell] ? [] : [[tilted[cell], tile]]));
  return changed.length === 1 && changed[0][0] === 0 && changed[0][1] <= 4;
}

const TWELVE = Array(3).fill(["left", "up", "right", "down"]).flat();

for (const [name, open] of Object.entries(SETUPS)) {
  describe(`2048 in ${name}`, () => {
    test(
      "twelve moves with no pause are all played, in order",
      withPlayer(open, async (player) => {
        await player.press("2048");
        if (player.touch) for (const way of TWELVE) await player.steer(way);
        else await player.steer(...TWELVE);
        assert.equal((await player.facts()).moves, 12);
        for (const way of TWELVE.slice().reverse()) {
          const after = await player.board();
          await player.press("Undo");
          assert.ok(isTilt(await player.board(), way, after), way);
        }
      }),
    );

    test(
      "a crooked swipe is one move, the way that it mostly goes",
      withPlayer(open, async (player) => {
        await player.press("2048");
        const before = await player.board();
        const [x, y] = [player.size[0] / 2, player.size[1] / 2];
        const stroke = [
          [0, 0],
          [-7, -9],
          [-17, -15],
          [-45, -21],
          [-80, -48],
          [-88, -110],
        ];
        await player.drag(stroke.map(([dx, dy]) => [x + dx, y + dy]));
        assert.equal((await player.facts()).moves, 1);
        assert.ok(isTilt(before, "left", await player.board()));
      }),
    );

    test(
      "a hint comes from the trained engine, and autoplay at top speed plays a game out",
      withPlayer(open, async (player) => {
        await player.press("2048");
        await player.press("Hint");
        const { status } = await player.until(({ screen }) => screen.trained, "the hint");
        assert.match(status, /Go (up|down|left|right): it /);
        assert.equal((await player.press("Hint")).screen.moves, 1);

        await pressOrMenu(player, "3 × 3");
        await autoplayFlatOut(player);
        const { screen } = await player.until(({ screen }) => screen.over, "the end");
        assert.ok(screen.score > 500);
      }),
    );

    test(
      "a puzzle is rated and kept through a restart, and the trainer solves its table",
      withPlayer(open, async (player) => {
        await player.press("2048");
        await pressOrMenu(player, "Train");
        await player.press("Puzzles");
        await player.until(({ screen }) => screen.rating === 800, "a puzzle");
        const { screen } = await player.press("Show the answer");
        assert.ok(screen.rating < 800);

        await player.press("Back");
        await pressOrMenu(player, "Train");
        await player.press("Snake trainer");
        await player.until(({ screen }) => screen.ready, "the table");
        for (const way of ["left", "right"]) await player.steer(way);
        await player.until(({ status }) => /after the best move \d+/.test(status), "a move's chance");

        await player.press("Back");
        await player.restartIn("2048");
        await pressOrMenu(player, "Train");
        await player.press("Puzzles");
        await player.until((later) => later.screen.rating === screen.rating, "the same rating");
      }),
    );

    test(
      "each size goes on after a restart in mid-game, and a game plays to its end",
      withPlayer(open, async (player) => {
        await player.press("2048");
        await play2048(player, 3);
        const large = await player.board();
        await pressOrMenu(player, "3 × 3");
        await play2048(player, 1);
        const small = await player.board();
        await player.restartIn("2048");
        assert.deepEqual(await player.board(), small);

        await play2048(player, 500);
        const { screen, status } = await player.advance(1000);
        assert.match(status, /No moves left/);
        await player.press("Play again");
        const { nodes } = await pressOrMenu(player, "Records");
        assert.ok(nodes.some((node) => node.label === String(screen.score)));
        await player.press("Close");
        await pressOrMenu(player, "4 × 4");
        assert.deepEqual(await player.board(), large);
      }),
    );
  });
}

test(
  "the page answers without its data while that is on its way, shows the progress, and fetches it once",
  withPlayer(SETUPS["Chromium with keys"], async (player) => {
    await player.press("2048");
    const isData = (name) => name.endsWith(".bin");
    assert.ok(![...player.requested].some(isData), "the data waits until help is asked for");
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await player.context.route("**/*.bin", (route) => held.then(() => route.continue()));
    await player.press("Hint");
    const early = await player.until(({ status }) => /Go \w+/.test(status), "the first hint");
    assert.match(early.status, /Loading the full engine: 0%/);
    assert.equal(early.screen.trained, 0);
    release();
    await player.until(({ screen }) => screen.trained, "the trained hint");

    await player.context.route("**/*.bin", (route) => route.abort());
    await player.restart();
    await player.press("Hint");
    await player.until(({ screen }) => screen.trained, "a hint from the kept data");
  }),
);

test(
  "after its worker crashes, the page's hints still come from the full engine",
  withPlayer(SETUPS["Chromium with keys"], async (player) => {
    for (const label of ["2048", "Hint"]) await player.press(label);
    await player.until(({ screen }) => screen.trained, "the trained hint");
    await player.page.workers()[0].evaluate("setTimeout(() => { throw new Error('a crash'); })");
    await until(() => player.page.workers().length === 0, "the worker to go");
    player.faults = player.faults.filter((fault) => !fault.includes("a crash"));
    await until(async () => {
      await play2048(player, 1);
      await player.press("Hint");
      return (await player.until(({ status }) => /Go \w+/.test(status), "a hint")).screen.trained;
    }, "a trained hint from the page itself");
  }),
);
