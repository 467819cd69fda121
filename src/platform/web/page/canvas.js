import { Recent } from "./recent.js";

/** @type {GlobalCompositeOperation[]} In the order of ui::Blend. */
const BLENDS = ["source-over", "lighter", "multiply"];
const WHITE = 0xffffff;
/** Soft light in squares of this many pixels looks no different from smooth light. */
const BLOCK = 3;
const FONT_WAIT_MILLISECONDS = 2000;

/** @param {number} color 0xRRGGBBAA */
const css = (color) => `#${(color >>> 0).toString(16).padStart(8, "0")}`;

/** @type {(pixels: number, bold: boolean) => string} */
const fontOf = (pixels, bold) => `${bold ? "bold " : ""}${pixels}px Clew, ClewMore, sans-serif`;

/**
 * @param {HTMLCanvasElement} element
 * @param {boolean} alpha
 */
function contextOf(element, alpha) {
  const context = element.getContext("2d", { alpha });
  if (!context) throw new Error("Canvas 2D is not available");
  return context;
}

/** ui::Canvas on Canvas 2D. Everything is in device pixels. */
export class Canvas {
  /** @type {Recent<HTMLCanvasElement>} */
  #sprites = new Recent();
  /** @type {Recent<number>} */
  #widths = new Recent();
  /** @type {Map<number, CanvasRenderingContext2D>} */
  #layers = new Map();
  #pictures;
  #screen;
  #target;
  #rehearsing = false;

  /**
   * @param {HTMLCanvasElement} element
   * @param {import("./pictures.js").Pictures} pictures
   */
  constructor(element, pictures) {
    this.#pictures = pictures;
    this.#target = this.#screen = contextOf(element, false);
  }

  /** The browser has lost every canvas's pixels. */
  forget() {
    this.#sprites.clear();
  }

