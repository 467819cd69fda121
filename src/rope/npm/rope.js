import { Bundle } from "./bundle.js";
import { bytesAt, c, checked, Handle, output, packed, RopeError, withMemory, wordsAt } from "./native.js";
import { requireOnly, Units } from "./units.js";
import { WorldView } from "./world.js";

/**
 * @typedef {import("./units.js").Point} Point
 * @typedef {"base" | "end"} Side
 */

/**
 * @typedef {object} Options
 * @property {number} [limit] the longest that the taut path may be; 0 or left out for none
 * @property {number} [radius] of the disc at the end
 * @property {number} [baseRadius] of the disc at the base
 * @property {boolean} [hang] whether all `limit` of the rope is drawn, hanging under its weight
 * @property {number} [link] the usual distance between slack points: 1,024 of the rope's units unless you say
 * @property {number} [settle] the steps in which a loose rope that does not hang loses two thirds of its bow
 */

/**
 * @typedef {object} Pull
 * @property {Point} at
 * @property {Point} force when the tension is 1
 * @property {number | null} rock the rock that takes it, unless this is an end
 */

const UNIT = 65536;
const LINK = 1024;

/** @param {Side} side */
function sideOf(side) {
  if (side !== "base" && side !== "end")
    throw new RopeError(`the side is ${side}, and must be "base" or "end"`);
  return side === "base" ? 0 : 1;
}

/**
 * @param {Options} options
 * @param {Units} units
 */
function optionWords(options, units) {
  requireOnly(options, ["limit", "radius", "baseRadius", "hang", "link", "settle"]);
  const { limit = 0, radius = 0, baseRadius = 0, hang = false, link, settle } = options;
  const words = output(8, (out) => c.clew_default_options(out));
  new BigInt64Array(words.buffer)[0] = units.long(limit);
  words.set([link === undefined ? LINK : units.whole(link), units.whole(radius), units.whole(baseRadius)], 2);
  words.set([settle ?? words[5], hang ? 1 : 0], 5);
  return words;
}

/** A rope between two ends, in its own copy of a world. Lengths are in the game's own units. */
export class Rope {
  #handle;
  #units;
  #alone;

  /**
   * Ties a straight rope between two places that are in sight of each other. They may be the same.
   * @param {WorldView} world
   * @param {Point} base
   * @param {Point} end
   * @param {Options} options
   */
  constructor(world, base, end = base, options = {}) {
    const units = (this.#units = world.units);
    const tie = (/** @type {import("./native.js").Put} */ put) =>
      c.clew_rope_create(
        world.address(),
        put(units.words(base)),
        put(units.words(end)),
        put(optionWords(options, units)),
      );
    this.#handle = new Handle(
      world instanceof Ready ? world.address() : withMemory(tie),
      c.clew_rope_destroy,
    );
    /** This rope's rock, as it lies now. */
    this.world = new WorldView(() => c.clew_rope_world(this.address), units);
    this.#alone = new Bundle([this]);
  }

  /**
   * A rope that goes on exactly as the saved one would.
   * @param {Uint8Array} bytes
   * @param {{scale?: number}} options the scale of the world that it was made in
   */
  static load(bytes, { scale } = {}) {
    return ready(
      () => withMemory((put) => c.clew_rope_load(put(packed(bytes)), bytes.length)),
      new Units(scale),
    );
  }

  /** The rope and its world, in the form that C and C++ read too. */
  save() {
    let address = 0;
    const [size] = output(1, (out) => (address = checked(c.clew_rope_save(this.address, out))));
    return bytesAt(address, size).slice();
  }

