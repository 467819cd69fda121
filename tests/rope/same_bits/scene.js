// The twin of scene.cpp.
import { box, room, Rope, Swing, World } from "clew-rope";

const at = (x, y) => ({ x, y });
const tiles = { rows: [[1, 1, 0, 1]], size: 4000, origin: at(-8000, 12000) };
const world = new World([{ centre: at(4000, 5000), radius: 1500 }], { scale: 1, tiles });
world.add(room(box(-30000, -30000, 30000, 30000), 1000));
const options = { link: 800, radius: 900, limit: 20000, baseRadius: 500, hang: true };
const rope = new Rope(world, at(0, 0), at(9000, 0), options);
const paddle = rope.addRock({ outline: box(-3000, -100, 3000, 100), at: at(-6000, 3000) });
const swing = new Swing(rope, at(0, 40000));
swing.push(at(9000, -9000));
for (let step = 0; step < 300; step++) {
  swing.step();
  if (step % 3 === 0) swing.climb(20);
  rope.drag(at(rope.base.x - 30, rope.base.y - 10), "base");
  rope.moveRock(0, at(-20, -5));
  rope.placeRock(paddle, at(-6000, 3000 + step), step * 0.01);
  rope.relax(at(0, 11));
}
rope.turnRock(1, at(-4000, 14000), 0.5);
rope.reel(700);
console.log(Buffer.from(rope.save()).toString("hex"));