  /**
   * Waits for the fonts of a text, since a frame measures it. The system's font stands in for one that fails
   * or lags.
   * @param {string} sample
   * @param {Promise<unknown>} rest a font lags only if it comes well after this
   */
  async loadFonts(sample, rest) {
    const fonts = [false, true].map((bold) => document.fonts.load(fontOf(16, bold), sample));
    const patience = rest.then(() => new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MILLISECONDS)));
    await Promise.race([Promise.allSettled(fonts), patience]);
  }

  /**
   * Draws on a single pixel, which asks for the frame's pictures at little cost.
   * @param {() => void} draw
   */
  rehearse(draw) {
    Object.assign(this.#screen.canvas, { width: 1, height: 1 });
    this.#rehearsing = true;
    draw();
    this.#rehearsing = false;
  }

  /** A font has come, so texts have other widths. */
  forgetWidths() {
    this.#widths.clear();
  }

  /** Makes the browser do the drawing that it has put off, so that it can be timed. */
  finish() {
    this.#screen.getImageData(0, 0, 1, 1);
  }

  /**
   * @param {Float32Array} points
   * @param {number} color
   */
  fill(points, color) {
    this.#trace(points).fillStyle = css(color);
    this.#target.fill();
  }

  /**
   * @param {Float32Array} points
   * @param {number} width
   * @param {number} color
   */
  stroke(points, width, color) {
    const context = this.#trace(points);
    if (points.length === 2) context.lineTo(points[0] + 0.01, points[1]);
    context.strokeStyle = css(color);
    context.lineWidth = width;
    context.stroke();
  }

  /**
   * @param {Float32Array} rect
   * @param {number} top
   * @param {number} bottom
   */
  gradient([x, y, width, height], top, bottom) {
    if (top === bottom) {
      this.#target.fillStyle = css(top);
    } else {
      const gradient = this.#target.createLinearGradient(0, y, 0, y + height);
      gradient.addColorStop(0, css(top));
      gradient.addColorStop(1, css(bottom));
      this.#target.fillStyle = gradient;
    }
    this.#target.fillRect(x, y, width, height);
  }

  /**
   * @param {string} name
   * @param {number} pixels
   * @param {Float32Array} place
   * @param {number} tint
   */
  sprite(name, pixels, place, tint) {
    const picture = this.#pictures.find(name);
    if (!picture) return;
    const image = this.#sprites.get(`${name} ${pixels} ${tint >>> 8}`, () =>
      this.#render(picture, pixels, tint),
    );
    const context = this.#placed(place);
    context.globalAlpha = (tint & 0xff) / 255;
    context.drawImage(image, 0, 0, 1, 1);
    context.globalAlpha = 1;
    context.resetTransform();
  }

  /**
   * @param {string} line
   * @param {number} pixels
   * @param {boolean} bold
   * @param {Float32Array} place
   * @param {number} color
   */
  text(line, pixels, bold, place, color) {
    const context = this.#placed(place);
    context.font = fontOf(pixels, bold);
    context.fillStyle = css(color);
    context.fillText(line, 0, 0);
    context.resetTransform();
  }

  /**
   * @param {string} line
   * @param {number} pixels
   * @param {boolean} bold
   */
  measure(line, pixels, bold) {
    return this.#widths.get(`${pixels} ${bold} ${line}`, () => {
      // Not on a canvas of its own: Chromium keeps all that a canvas has measured until it shows a frame.
      this.#screen.font = fontOf(pixels, bold);
      return this.#screen.measureText(line).width;
    });
  }

  /** @param {Float32Array} rect */
  setClip([x, y, width, height]) {
    const context = this.#target;
    context.restore();
    context.save();
    context.lineCap = context.lineJoin = "round";
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  /** @param {number} blend */
  setBlend(blend) {
    this.#target.globalCompositeOperation = BLENDS[blend];
  }

  /**
   * @param {number} id
   * @param {number} width
   * @param {number} height
   * @param {number} background
   */
  beginLayer(id, width, height, background) {
    const layer = this.#rehearsing ? this.#screen : this.#layer(id, width, height);
    layer.restore();
    layer.fillStyle = css(background);
    layer.fillRect(0, 0, width, height);
    this.#target = layer;
  }

  endLayer() {
    this.#target = this.#screen;
  }

  /**
   * @param {number} id
   * @param {Float32Array} rect
   */
  drawLayer(id, [x, y, width, height]) {
    let source = this.#layers.get(id)?.canvas;
    if (!source) return;
    // With no GPU, smoothing costs eight times as much as enlarging, and multiplying is slow while it scales.
    const coarse = source.width * BLOCK < width;
    if (coarse)
      source = this.#resized(source, -2 * id - 1, Math.ceil(width / BLOCK), Math.ceil(height / BLOCK), true);
    if (coarse && this.#target.globalCompositeOperation === "multiply")
      source = this.#resized(source, -2 * id - 2, width, height, false);
    this.#target.imageSmoothingEnabled = !coarse;
    this.#target.drawImage(source, x, y, width, height);
    this.#target.imageSmoothingEnabled = true;
  }

  /**
   * A copy at another size, in a layer that no screen uses.
   * @param {HTMLCanvasElement} source
   * @param {number} id
   * @param {number} width
   * @param {number} height
   * @param {boolean} smooth
   */
  #resized(source, id, width, height, smooth) {
    const layer = this.#layer(id, width, height);
    layer.imageSmoothingEnabled = smooth;
    layer.drawImage(source, 0, 0, width, height);
    return layer.canvas;
  }

  /**
   * @param {number} id
   * @param {number} width
   * @param {number} height
   */
  #layer(id, width, height) {
    const layer = this.#layers.get(id) ?? contextOf(document.createElement("canvas"), false);
    this.#layers.set(id, layer);
    if (layer.canvas.width !== width || layer.canvas.height !== height)
      Object.assign(layer.canvas, { width, height });
    return layer;
  }

  /** @param {Float32Array} points */
  #trace(points) {
    const context = this.#target;
    context.beginPath();
    for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
    return context;
  }

  /** @param {Float32Array} m */
  #placed(m) {
    this.#target.setTransform(m[0], m[1], m[2], m[3], m[4], m[5]);
    return this.#target;
  }

  /**
   * @param {HTMLImageElement} picture
   * @param {number} pixels
   * @param {number} tint
   */
  #render(picture, pixels, tint) {
    const context = contextOf(
      Object.assign(document.createElement("canvas"), { width: pixels, height: pixels }),
      true,
    );
    context.drawImage(picture, 0, 0, pixels, pixels);
    if (tint >>> 8 !== WHITE) {
      context.globalCompositeOperation = "source-in";
      context.fillStyle = css(tint | 0xff);
      context.fillRect(0, 0, pixels, pixels);
    }
    return context.canvas;
  }
}
