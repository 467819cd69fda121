import { callsOf } from "./calls.js";
import { readData, sizeOf } from "./download.js";
import createModule from "./engines.js";
import { DATA } from "./orders.js";

/**
 * Loads the engines, to run their jobs a slice at a time.
 * @param {(reply: import("./orders.js").Reply) => void} reply
 * @returns {Promise<(order: import("./orders.js").Order) => void>}
 */
export async function openJobs(reply) {
  const module = await createModule({ reply });
  const [startJob, cancelJob, advanceJobs, roomForData] = [
    "startJob",
    "cancelJob",
    "advanceJobs",
    "roomForData",
  ].map(callsOf(module).givingNumber);

  // Orders are heard only between tasks. A message makes a new task at once, where a timer would wait 4 ms.
  const { port1, port2 } = new MessageChannel();
  let running = false;
  port1.onmessage = () => {
    running = advanceJobs() !== 0;
    if (running) port2.postMessage(null);
  };

  /** @param {import("./orders.js").Work} work */
  function start({ id, kind, game, bytes }) {
    startJob(id, kind, game, bytes, bytes.length);
    if (!running) port2.postMessage(null);
    running = true;
  }

  /** @param {import("./orders.js").Work} work */
  async function supply(work) {
    let told = 0;
    /** @param {number} percent */
    const tell = (percent) => {
      if (percent > told) reply({ id: work.id, bytes: Uint8Array.of((told = percent)), finished: false });
    };
    // The data goes straight to where the engine keeps it, since a phone has no room for copies.
    const address = roomForData(sizeOf(work.game));
    // The engine refuses no data as it does damaged data, and that is the reply.
    await readData(work.game, (piece, offset) => module.HEAPU8.set(piece, address + offset), tell).catch(() =>
      roomForData(0),
    );
    start(work);
  }

  /** There is one room, so data comes for one order at a time. */
  let supplied = Promise.resolve();

  return (order) =>
    "cancel" in order
      ? cancelJob(order.cancel)
      : order.kind === DATA
        ? (supplied = supplied.then(() => supply(order)))
        : start(order);
}
