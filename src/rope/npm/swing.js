import { c, checked, output, withMemory, wordsAt } from "./native.js";

/** @typedef {import("./units.js").Point} Point */

/** A point mass on a rope's end. It falls while the rope is slack, swings while it is taut, and slides on rock. */
export class Swing {
  #rope;
  /** All that it remembers, to store beside the rope's bytes and to put back. */
  state = new Int32Array(10);

  /**
   * @param {import("./rope.js").Rope} rope
   * @param {Point} gravity in lengths a second, each second
   */
  constructor(rope, gravity, stepsPerSecond = 60) {
    this.#rope = rope;
    this.state.set(rope.world.units.words(gravity));
    this.state[8] = stepsPerSecond;
  }

  /** Moves the rope's end by one step. With no limit on the rope, the body flies free. */
  step() {
    this.#change((swing) => checked(c.clew_swing_step(swing, this.#rope.address)));
  }

  /**
   * Shortens the rope, which hauls the body up, or lengthens it if `distance` is negative.
   * @param {number} distance
   */
  climb(distance) {
    checked(c.clew_swing_climb(this.#rope.address, this.#rope.world.units.long(distance)));
  }

  /** @param {Point} change in lengths a second */
  push(change) {
    this.#change((swing, put) => c.clew_swing_push(swing, put(this.#rope.world.units.words(change))));
  }

  /** In lengths a second. */
  get velocity() {
    return this.#rope.world.units.point(output(2, (out, put) => c.clew_swing_velocity(out, put(this.state))));
  }

  /** @param {(swing: number, put: import("./native.js").Put) => void} work */
  #change(work) {
    withMemory((put) => {
      const swing = put(this.state);
      work(swing, put);
      this.state = wordsAt(swing, this.state.length).slice();
    });
  }
}
