import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const CLEW = `${ROOT}build/release/clew`;

export const centre = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** Polls until `check` gives something. The limit only ends a test that has already failed. */
export async function until(check, what) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(4)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`never saw ${what}`);
}

/**
 * Plays Clew by real input, and sees it through the probe. Time stands still except in `advance`.
 * A subclass supplies `ask`, `sendKeys`, `sendKey`, `sendPointer`, `screenshot`, `restart` and `close`.
 */
export class Player {
  look() {
    return this.ask({});
  }

  /** Lets time pass, and waits for any work that holds the player up. */
  async advance(milliseconds) {
    const seen = await this.ask({ advance: milliseconds });
    if (!seen.dialog?.waiting) return seen;
    await until(async () => !(await this.ask({ advance: 0 })).dialog?.waiting, "the work end");
    return this.advance(milliseconds);
  }

  /** Holds the clock, and waits for the history. */
  async begin() {
    await this.ask({ hold: true, seed: this.seed++, advance: 0 });
    this.answeredAt = performance.now();
    await this.until(({ loaded }) => loaded, "the history");
  }

  /** Waits for work in the background, which runs on the real clock. */
  until(test, what) {
    return until(async () => {
      const seen = await this.advance(0);
      return test(seen) && seen;
    }, what);
  }

  /** The figures that the game's screen gives. */
  async facts() {
    return (await this.look()).screen;
  }

  /** Sends input, and waits until that many presses and releases have been played. */
  async deliver(count, send) {
    const { events } = await this.look();
    await send();
    await until(async () => (await this.look()).events >= events + count, "the input arrive");
    return this.advance(0);
  }

  /** Presses and releases each key, with no pause between them. */
  keys(...codes) {
    return this.deliver(2 * codes.length, () => this.sendKeys(codes));
  }

  hold(code, down) {
    return this.deliver(1, () => this.sendKey(code, down));
  }

  /** Comes down on the first point, and lifts from the last. */
  drag(points) {
    return this.deliver(2, async () => {
      await this.sendPointer("down", points[0]);
      for (const point of points.slice(1)) await this.sendPointer("move", point);
      await this.sendPointer("up", points.at(-1));
    });
  }

  async centreOf(label) {
    const { nodes } = await this.advance(0);
    const node = nodes.findLast(
      (other) => other.label === label && other.role !== "text" && other.role !== "heading",
    );
    assert.ok(node, `no "${label}" among ${nodes.map((other) => other.label).join(" | ")}`);
    return centre(node.rect);
  }

  /** Clicks or taps a widget, and lets a dialog finish opening. */
  async press(label) {
    await this.drag([await this.centreOf(label)]);
    return this.advance(200);
  }

  /** Restarts, and goes back into a game. A page finds it again by its address. */
  async restartIn(title) {
    await this.restart();
    if ((await this.look()).route === "") await this.press(title);
  }

  /** Names directions on the screen: by keys, or by one stroke of a finger. */
  steer(...directions) {
    if (!this.touch)
      return this.keys(...directions.map((way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`));
    const points = [[this.size[0] / 2, this.size[1] / 2]];
    for (const way of directions) {
      const [dx, dy] = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }[way];
      for (let i = 0; i < 2; i++) points.push([points.at(-1)[0] + 20 * dx, points.at(-1)[1] + 20 * dy]);
    }
    return this.drag(points);
  }

  /** Space, or a tap in the middle. */
  confirm() {
    return this.touch ? this.drag([[this.size[0] / 2, this.size[1] / 2]]) : this.keys("Space");
  }

  /** Advances in steps until the screen's figures pass the test. */
  async advanceUntil(test, step = 70) {
    for (let tries = 0; tries < 2000; tries++) {
      const { screen } = await this.advance(step);
      if (test(screen)) return screen;
    }
    assert.fail(`never came: ${test}`);
  }

  /** The tiles of 2048, row by row, with 0 for empty. */
  async board() {
    const { nodes } = await this.advance(0);
    return nodes.filter((node) => node.role === "cell").map((node) => Number(node.label));
  }
}
