import assert from "node:assert/strict";
import { test } from "node:test";

import { SETUPS, withPlayer } from "./drivers/setups.js";

const CURES = ["Guard the end", "Test the sweep", "Wind the taut path", "Route the body"];

async function openScene(player, name) {
  if (player.touch) await player.press((await player.look()).status.split(". ")[1]);
  await player.press(name);
  return player.look();
}

async function openLesson(player) {
  await player.press("Rope lab");
  return (await openScene(player, "Lesson")).screen;
}

for (const [name, open] of Object.entries(SETUPS)) {
  test(
    `in the rope lab in ${name} the plain rope sticks, the cures free it, and rocks are drawn and erased`,
    withPlayer(open, async (player) => {
      const { rocks } = await openLesson(player);
      await player.press("Reel in");
      assert.ok((await player.advanceUntil((facts) => !facts.reeling, 500)).length > 0);
      assert.match((await player.look()).status, /Stuck/);

      if (player.touch) await player.press("Switches");
      for (const cure of CURES) await player.press(cure);
      if (player.touch) await player.press("Close");
      await player.press("Reel in");
      assert.equal((await player.advanceUntil((facts) => !facts.reeling, 500)).length, 0);
      assert.match((await player.look()).status, /Home!/);
      assert.ok((await player.press("Tangle again")).screen.length > 1000);

      // The trace overshoots its own start, as a hand does.
      await player.press("Draw");
      await player.drag([
        [60, 110],
        [130, 106],
        [134, 160],
        [70, 166],
        [76, 120],
        [90, 98],
      ]);
      assert.equal((await player.facts()).rocks, rocks + 1);
      await player.press("Drag");
      await player.drag([[player.size[0] * 0.6, 140]]);
      assert.ok((await player.advance(1000)).screen.length > 100);
      await player.press("Erase");
      await player.drag([[110, 135]]);
      assert.equal((await player.facts()).rocks, rocks);
    }),
  );
}

test(
  "erasing a rock in the rope lab starts afresh",
  withPlayer(SETUPS["the window"], async (player) => {
    await openLesson(player);
    await player.press("Reel in");
    await player.advanceUntil((facts) => !facts.reeling, 500);
    assert.match((await player.look()).status, /Stuck/);
    await player.sendKeys(["KeyZ"]);
    await player.until(({ status }) => !status.includes("Stuck"), "the fault to go");
  }),
);

test(
  "a scene of the rope lab is played by touch, has an address, and Back leaves it",
  withPlayer(SETUPS["Chromium with touch"], async (player) => {
    await player.press("Rope lab");
    const before = (await openScene(player, "Two divers")).screen;
    await player.drag([
      [250, 330],
      [330, 440],
    ]);
    assert.ok((await player.advance(1000)).screen.y > before.y + 200);
    assert.match(player.page.url(), /#rope\/two$/);
    await player.page.goBack();
    await player.until(({ status }) => status.includes("Door and crate"), "the first scene");
  }),
);

test(
  "in a page, Tab reaches the lesson's switches, and is the browser's again after Esc",
  withPlayer(SETUPS["Chromium with keys"], async (player) => {
    await openLesson(player);
    for (let i = 0; i < 15 && !(await player.look()).status.includes("Guard the end"); i++)
      await player.keys("Tab");
    await player.keys("Space");
    assert.match((await player.look()).status, /Guard the end: on/);
    await player.keys("Escape");
    await player.page.keyboard.press("Shift+Tab");
    assert.notEqual(await player.page.evaluate("document.activeElement.tagName"), "CANVAS");
  }),
);
