import { c, checked, Handle, output, packed, RopeError, withMemory } from "./native.js";
import { angleOf, indexOf, requireOnly, Units } from "./units.js";

/**
 * @typedef {import("./units.js").Point} Point
 * @typedef {readonly Point[] | {centre: Point, radius: number, sides?: number}} Outline a polygon or a circle
 */

/**
 * @typedef {object} Rock
 * @property {Outline} outline
 * @property {readonly Outline[]} [holes]
 * @property {Point} [at] where the outline's origin is put
 * @property {number} [angle] how far it is turned about that, in radians from +x toward +y
 */

/**
 * @typedef {object} Tiles
 * @property {readonly ArrayLike<number | boolean>[]} rows a tile is rock unless it is 0 or false
 * @property {number} size a tile's width and height
 * @property {Point} [origin]
 */

const ORIGIN = { x: 0, y: 0 };

/**
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 * @returns {Point[]}
 */
export const box = (left, top, right, bottom) => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

/**
 * Solid rock all round a space, at least `thickness` deep.
 * @param {readonly Point[]} inside
 * @param {number} thickness
 * @returns {Rock}
 */
export function room(inside, thickness) {
  const [xs, ys] = [inside.map(({ x }) => x), inside.map(({ y }) => y)];
  const low = (/** @type {number[]} */ all) => all.reduce((a, b) => Math.min(a, b), Infinity) - thickness;
  const high = (/** @type {number[]} */ all) => all.reduce((a, b) => Math.max(a, b), -Infinity) + thickness;
  return { outline: box(low(xs), low(ys), high(xs), high(ys)), holes: [inside] };
}

/**
 * @param {Outline} outline
 * @param {Units} units
 * @param {import("./native.js").Put} put
 */
function lineWords(outline, units, put) {
  if (!Array.isArray(outline)) requireOnly(outline, ["centre", "radius", "sides"]);
  if (!("radius" in outline) && !Array.isArray(outline)) throw new RopeError("a circle needs a radius");
  if (!("radius" in outline)) return [put(outline.flatMap((point) => units.words(point))), outline.length];
  const { centre, radius, sides = 32 } = outline;
  if (!(Number.isInteger(sides) && sides >= 3 && sides <= 65536)) {
    throw new RopeError(`sides is ${sides}, and must be 3 to 65536`);
  }
  const points = put(new Int32Array(2 * sides));
  return [points, checked(c.clew_circle(put(units.words(centre)), units.whole(radius), sides, points))];
}

/**
 * @internal
 * @param {Rock} rock
 * @param {Units} units
 * @param {import("./native.js").Put} put
 */
export function putRock(rock, units, put) {
  if (Array.isArray(rock)) throw new RopeError("a rock is {outline}, and not the outline alone");
  requireOnly(rock, ["outline", "holes", "at", "angle"]);
  const { outline, holes = [], at = ORIGIN, angle = 0 } = rock;
  const lines = put(holes.flatMap((hole) => lineWords(hole, units, put)));
  return put([...lineWords(outline, units, put), lines, holes.length, ...units.words(at), angleOf(angle)]);
}

/**
 * @param {Tiles} tiles
 * @param {Units} units
 * @param {import("./native.js").Put} put
 */
function putTiles(tiles, units, put) {
  requireOnly(tiles, ["rows", "size", "origin"]);
  const { rows, size, origin = ORIGIN } = tiles;
  if (rows.some((row) => typeof row === "string"))
    throw new RopeError("a row of tiles is a list of numbers or booleans");
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const solid = new Uint8Array(columns * rows.length);
  rows.forEach((row, i) =>
    solid.set(
      Array.from(row, (tile) => (tile ? 1 : 0)),
      i * columns,
    ),
  );
  return put([put(packed(solid)), columns, rows.length, units.whole(size), ...units.words(origin)]);
}

/** Questions about rock, as it lies now. */
export class WorldView {
  /** @internal */
  constructor(/** @type {() => number} */ address, /** @type {Units} */ units) {
    /** @internal */
    this.address = address;
    /** @internal */
    this.units = units;
  }

  /** How many indices of rocks have been given out. */
  get size() {
    return /** @type {number} */ (c.clew_world_size(this.address()));
  }

  /** @param {Point} point */
  inside(point) {
    return (
      output(1, (out, put) =>
        checked(c.clew_world_inside(this.address(), put(this.units.words(point)), out)),
      )[0] !== 0
    );
  }

  /**
   * The last free point before the first rock, or null if the way is clear.
   * @param {Point} from
   * @param {Point} to
   */
  cast(from, to) {
    const words = output(3, (out, put) => {
      const [a, b] = [from, to].map((point) => put(this.units.words(point)));
      checked(c.clew_world_cast(this.address(), a, b, out, out + 4));
    });
    return words[0] === 0 ? null : this.units.point(words, 1);
  }

  /**
   * A rock's outline, and then its holes. A removed rock has neither.
   * @param {number} rock
   */
  rings(rock) {
    const rings = [];
    for (let ring = 0; ; ring++) {
      const read = c.clew_world_ring.bind(null, this.address(), indexOf(rock), ring);
      const [count] = output(1, (out) => checked(read(0, 0, out)));
      if (count === 0) return rings;
      rings.push(this.units.points(output(2 * count, (out) => checked(read(out, count, 0)))));
    }
  }

  /**
   * How far a rock has been moved, and how far turned about its origin.
   * @param {number} rock
   */
  pose(rock) {
    const words = output(3, (out) => checked(c.clew_world_pose(this.address(), indexOf(rock), out)));
    return { at: this.units.point(words), angle: (words[2] * Math.PI) / 2 ** 31 };
  }
}

/** Rock for ropes to start in. Each rope takes a copy. */
export class World extends WorldView {
  #handle;

  /**
   * The outlines are the first rocks, and those made from the tiles come next.
   * @param {readonly Outline[]} outlines
   * @param {{tiles?: Tiles, scale?: number}} options `scale` is the rope's units in one of yours: 256, which
   *   suits pixels, unless you say. For metres, use 4096.
   */
  constructor(outlines = [], options = {}) {
    requireOnly(options, ["tiles", "scale"]);
    const { tiles, scale } = options;
    const units = new Units(scale);
    const handle = withMemory((put) => {
      const lines = put(outlines.flatMap((outline) => lineWords(outline, units, put)));
      const grid = tiles ? putTiles(tiles, units, put) : 0;
      return new Handle(c.clew_world_create(lines, outlines.length, grid), c.clew_world_destroy);
    });
    super(() => handle.address, units);
    this.#handle = handle;
  }

  /**
   * Returns the new rock's index. Once a rope has been made, use its `addRock`.
   * @param {Rock} rock
   */
  add(rock) {
    return output(1, (out, put) =>
      checked(c.clew_world_add(this.address(), putRock(rock, this.units, put), out)),
    )[0];
  }

  /** Frees its memory now. Otherwise that is done once it has been collected. */
  dispose() {
    this.#handle.dispose();
  }
}
