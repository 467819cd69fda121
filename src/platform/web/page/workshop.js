import { loadProgram } from "./program.js";

/** @typedef {{id: number, game: string, bytes: Uint8Array} | {cancel: number}} Order */
/** @typedef {{id: number, bytes: Uint8Array | null, finished: boolean}} Reply */

/**
 * Loads another instance of the program to run the engines' jobs, a slice at a time.
 * @param {(reply: Reply) => void} reply
 * @returns {Promise<(order: Order) => void>}
 */
export async function openWorkshop(reply) {
  const program = await loadProgram({ reply });
  // Orders are heard only between tasks. A message makes a new task at once, where a timer would wait 4 ms.
  const { port1, port2 } = new MessageChannel();
  let running = false;
  port1.onmessage = () => {
    running = program.advanceJobs() !== 0;
    if (running) port2.postMessage(null);
  };
  return (order) => {
    if ("cancel" in order) return program.cancelJob(order.cancel);
    program.startJob(order.id, order.game, order.bytes, order.bytes.length);
    if (!running) port2.postMessage(null);
    running = true;
  };
}
