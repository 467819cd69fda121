import { callsOf } from "./calls.js";
import { dataOf } from "./download.js";
import createModule from "./engines.js";
import { DATA } from "./orders.js";

/**
 * Loads the engines, to run their jobs a slice at a time.
 * @param {(reply: import("./orders.js").Reply) => void} reply
 * @returns {Promise<(order: import("./orders.js").Order) => void>}
 */
export async function openJobs(reply) {
  const { givingNumber } = callsOf(await createModule({ reply }));
  const [startJob, cancelJob, advanceJobs] = ["startJob", "cancelJob", "advanceJobs"].map(givingNumber);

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
    // The engine refuses no data as it does damaged data, and that is the reply.
    start({ ...work, bytes: await dataOf(work.game, tell).catch(() => new Uint8Array()) });
  }

  return (order) =>
    "cancel" in order ? cancelJob(order.cancel) : order.kind === DATA ? supply(order) : start(order);
}
