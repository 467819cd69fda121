// A ball on a rope follows the pointer, among pillars and a turning paddle.

import { box, Rope, World } from "clew-rope";
import * as Phaser from "phaser";

const STEP = 1000 / 60;
const HUB = { x: 560, y: 300 };

class Tethered extends Phaser.Scene {
  world = new World([
    box(460, 292, 660, 308),
    { centre: { x: 280, y: 330 }, radius: 50 },
    box(0, 560, 800, 600),
  ]);
  rope = new Rope(
    this.world,
    { x: 120, y: 120 },
    { x: 200, y: 200 },
    { limit: 800, radius: 14, link: 12, hang: true },
  );
  owed = 0;
  /** @type {Phaser.GameObjects.Graphics | undefined} */
  pen;

  create() {
    this.pen = this.add.graphics();
  }

  /**
   * @param {number} _time
   * @param {number} delta
   */
  update(_time, delta) {
    for (this.owed += delta; this.owed >= STEP; this.owed -= STEP) {
      const pointer = this.input.activePointer;
      const { end } = this.rope;
      if (pointer.moveTime > 0)
        this.rope.slide(new Phaser.Math.Vector2(pointer).subtract(end).limit(12).add(end));
      this.rope.turnRock(0, HUB, 0.01); // it stops by itself when the rope is taut
      this.rope.relax({ x: 0, y: 0.3 });
    }
    if (this.pen) this.draw(this.pen.clear());
  }

  /** @param {Phaser.GameObjects.Graphics} pen */
  draw(pen) {
    const path = (/** @type {{x: number, y: number}[]} */ points) =>
      points.map((p) => new Phaser.Math.Vector2(p));
    pen.fillStyle(0x3d4873);
    for (let rock = 0; rock < this.rope.world.size; rock++)
      pen.fillPoints(path(this.rope.world.rings(rock)[0]), true);
    pen.lineStyle(3, 0xffb347).strokePoints(path(this.rope.slack));
    pen.fillStyle(0x7ff0ff).fillCircle(this.rope.end.x, this.rope.end.y, 14);
  }
}

export const game = new Phaser.Game({
  width: 800,
  height: 600,
  backgroundColor: 0x0d2440,
  scale: { mode: Phaser.Scale.FIT },
  scene: Tethered,
});
