// Films a few seconds of each game at a phone's size, for the README.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Phase, rideInLoops } from "./drivers/moves.js";
import { Pilot, ROUND_THE_FIRST_ISLAND } from "./drivers/pilot.js";
import { ROOT } from "./drivers/player.js";
import { inWindow, withPlayer } from "./drivers/setups.js";

const FRAME_MILLISECONDS = 70;

/** While `act` runs, the time that passes for the player is filmed. */
async function film(player, name, act) {
  const folder = mkdtempSync(join(tmpdir(), "clew-"));
  const frames = [];
  let owed = 0;
  player.advance = async (milliseconds) => {
    for (owed += milliseconds; owed >= FRAME_MILLISECONDS; owed -= FRAME_MILLISECONDS) {
      await player.ask({ advance: FRAME_MILLISECONDS });
      frames.push(join(folder, `${frames.length}.bmp`));
      await player.screenshot(frames.at(-1));
    }
    return player.ask({ advance: 0 });
  };
  await act();
  const flags = ["-delay", `${FRAME_MILLISECONDS}x1000`, "-loop", "0", "-quality", "85"];
  execFileSync("convert", [...flags, ...frames, `${ROOT}docs/pictures/${name}.webp`]);
  rmSync(folder, { recursive: true });
}

async function cycles(player) {
  for (const label of ["Level", "Hard"]) await player.press(label);
  await player.confirm();
  await player.advance(1000);
  await film(player, "cycles", async () => {
    await rideInLoops(player);
    await player.advanceUntil((facts) => facts.phase === Phase.crashed);
    await player.advance(900);
  });
}

async function twenty48(player) {
  const followHint = async () => {
    await player.keys("KeyE");
    await player.until(({ screen, status }) => screen.trained && /Go /.test(status), "a hint");
    await player.advance(350);
    await player.keys("KeyE");
    await player.advance(210);
  };
  await film(player, "2048", async () => {
    for (let move = 0; move < 16 && !(await player.board()).includes(2048); move++) await followHint();
    await player.advance(1400);
  });
}

async function dive(player) {
  const pilot = new Pilot(player);
  await pilot.swim(ROUND_THE_FIRST_ISLAND.slice(0, 1));
  await film(player, "dive", async () => {
    await pilot.swim(ROUND_THE_FIRST_ISLAND.slice(1));
    await pilot.hook();
    await pilot.reel();
  });
}

for (const [args, play] of [
  [["cycles"], cycles],
  [["2048", `${ROOT}tests/fixtures/boards/snake.txt`], twenty48],
  [["dive"], dive],
]) {
  await withPlayer(inWindow({ size: [360, 640], args }), play)();
}