  copy() {
    return ready(() => c.clew_rope_copy(this.address), this.#units);
  }

  /** Frees its memory now. Otherwise that is done once it has been collected. */
  dispose() {
    this.#handle.dispose();
  }

  /** @internal */
  get address() {
    return this.#handle.address;
  }

  /**
   * Moves an end in a straight line. Throws if rock or the limit is in the way.
   * @param {Point} to
   * @param {Side} side
   */
  moveTo(to, side = "end") {
    this.#move(c.clew_rope_move_to, to, side);
  }

  /**
   * Moves an end as far as rock and the limit allow, sliding along both, and returns where it is.
   * @param {Point} wanted
   * @param {Side} side
   */
  slide(wanted, side = "end") {
    return this.#move(c.clew_rope_slide, wanted, side);
  }

  /**
   * Like `slide`, but at the limit it tows the other end.
   * @param {Point} wanted
   * @param {Side} side
   */
  drag(wanted, side = "end") {
    return this.#move(c.clew_rope_drag, wanted, side);
  }

  /**
   * Takes both ends as near as they may go to where a physics engine has put them.
   * @param {Point} base
   * @param {Point} end
   */
  follow(base, end) {
    const words = (/** @type {Point} */ { x, y }) =>
      [x, y].map((n) => Math.max(-1e9, Math.min(this.#units.whole(n, Infinity), 1e9)));
    withMemory((put) => checked(c.clew_rope_follow(this.address, put(words(base)), put(words(end)))));
  }

  /**
   * Winds an end toward the other. Returns true once it is there, or as near as its disc fits.
   * @param {number} distance
   * @param {Side} side
   */
  reel(distance, side = "end") {
    return (
      output(1, (out) =>
        checked(c.clew_rope_reel(this.address, sideOf(side), this.#units.long(distance), out)),
      )[0] !== 0
    );
  }

  /**
   * Drops the rope that is out, and ties a straight one from the end to a new base, as a grappling hook does.
   * @param {Point} base
   */
  retie(base, limit = 0) {
    withMemory((put) =>
      checked(c.clew_rope_retie(this.address, put(this.#units.words(base)), this.#units.long(limit))),
    );
  }

  /**
   * Moves the drawn rope by one step.
   * @param {Point} drift a current or a weight, in lengths a step
   */
  relax(drift = { x: 0, y: 0 }) {
    withMemory((put) => checked(c.clew_rope_relax(this.address, put(this.#units.words(drift)))));
  }

  /** Lays the drawn rope on the taut path at once. */
  straighten() {
    checked(c.clew_rope_straighten(this.address));
  }

  /**
   * Returns the rock's index, or null if it would lie on the rope or on an end.
   * @param {import("./world.js").Rock} rock
   */
  addRock(rock) {
    return this.#alone.addRock(rock);
  }

  /** @param {number} rock */
  removeRock(rock) {
    this.#alone.removeRock(rock);
  }

  /**
   * The rock carries the rope. Returns null if it went all the way, or else why it stopped short.
   * @param {number} rock
   * @param {Point} by
   */
  moveRock(rock, by) {
    return this.#alone.moveRock(rock, by);
  }

  /**
   * @param {number} rock
   * @param {Point} pivot
   * @param {number} by in radians, up to half a circle either way
   */
  turnRock(rock, pivot, by) {
    return this.#alone.turnRock(rock, pivot, by);
  }

  /**
   * Moves and turns it together, as to follow a sprite or a physics body.
   * @param {number} rock
   * @param {Point} at
   */
  placeRock(rock, at, angle = 0) {
    return this.#alone.placeRock(rock, at, angle);
  }

  /** Indexes all rock afresh. Rock that has been added or moved is a little slower to ask about until then. */
  pack() {
    checked(c.clew_rope_pack(this.address));
  }

  get base() {
    return this.#at("base");
  }

  get end() {
    return this.#at("end");
  }

  /** The rope to draw, base first. */
  get slack() {
    return this.#line((out) => c.clew_rope_slack(out, this.address));
  }

  /** The rope pulled tight, base first. */
  get taut() {
    return this.#line((out) => c.clew_rope_taut(out, this.address));
  }

  /** The length of the taut path. */
  get length() {
    return Number(c.clew_rope_length(this.address)) / this.#units.scale;
  }

  /** The longest that the taut path may be, or 0 for no limit. It cannot be set shorter than `length`. */
  get limit() {
    const words = output(8, (out) => c.clew_rope_options(out, this.address));
    return Number(new BigInt64Array(words.buffer)[0]) / this.#units.scale;
  }

  set limit(limit) {
    if (limit !== 0 && this.#units.long(limit) < this.#units.long(this.length)) {
      throw new RopeError(`the limit is ${limit}, and ${this.length} of rope is out: reel it in first`);
    }
    checked(c.clew_rope_set_limit(this.address, this.#units.long(limit)));
  }

  /**
   * Where the taut rope pulls: at the base, at each corner, and at the end.
   * @returns {Pull[]}
   */
  get pulls() {
    let address = 0;
    const [count] = output(1, (out) => (address = checked(c.clew_rope_pulls(this.address, out))));
    return Array.from({ length: count }, (_, i) => {
      const words = wordsAt(address + 24 * i, 6);
      const force = { x: words[2] / UNIT, y: words[3] / UNIT };
      return { at: this.#units.point(words), force, rock: words[4] < 0 ? null : words[4] };
    });
  }

  /**
   * Where each straight piece of an end's last move ended.
   * @param {Side} side
   */
  track(side = "end") {
    return this.#line((out) => c.clew_rope_track(out, this.address, sideOf(side)));
  }

  /**
   * How far `reel` has to carry that end.
   * @param {Side} side
   */
  wayHome(side = "end") {
    const words = output(2, (out) => checked(c.clew_rope_way_home(this.address, sideOf(side), out)));
    return Number(new BigInt64Array(words.buffer)[0]) / this.#units.scale;
  }

  /**
   * The point so far from the base along the taut path.
   * @param {number} distance
   */
  pointAt(distance) {
    return this.#point((out) => c.clew_rope_point_at(out, this.address, this.#units.long(distance)));
  }

  /**
   * The same along the drawn rope.
   * @param {number} distance
   */
  slackPointAt(distance) {
    return this.#point((out) => c.clew_rope_slack_point_at(out, this.address, this.#units.long(distance)));
  }

  /**
   * @param {(...values: number[]) => number} call
   * @param {Point} point
   * @param {Side} side
   */
  #move(call, point, side) {
    withMemory((put) => checked(call(this.address, sideOf(side), put(this.#units.words(point)))));
    return this.#at(side);
  }

  /** @param {Side} side */
  #at(side) {
    return this.#point((out) => c.clew_rope_at(out, this.address, sideOf(side)));
  }

  /** @param {(out: number) => void} read */
  #point(read) {
    return this.#units.point(output(2, read));
  }

  /** @param {(out: number) => void} read */
  #line(read) {
    const [address, count] = output(2, read);
    return this.#units.points(wordsAt(address, 2 * count));
  }
}

/** Stands in for a world, to hand the constructor a rope that the library has already made. */
class Ready extends WorldView {}

/**
 * @param {() => number} make
 * @param {Units} units
 * @returns {Rope}
 */
const ready = (make, units) => new Rope(new Ready(make, units), { x: 0, y: 0 });
