import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { BrowserPlayer } from "./drivers/browser.js";
import { play2048 } from "./drivers/moves.js";
import { Pilot, ROUND_THE_FIRST_ISLAND } from "./drivers/pilot.js";
import { CLEW, ROOT, until } from "./drivers/player.js";
import { withPlayer } from "./drivers/setups.js";
import { WindowPlayer } from "./drivers/window.js";

const drawnBy = (driver) => WindowPlayer.open({ env: { SDL_RENDER_DRIVER: driver } });

let cpu, gl, web;
before(async () => {
  [cpu, gl, web] = [await drawnBy("software"), await drawnBy("opengl"), await BrowserPlayer.open()];
});
after(() => Promise.all([cpu.close(), gl.close(), web.close()]));

const nativeHash = (record) =>
  JSON.parse(execFileSync(CLEW, ["verify", "-", "--json"], { input: record })).records[0].hash;

/** The root of the mean squared difference between two screens, blurred a little, from 0 to 1. */
async function difference(one, other) {
  const [a, b] = ["one.png", "other.png"].map((name) => join(one.home, name));
  await Promise.all([one.screenshot(a), other.screenshot(b)]);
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

test(
  "with no GPU the window paints on the CPU, unless a renderer is asked for",
  withPlayer(
    () => drawnBy(undefined),
    async (player) => {
      assert.equal(await difference(player, cpu), 0);
      assert.ok((await difference(player, gl)) > 0);
    },
  ),
);

test(
  "a window painted on the CPU shows the same picture after shrinking and growing back",
  withPlayer(
    () => drawnBy("software"),
    async (player) => {
      for (const size of [[501, 633], player.size]) {
        const before = await player.centreOf("Settings");
        await player.xdotool("search", "--name", "^Clew$", "windowsize", ...size);
        await until(async () => (await player.centreOf("Settings"))[0] !== before[0], "the new layout");
      }
      assert.equal(await difference(player, cpu), 0);
    },
  ),
);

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
  "Crab Dive": ["dive", (player) => new Pilot(player).swim(ROUND_THE_FIRST_ISLAND)],
};

for (const [title, [slot, play]] of Object.entries(PLAYS)) {
  test(`the same keys give the same state and the same picture of ${title} on every canvas`, async () => {
    const hashes = [];
    for (const player of [cpu, gl, web]) {
      await player.ask({ seed: 5 });
      await player.press(title);
      await play(player);
      hashes.push(nativeHash((await player.ask({ record: slot })).record));
    }
    assert.deepEqual(hashes, [hashes[0], hashes[0], hashes[0]]);
    for (const [name, other] of Object.entries({ OpenGL: gl, "the browser": web })) {
      const apart = await difference(cpu, other);
      assert.ok(apart < 0.015, `the picture from ${name} differs from the CPU's by ${apart}`);
    }
    for (const player of [cpu, gl, web]) {
      await player.keys("Escape");
      await player.advance(200);
      await player.press("All games");
    }
  });
}
