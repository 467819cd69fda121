import { DATA } from "./orders.js";

/** Hands the engines' work to a Web Worker, which starts when it is first needed. */
export class Background {
  /** @type {((order: import("./orders.js").Order) => void) | undefined} */
  #send;
  /** @type {Map<number, import("./orders.js").Order>} */
  #unfinished = new Map();
  /** @type {Map<string, import("./orders.js").Order>} What gave each game's engine its data. */
  #supplies = new Map();
  #deliver;

  /** @param {(reply: import("./orders.js").Reply) => void} deliver */
  constructor(deliver) {
    this.#deliver = (/** @type {import("./orders.js").Reply} */ reply) => {
      if (reply.finished) this.#unfinished.delete(reply.id);
      deliver(reply);
    };
  }

  /** @param {import("./orders.js").Order} order */
  post(order) {
    this.#send ??= this.#startWorker();
    if ("cancel" in order) this.#unfinished.delete(order.cancel);
    else this.#unfinished.set(order.id, order);
    if ("kind" in order && order.kind === DATA) this.#supplies.set(order.game, order);
    this.#send(order);
  }

  /** @returns {(order: import("./orders.js").Order) => void} */
  #startWorker() {
    try {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => this.#deliver(data);
      worker.onerror = () => {
        worker.terminate();
        this.#send = this.#startHere();
        new Set([...this.#supplies.values(), ...this.#unfinished.values()]).forEach(this.#send);
      };
      return (order) => worker.postMessage(order);
    } catch {
      return this.#startHere();
    }
  }

  /**
   * Where a host or a browser allows no worker, the slices run between frames.
   * @returns {(order: import("./orders.js").Order) => void}
   */
  #startHere() {
    const jobs = import("./jobs.js").then(({ openJobs }) => openJobs(this.#deliver));
    return (order) =>
      jobs.then(
        (take) => take(order),
        () => this.#giveUp(),
      );
  }

  /** The engines could not be loaded. All that waits has failed, and the next order tries afresh. */
  #giveUp() {
    this.#send = undefined;
    for (const id of [...this.#unfinished.keys()])
      this.#deliver({ id, bytes: new Uint8Array(), finished: true });
  }
}
