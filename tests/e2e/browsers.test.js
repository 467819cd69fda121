// The page in the two engines that are not Chromium's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";

import { FirefoxPlayer } from "./drivers/firefox.js";
import { Phase, play2048 } from "./drivers/moves.js";
import { ROOT } from "./drivers/player.js";
import { WebKitPlayer } from "./drivers/webkit.js";

const storedRecord = (game) => readFileSync(`${ROOT}tests/fixtures/records/v1/${game}.clew`, "utf8");

for (const [name, Browser] of Object.entries({ Firefox: FirefoxPlayer, WebKit: WebKitPlayer })) {
  describe(`in ${name}`, () => {
    let player;
    before(async () => (player = await Browser.open()));
    afterEach(() => player.assertNoFaults());
    after(() => player?.close());

    test("2048 is played, gets a hint from the worker, and survives a reload", async () => {
      await player.press("2048");
      await play2048(player, 3);
      await player.advance(1000);
      await player.press("Hint");
      await player.until(({ status }) => /Go (up|down|left|right)/.test(status), "the hint");
      const board = await player.board();
      await player.restart();
      assert.ok((await player.facts()).moves > 5);
      assert.deepEqual(await player.board(), board);
    });

    test("a round of Light Cycles is ridden, and survives a reload", async () => {
      await player.visit("#cycles");
      await player.confirm();
      const start = await player.advanceUntil(({ ticks }) => ticks > 1);
      await player.steer("up");
      const crash = await player.advanceUntil(({ phase }) => phase === Phase.crashed, 500);
      assert.ok(crash.blueY < start.blueY);
      await player.restart();
      const { blue, red, draws } = await player.facts();
      assert.deepEqual([blue, red, draws], [crash.blue, crash.red, crash.draws]);
    });

    test("the diver swims, and is where it was after a reload", async () => {
      await player.visit("#dive");
      await player.hold("ArrowDown", true);
      await player.advance(1000);
      await player.hold("ArrowDown", false);
      const { y, hose } = (await player.keys("Escape")).screen;
      assert.ok(hose > 100);
      await player.restart();
      assert.equal((await player.facts()).y, y);
    });

    test("a file is picked, shared as a link, and that link opens", async () => {
      await player.visit("#replays");
      for (const label of ["Open a file or a link", "Choose a file"]) await player.press(label);
      await player.answerPicker("dive.clew", storedRecord("dive"));
      const { steps } = (await player.until(({ screen }) => screen.steps, "the viewer")).screen;
      await player.press("Share");
      await player.visit((await player.copied()).replace(/.*#/, "#"));
      const { status, screen } = await player.advance(200);
      assert.match(status, /A shared game/);
      assert.equal(screen.steps, steps);
    });

    test("stored records replay to their hashes", async () => {
      for (const record of ["cycles", "2048", "dive"].map(storedRecord))
        assert.deepEqual(await player.ask({ verify: record }), { hash: JSON.parse(record).hash });
    });
  });
}
