/**
 * @typedef {import("./units.js").Point} Point
 * @typedef {import("./world.js").Outline} Outline
 * @typedef {import("./world.js").Rock} Rock
 * @typedef {import("./world.js").Tiles} Tiles
 * @typedef {import("./rope.js").Options} Options
 * @typedef {import("./rope.js").Side} Side
 * @typedef {import("./rope.js").Pull} Pull
 * @typedef {import("./bundle.js").Stop} Stop
 */

export { Bundle } from "./bundle.js";
export { RopeError } from "./native.js";
export { Rope } from "./rope.js";
export { Swing } from "./swing.js";
export { box, room, World } from "./world.js";
