import { c, checked, output, RopeError } from "./native.js";
import { angleOf, indexOf } from "./units.js";
import { putRock } from "./world.js";

/**
 * @typedef {import("./units.js").Point} Point
 * @typedef {import("./rope.js").Rope} Rope
 */

/**
 * Why a rock stopped short: the rope is caught against other rock, or is at its limit, or that end is in the way.
 * @typedef {"crush" | "limit" | "base" | "end"} Stop
 */

/** @type {(Stop | null)[]} */
const STOPS = [null, "crush", "limit", "base", "end"];

/** Changes rock for several ropes of one world, so that a rock that one rope stops has stopped for all. */
export class Bundle {
  #ropes;
  #units;
  /**
   * The rope that last stopped a rock.
   * @type {Rope | null}
   */
  stopper = null;

  /** @param {readonly Rope[]} ropes */
  constructor(ropes) {
    if (ropes.length === 0) throw new RopeError("a bundle needs a rope");
    this.#ropes = [...ropes];
    this.#units = ropes[0].world.units;
  }

  /**
   * Returns the rock's index, or null if it would lie on a rope or on an end.
   * @param {import("./world.js").Rock} rock
   */
  addRock(rock) {
    const [index] = this.#call(1, c.clew_rock_add, (out, put) => [putRock(rock, this.#units, put), out]);
    return index < 0 ? null : index;
  }

  /** @param {number} rock */
  removeRock(rock) {
    this.#call(0, c.clew_rock_remove, () => [indexOf(rock)]);
  }

  /**
   * Returns null if the rock went all the way.
   * @param {number} rock
   * @param {Point} by
   */
  moveRock(rock, by) {
    return this.#move(c.clew_rock_move, rock, (put) => [put(this.#units.words(by))]);
  }

  /**
   * @param {number} rock
   * @param {Point} pivot
   * @param {number} by in radians, up to half a circle either way
   */
  turnRock(rock, pivot, by) {
    return this.#move(c.clew_rock_turn, rock, (put) => [put(this.#units.words(pivot)), angleOf(by)]);
  }

  /**
   * Moves and turns it together, as to follow a sprite or a physics body.
   * @param {number} rock
   * @param {Point} at
   */
  placeRock(rock, at, angle = 0) {
    return this.#move(c.clew_rock_place, rock, (put) => [put([...this.#units.words(at), angleOf(angle)])]);
  }

  /**
   * @param {(...values: number[]) => number} call
   * @param {number} rock
   * @param {(put: import("./native.js").Put) => number[]} values
   */
  #move(call, rock, values) {
    const [stop, rope] = this.#call(2, call, (out, put) => [indexOf(rock), ...values(put), out, out + 4]);
    if (stop !== 0) this.stopper = this.#ropes[rope];
    return STOPS[stop];
  }

  /**
   * @param {number} results
   * @param {(...values: number[]) => number} call
   * @param {(out: number, put: import("./native.js").Put) => number[]} values
   */
  #call(results, call, values) {
    const addresses = this.#ropes.map((rope) => rope.address);
    return output(results, (out, put) =>
      checked(call(put(addresses), addresses.length, ...values(out, put))),
    );
  }
}
