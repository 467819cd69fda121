import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ROOT } from "./drivers/player.js";
import { inPage, inWindow, withPlayer } from "./drivers/setups.js";

const EVENTS = JSON.parse(readFileSync(`${ROOT}tests/fixtures/keys.json`, "utf8"));

/** Presses and releases a key in the page, whether or not the game takes it. */
async function send(player, event) {
  for (const type of ["rawKeyDown", "keyUp"])
    await player.devtools.send("Input.dispatchKeyEvent", { type, ...event });
  return player.advance(0);
}

/** Starts a game of the probe's seed, with room to move down and left. Gives the number of moves made. */
async function begin(player) {
  return (await player.keys("KeyN", "ArrowUp", "ArrowRight")).screen.moves;
}

/** The board after the move that `act` makes, which is then taken back. */
async function boardAfter(player, act) {
  const { moves } = await player.facts();
  await act();
  const board = await player.board();
  assert.equal((await player.facts()).moves, moves + 1);
  await player.keys("Backspace");
  return board;
}

async function helpOf(player) {
  const { status } = await player.keys("F1");
  await player.keys("Escape");
  return status;
}

test(
  "in the page, keys with no code and the number pad act as the keys that they name",
  withPlayer(inPage({ route: "#2048" }), async (player) => {
    await begin(player);
    for (const [event, code] of [
      [EVENTS["no-code-1"], "ArrowDown"],
      [{ code: "", key: "a" }, "ArrowLeft"],
      [EVENTS["numpad-1"], "ArrowLeft"],
      [EVENTS["numpad-2"], "ArrowDown"],
    ]) {
      assert.deepEqual(
        await boardAfter(player, () => send(player, event)),
        await boardAfter(player, () => player.keys(code)),
      );
    }
    const { status } = await player.look();
    assert.equal((await send(player, EVENTS["no-code-2"])).status, status);
    assert.match((await player.keys("KeyM")).status, /Sound off/);
  }),
);

test(
  "in the page, Ctrl-Z and Cmd-Z undo in any layout",
  withPlayer(inPage({ route: "#2048" }), async (player) => {
    const start = await begin(player);
    for (const [event, moves] of [
      [EVENTS["ctrl-z"], 0],
      [{ ...EVENTS["azerty-z"], modifiers: 4 }, 0],
      [{ ...EVENTS["ctrl-z"], key: "я" }, 0],
      [{ ...EVENTS["ctrl-z"], key: "w" }, 1],
    ]) {
      assert.equal((await player.keys("ArrowDown")).screen.moves, start + 1);
      assert.equal((await send(player, event)).screen.moves, start + moves, JSON.stringify(event));
    }
  }),
);

for (const [name, moving, undo] of [
  ["azerty-z", "Z Q S D", "W"],
  ["qwertz-z", "W A S D", "Y"],
]) {
  test(
    `after the key ${name}, the page's help names ${undo} for undo`,
    withPlayer(inPage({ route: "#2048" }), async (player) => {
      await send(player, EVENTS[name]);
      assert.match(await helpOf(player), new RegExp(`or ${moving},.*\\n${undo} or Ctrl\\+Z takes`, "s"));
    }),
  );
}

test(
  "in the window under AZERTY, the number pad moves, and the keys that the help names undo",
  withPlayer(inWindow({ args: ["2048"] }), async (player) => {
    execFileSync("setxkbmap", ["fr"], { env: player.env });
    await player.restart();
    const start = await begin(player);
    for (const undo of ["w", "ctrl+z"]) {
      await player.xdotool("key", "KP_Down");
      await player.until(({ screen }) => screen.moves === start + 1, "the move");
      await player.xdotool("key", undo);
      await player.until(({ screen }) => screen.moves === start, "the undo");
    }
    assert.match(await helpOf(player), /or Z Q S D,.*\nW or Ctrl\+Z takes/s);
  }),
);
