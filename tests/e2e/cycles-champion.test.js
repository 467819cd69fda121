import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Phase } from "./drivers/moves.js";
import { inPage, SETUPS, withPlayer } from "./drivers/setups.js";

const thought = (player) => player.until(({ screen }) => screen.thinking === 0, "the search end");

async function raceChampion(player) {
  for (const label of ["Light Cycles", "Level", "Champion"]) await player.press(label);
  await player.confirm();
  await thought(player);
  await player.advance(1010);
  for (let ticks = 1; ticks < 6; ticks++) {
    await thought(player);
    await player.advance(70);
  }
  const { ticks, late, phase } = await player.facts();
  assert.deepEqual({ ticks, late, phase }, { ticks: 6, late: 0, phase: Phase.racing });
}

describe("Champion", () => {
  test("answers from its thread in the window", withPlayer(SETUPS["the window"], raceChampion));

  test(
    "answers from a worker in Chromium",
    withPlayer(SETUPS["Chromium with touch"], async (player) => {
      await raceChampion(player);
      assert.equal(player.page.workers().length, 1);
    }),
  );

  for (const setup of ["the window", "Chromium with touch"]) {
    test(
      `shows a puzzle's answer to its end, in ${setup}`,
      withPlayer(SETUPS[setup], async (player) => {
        for (const label of ["Light Cycles", "Level", "Puzzles"]) await player.press(label);
        await player.until(({ screen }) => screen.rating === 800, "a puzzle");
        await player.press("Show the answer");
        await player.ask({ hold: false });
        await player.until(
          ({ status }) => /Only going (up|down|left|right) /.test(status),
          "the explanation",
        );
        for (const label of ["Back", "Game", "Statistics…"]) await player.press(label);
        await player.until(({ status }) => /Statistics/.test(status), "the statistics");
      }),
    );
  }

  test(
    "answers between frames where no worker is allowed",
    withPlayer(inPage({ script: "delete globalThis.Worker" }), raceChampion),
  );
});
