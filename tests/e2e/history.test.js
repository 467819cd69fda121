// The browser's Back and Forward, and its reload.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./drivers/player.js";
import { inPage, storedLink, withPlayer } from "./drivers/setups.js";

const titleOf = async (player) => (await player.advance(200)).status.split(/[.\n]/)[0];

/** Waits until the page has taken away the entries of what was closed. */
const atDepth = (player, depth) =>
  until(async () => (await player.page.evaluate("history.state.depth")) === depth, `depth ${depth}`);

async function back(player) {
  await player.page.goBack();
  return titleOf(player);
}

async function assertBackLeaves(player) {
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
}

test(
  "Back closes the top dialog, lesson or editor, then the game, and then leaves",
  withPlayer(inPage(), async (player) => {
    for (const label of ["2048", "Set up", "Paste or open"]) await player.press(label);
    assert.equal(await back(player), "Bring a board");
    assert.equal(await back(player), "2048");
    for (const label of ["Train", "Lesson"]) await player.press(label);
    assert.equal(await back(player), "2048");
    assert.equal(await back(player), "Clew");
    await assertBackLeaves(player);
  }),
);

test(
  "what is closed in the page leaves no dead entry behind",
  withPlayer(inPage(), async (player) => {
    for (const labels of [
      ["2048", "Menu", "How to play", "Close", "All games"],
      ["Light Cycles", "All games"],
      ["Daily", "2048", "All games"],
      ["Settings", "Close"],
    ]) {
      for (const label of labels) await player.press(label);
      await atDepth(player, 0);
    }
    assert.doesNotMatch(player.page.url(), /#/);
    await assertBackLeaves(player);
  }),
);

test(
  "a reload returns to the list that was open, and drops the entries of dialogs that it closed",
  withPlayer(inPage(), async (player) => {
    await player.press("Replays");
    await player.restart();
    assert.equal(await titleOf(player), "Replays");
    assert.equal(await back(player), "Clew");
    for (const label of ["2048", "Menu", "How to play"]) await player.press(label);
    await player.restart();
    await atDepth(player, 1);
    assert.equal(await back(player), "Clew");
  }),
);

test(
  "a reload returns to the chart and to the editor, and Back leads from there to the game",
  withPlayer(inPage(), async (player) => {
    for (const [labels, place, game] of [
      [["Crab Dive", "Pause", "Chart"], "Crab Dive: the chart", "Crab Dive: First dip"],
      [["2048", "Set up"], "Bring a board", "2048"],
    ]) {
      for (const label of labels) await player.press(label);
      await player.restart();
      assert.equal(await titleOf(player), place);
      assert.equal(await back(player), game);
      assert.equal(await back(player), "Clew");
    }
  }),
);

test(
  "on a friend's link Back closes the question, and then leaves for where the link was",
  withPlayer(inPage({ route: storedLink("2048") }), async (player) => {
    assert.equal(await titleOf(player), "A shared game");
    assert.match(await back(player), /^Replay/);
    await assertBackLeaves(player);
  }),
);
