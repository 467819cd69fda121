import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { scan } from "./drivers/camera.js";
import { Maker } from "./drivers/maker.js";
import { Pilot } from "./drivers/pilot.js";
import { until } from "./drivers/player.js";
import { inPage, inWindow, PHONE, withPlayer } from "./drivers/setups.js";

const phone = (options) =>
  inPage({ ...PHONE, context: { permissions: ["clipboard-read", "clipboard-write"] }, ...options });
const copied = (player) =>
  until(() => player.page.evaluate("navigator.clipboard.readText()"), "a link on the clipboard");

/** Past the anemone, through the gate, and home with the shell. */
async function finish(player) {
  const pilot = new Pilot(player);
  // prettier-ignore
  const end = await pilot.swim([[50, 14], [55, 19], [57, 24]]);
  assert.equal(end.gates_open, 1);
  await pilot.hook();
  assert.equal((await pilot.reel()).won, 1);
  return player.advance(3000);
}

test(
  "a cave with a gate is made and shared on a phone, and a friend sends a time back",
  withPlayer(phone({ density: 2 }), async (player) => {
    const maker = await Maker.begin(player);
    // prettier-ignore
    await maker.draw([[0, 2], [0, 6], [0, 9], [3, 12], [6, 15], [7, 20]]);
    await maker.add("Shell", [7, 20]);
    await maker.add("Gate", [3, 12]);
    await player.until(({ screen }) => screen.faults === 1, "the gate with no opener");
    await maker.add("Anemone", [0, 6]);
    await player.until(({ screen }) => screen.faults === 0, "a cave with no faults");
    await player.restart();
    await player.until(({ screen }) => screen.gates === 1, "the draft after a reload");

    await player.press("Try it");
    await finish(player);
    for (const label of ["Share", "Name it"]) await player.press(label);
    await player.page.keyboard.type("Ворота <i>\n");
    await player.until(({ status }) => status.includes("Ворота <i>"), "the name");
    await player.press("Copy link");
    const link = await copied(player);
    assert.equal(await scan(player), link);

    let answer;
    await withPlayer(phone({ route: new URL(link).hash }), async (friend) => {
      await friend.until(({ status }) => status.includes("Challenge · Ворота <i>"), "the cave");
      await finish(friend);
      await friend.until(({ status }) => /Yours: .*To beat: /s.test(status), "the verdict");
      await friend.press("Share yours");
      answer = await copied(friend);
    })();
    await player.visit(new URL(answer).hash);
    await player.until(({ status }) => /Ворота <i>.*0 pearls in 0:\d\d/s.test(status), "the friend's time");
  }),
);

test(
  "a program that is killed in the middle of a stroke has lost only that stroke",
  withPlayer(inWindow(), async (player) => {
    const maker = await Maker.begin(player);
    const settings = `${player.home}/settings.json`;
    const stored = () => existsSync(settings) && readFileSync(settings, "utf8");
    // prettier-ignore
    for (const path of [[[0, 2], [0, 9]], [[0, 9], [9, 12]]]) await maker.draw(path);
    const { corners } = await player.facts();
    await until(() => /"cave\./.test(stored()), "the draft");
    await player.sendPointer("down", await maker.pointOf([9, 12]));
    await player.sendPointer("move", await maker.pointOf([-9, 16]));
    await player.restart("SIGKILL");
    await player.sendPointer("up", [5, 5]);
    for (const label of ["Crab Dive", "Pause", "Chart", "Your own cave", "A cave with no name"])
      await player.press(label);
    assert.equal((await player.facts()).corners, corners);
  }),
);
