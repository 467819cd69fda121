// Ways to play each game.

/** Match::Phase, as the probe gives it. */
export const Phase = { waiting: 0, ready: 1, racing: 2, crashed: 3, finished: 4 };

/** Presses a control of 2048 that a small screen leaves to the menu. */
export async function pressOrMenu(player, label) {
  const { nodes } = await player.advance(0);
  if (!nodes.some((node) => node.label === label)) {
    await player.press("Menu");
    if (label.includes("×")) await player.press("Board size");
  }
  return player.press(label);
}

/** Moves in 2048 that keep a game going for a good while. */
export async function play2048(player, rounds) {
  for (let i = 0; i < rounds; i++) {
    const ways = ["left", "down", "right", "down", ...(i % 8 === 7 ? ["up"] : [])];
    if (player.touch) for (const way of ways) await player.steer(way);
    else await player.steer(...ways);
    if ((await player.facts()).over) return;
  }
}

/** Names directions on the field of Light Cycles, which an upright screen shows a quarter turn round. */
export function steerOnField(player, ...ways) {
  const upright = { up: "left", right: "up", down: "right", left: "down" };
  return player.steer(...ways.map((way) => (player.size[1] > player.size[0] ? upright[way] : way)));
}

/** Starts the autoplay of 2048 at its top speed, on the real clock. */
export async function autoplayFlatOut(player) {
  const { nodes } = await player.press("Autoplay");
  const [x, y, width, height] = nodes.find(({ role }) => role === "slider").rect;
  await player.drag([[x + width - 2, y + height / 2]]);
  await player.ask({ hold: false });
}

/** Turns of blue that leave a trail worth a picture. */
export async function rideInLoops(player) {
  for (const [way, cells] of [
    ["up", 8],
    ["left", 11],
    ["down", 19],
    ["right", 7],
    ["up", 9],
    ["right", 9],
    ["down", 10],
    ["right", 6],
  ]) {
    await steerOnField(player, way);
    await player.advance(70 * cells);
  }
}
