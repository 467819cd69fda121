/** Draws frames only while the program asks for them. */
export class FrameLoop {
  #frame;
  #last = performance.now();
  /** @type {number | undefined} */
  #pending;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(seconds: number) => number} frame returns the seconds until the next is needed, or -1 */
  constructor(frame) {
    this.#frame = frame;
  }

  /** Asks for a frame, unless one is on its way. */
  request() {
    clearTimeout(this.#timer);
    this.#pending ??= requestAnimationFrame((now) => this.#run(now));
  }

  /**
   * Asks for a frame in place of one that is on its way. WebKit lets a frame copy or open a picker only if a
   * user gesture asked for it, so only a gesture may call this.
   */
  requestForGesture() {
    if (this.#pending !== undefined) cancelAnimationFrame(this.#pending);
    this.#pending = undefined;
    this.request();
  }

  /** @param {number} now */
  #run(now) {
    this.#pending = undefined;
    const wait = this.#frame(Math.max(0, now - this.#last) / 1000);
    this.#last = now;
    if (wait === 0) this.request();
    if (wait > 0) this.#timer = setTimeout(() => this.request(), wait * 1000);
  }
}
