import assert from "node:assert/strict";

/** Places in the first cave, in metres. */
export const ROUND_THE_FIRST_ISLAND = [
  [46.0, 10.0],
  [47.4, 15.5],
  [43.0, 18.6],
  [38.0, 18.0],
];

/** Places in the Shallows. */
export const ROUND_THE_ISLAND = [
  [24, 4.5],
  [24.5, 10],
  [20, 11.6],
  [17.5, 11.4],
];
export const TO_THE_GROTTO = [
  [13, 6.5],
  [10.6, 9],
  [10.8, 14],
  [11, 19],
  [9.5, 22],
];
export const TO_THE_FAR_TUNNEL = [
  [26.5, 7],
  [30.2, 13],
  [34, 17.5],
  [35.5, 21.8],
  [37.4, 23.2],
];

/** A swim through the busiest part of each region's last cave, which has the region's name. */
// prettier-ignore
export const TOURS = {
  "Shallows": [[24, 4.5], [24.5, 10], [20, 11.6], [13, 12], [10.8, 15], [11, 19]],
  "Pillars": [[27, 7], [31, 13], [39.5, 22], [38, 30.5], [30, 33.5]],
  "Lantern garden": [[29, 7], [25, 8.4], [23.5, 11], [26, 13.3], [35, 13.6], [36.5, 16], [31, 19], [30, 26], [27, 30]],
  "Quarry": [[44.0, 12.0], [33.0, 15.0], [31.2, 17.0], [33.0, 19.0], [42.6, 19.0], [44.2, 17.0], [42.4, 14.8], [34.0, 14.8]],
  "Clam beds": [[24, 8], [22, 13], [22, 18], [24.5, 22], [26, 27], [30.5, 31.5], [30, 37], [36, 42.5]],
  "Wreck": [[38, 8], [40.5, 15], [40, 19], [36, 19.5], [35.5, 15.5], [39, 14.5], [46, 19], [50, 22], [50, 25.5], [46, 28]],
  "Tide mill": [[42.0, 12.0], [42.0, 16.0], [44.0, 18.6], [47.0, 20.0], [54.0, 19.0], [59.0, 16.0], [63.6, 19.0], [60.0, 22.0]],
  "Trench": [[30, 9], [26, 17], [21, 19.5], [20.3, 23], [26, 24.3], [30.5, 23.6], [31.8, 27], [35, 37], [34, 43]],
};

/** Goes from a dive, by way of the chart, to a region's cave: its last, unless another is named. */
export async function chooseCave(player, region, cave = region) {
  for (const label of ["Pause", "Chart", region, cave]) await player.press(label);
}

/** Swims the diver from place to place: by held arrow keys, or by the floating stick. */
export class Pilot {
  #held = new Set();
  #stick;

  constructor(player) {
    this.player = player;
  }

  async #push(dx, dy) {
    const { player } = this;
    const distance = Math.hypot(dx, dy);
    if (player.touch) {
      const centre = [100, player.size[1] - 120];
      if (!this.#stick) await player.deliver(1, () => player.sendPointer("down", centre));
      this.#stick = [centre[0] + (40 * dx) / distance, centre[1] + (40 * dy) / distance];
      return player.sendPointer("move", this.#stick);
    }
    const shares = { ArrowRight: dx, ArrowLeft: -dx, ArrowDown: dy, ArrowUp: -dy };
    for (const [key, share] of Object.entries(shares)) {
      const wanted = share > 0.38 * distance;
      if (wanted !== this.#held.has(key)) await player.hold(key, wanted);
      this.#held[wanted ? "add" : "delete"](key);
    }
  }

  async letGo() {
    if (this.#stick) await this.player.deliver(1, () => this.player.sendPointer("up", this.#stick));
    for (const key of this.#held) await this.player.hold(key, false);
    this.#held.clear();
    this.#stick = undefined;
  }

  async swim(route) {
    let at = await this.player.facts();
    for (const [x, y] of route) {
      for (let tries = 0; Math.hypot(x - at.x / 100, y - at.y / 100) > 0.9; tries++) {
        assert.ok(tries < 100, `stuck at ${at.x}, ${at.y} cm on the way to ${x}, ${y} m`);
        await this.#push(x - at.x / 100, y - at.y / 100);
        at = (await this.player.advance(200)).screen;
      }
    }
    await this.letGo();
    return at;
  }

  async hook() {
    await (this.player.touch ? this.player.press("Hook") : this.player.keys("Space"));
    return (await this.player.advance(800)).screen;
  }

  /** Holds reel until the hose is in. */
  async reel() {
    const { player } = this;
    const button = player.touch && (await player.centreOf("Reel"));
    const hold = (down) =>
      button
        ? player.deliver(1, () => player.sendPointer(down ? "down" : "up", button))
        : player.hold("KeyR", down);
    await hold(true);
    const facts = await player.advanceUntil((now) => now.hose === 0 || now.over, 250);
    await hold(false);
    return facts;
  }
}
