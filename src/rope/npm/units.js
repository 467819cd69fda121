import { c, checked, output, RopeError } from "./native.js";

/** @typedef {{x: number, y: number}} Point */

const MOST = 1e9;

/**
 * Converts between the game's lengths and the rope's whole units, rounding as the C++ Scale does.
 * @internal
 */
export class Units {
  constructor(scale = 256) {
    if (!(Number.isFinite(scale) && scale > 0)) throw new RopeError("a scale must be a positive number");
    this.scale = scale;
  }

  /** @param {number} length */
  whole(length, most = MOST) {
    if (typeof length !== "number" || Number.isNaN(length)) throw new RopeError(`${length} is not a number`);
    const units = Math.sign(length) * Math.round(Math.abs(length) * this.scale);
    if (Math.abs(units) > most) throw new RopeError(`${length} is past the coordinate limit at this scale`);
    return units;
  }

  /**
   * A length along the rope, which may be far greater than any coordinate.
   * @param {number} length
   */
  long(length) {
    const most = Number.MAX_SAFE_INTEGER;
    return BigInt(Math.max(-most, Math.min(this.whole(length, Infinity), most)));
  }

  /** @param {Point} point */
  words(point) {
    if (typeof point?.x !== "number" || typeof point.y !== "number") {
      throw new RopeError(`expected a point, as {x, y}, and found ${JSON.stringify(point)}`);
    }
    return [this.whole(point.x), this.whole(point.y)];
  }

  /**
   * @param {ArrayLike<number>} words
   * @returns {Point}
   */
  point(words, at = 0) {
    return { x: words[at] / this.scale, y: words[at + 1] / this.scale };
  }

  /** @param {ArrayLike<number>} words */
  points(words) {
    return Array.from({ length: words.length / 2 }, (_, i) => this.point(words, 2 * i));
  }
}

/**
 * @internal
 * @param {number} radians
 */
export const angleOf = (radians) => output(1, (out) => checked(c.clew_angle(radians, out)))[0];

/**
 * A misspelt name would otherwise be left out in silence.
 * @internal
 * @param {object} given
 * @param {string[]} names
 */
export function requireOnly(given, names) {
  if (typeof given !== "object" || given === null)
    throw new RopeError(`expected an object, and found ${given}`);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray !== undefined) throw new RopeError(`"${stray}" is not one of ${names.join(", ")}`);
}

/**
 * @internal
 * @param {number} rock
 */
export function indexOf(rock) {
  if (rock !== (rock | 0)) throw new RopeError(`${rock} is not the index of a rock`);
  return rock;
}
