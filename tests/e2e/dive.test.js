import assert from "node:assert/strict";
import { test } from "node:test";

import { Pilot, ROUND_THE_ISLAND, TO_THE_FAR_TUNNEL, TO_THE_GROTTO } from "./drivers/pilot.js";
import { SETUPS, withPlayer } from "./drivers/setups.js";

for (const [name, open] of Object.entries(SETUPS)) {
  test(
    `a dive in ${name} goes round an island and home, survives a restart, and ends`,
    withPlayer(open, async (player) => {
      const pilot = new Pilot(player);
      await player.press("Crab Dive");
      const beyond = await pilot.swim(ROUND_THE_ISLAND);
      const straight = Math.hypot(beyond.x - 2000, beyond.y - 100);
      assert.ok(beyond.corners > 0 && beyond.hose > straight + 200, "the hose wraps the island");
      assert.equal((await pilot.hook()).carried, 1);
      const home = await pilot.reel();
      assert.deepEqual([home.x, home.y, home.shells], [2000, 100, 1]);

      await pilot.swim(TO_THE_GROTTO);
      await pilot.hook();
      await player.restart();
      if ((await player.look()).route === "") await player.press("Crab Dive");
      assert.equal((await player.facts()).carried, 1);
      await pilot.reel();

      await pilot.swim(TO_THE_FAR_TUNNEL);
      await pilot.hook();
      assert.equal((await pilot.reel()).over, 1);
      await player.advance(2000);
      assert.equal((await player.press("Dive again")).screen.shells, 0);
    }),
  );
}

test(
  "a mouse alone swims, aims the hook and reels",
  withPlayer(SETUPS["Chromium with keys"], async (player) => {
    const { mouse } = player.page;
    await player.press("Crab Dive");
    await mouse.move(900, 560);
    await player.deliver(1, () => mouse.down());
    const swum = (await player.advance(1200)).screen;
    assert.ok(swum.x > 2150 && swum.y > 250);
    await player.deliver(1, () => mouse.up());
    await player.advance(1500);
    await player.drag([[1270, 360]]);
    assert.ok((await player.advance(700)).screen.x > swum.x + 300, "the hook pulls toward the wall");
    await player.deliver(1, () => mouse.down({ button: "right" }));
    assert.equal((await player.advance(4000)).screen.hose, 0);
  }),
);
