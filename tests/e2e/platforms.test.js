import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { BrowserPlayer } from "./drivers/browser.js";
import { Pilot, ROUND_THE_ISLAND } from "./drivers/pilot.js";
import { CLEW, ROOT } from "./drivers/player.js";
import { play2048 } from "./drivers/setups.js";
import { WindowPlayer } from "./drivers/window.js";

let native, web;
before(async () => ([native, web] = [await WindowPlayer.open(), await BrowserPlayer.open()]));
after(() => Promise.all([native.close(), web.close()]));

const nativeHash = (record) =>
  JSON.parse(execFileSync(CLEW, ["verify", "-", "--json"], { input: record })).records[0].hash;

/** The root of the mean squared difference between the two screens, blurred a little, from 0 to 1. */
async function difference() {
  const [a, b] = ["native.png", "web.png"].map((name) => join(native.home, name));
  await Promise.all([native.screenshot(a), web.screenshot(b)]);
  const args = [
    a,
    b,
    "-alpha",
    "off",
    "-resize",
    "25%",
    "-metric",
    "RMSE",
    "-compare",
    "-format",
    "%[distortion]",
    "info:",
  ];
  return Number.parseFloat(spawnSync("convert", args, { encoding: "utf8" }).stdout);
}

for (const game of ["cycles", "2048", "dive"]) {
  test(`a stored record of ${game} replays to the same hash natively and in WebAssembly`, async () => {
    const record = readFileSync(`${ROOT}tests/fixtures/records/v1/${game}.clew`, "utf8");
    assert.equal(nativeHash(record), JSON.parse(record).hash);
    assert.deepEqual(await web.ask({ verify: record }), { hash: nativeHash(record) });
  });
}

const PLAYS = {
  "Light Cycles": [
    "cycles-easy",
    async (player) => {
      await player.confirm();
      await player.advance(1500);
      await player.steer("right");
      await player.advance(400);
    },
  ],
  2048: ["2048-4", (player) => play2048(player, 10).then(() => player.advance(1000))],
  "Crab Dive": ["dive", (player) => new Pilot(player).swim(ROUND_THE_ISLAND)],
};

for (const [title, [slot, play]] of Object.entries(PLAYS)) {
  test(`the same keys give the same state and the same picture of ${title} on both platforms`, async () => {
    const hashes = [];
    for (const player of [native, web]) {
      await player.ask({ seed: 5 });
      await player.press(title);
      await play(player);
      hashes.push(nativeHash((await player.ask({ record: slot })).record));
    }
    assert.equal(hashes[0], hashes[1]);
    const apart = await difference();
    assert.ok(apart < 0.015, `the pictures differ by ${apart}`);
    for (const player of [native, web]) {
      await player.keys("Escape");
      await player.advance(200);
      await player.press("All games");
    }
  });
}
