// Usage: node bench/online/server.js [ROOMS...], or node bench/online/server.js churn [MINUTES]
// The server under load beside a bare relay, each on one core. `churn` watches its memory while rooms come and go.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { CLEW, ROOT } from "../../tests/e2e/drivers/player.js";
import { memoryOf } from "../meters.js";

const SECONDS = 20;
const SERVERS = {
  Clew: [CLEW, "serve", "--port", "0", "--trust-proxy", "127.0.0.1"],
  relay: [process.execPath, `${ROOT}bench/online/relay.js`],
};

function start(command) {
  const child = spawn(command[0], command.slice(1), { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, line: async () => (await lines.next()).value };
}

/** The user's and the system's time together. */
function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function underLoad(command, loadArguments, whileMeasuring = () => {}) {
  const server = start(command);
  const port = (await server.line()).match(/:(\d+)\//)[1];
  const load = start([
    "taskset",
    "-c",
    "1",
    `${ROOT}build/release/bench/online/online_load`,
    port,
    ...loadArguments.map(String),
  ]);
  try {
    await load.line();
    const before = cpuSeconds(server.child.pid);
    whileMeasuring(server.child.pid);
    const result = JSON.parse(await load.line());
    return {
      ...result,
      cpu: cpuSeconds(server.child.pid) - before,
      memory: memoryOf(server.child.pid, "VmHWM"),
    };
  } finally {
    for (const { child } of [load, server]) child.kill("SIGKILL");
  }
}

async function compare(counts) {
  const table = {};
  for (const rooms of counts) {
    for (const [name, command] of Object.entries(SERVERS)) {
      const { ticks, median, p99, faults, cpu, memory } = await underLoad(
        ["taskset", "-c", "0", ...command],
        [rooms, SECONDS],
      );
      table[`${name}, ${rooms} rooms`] = {
        "ticks, of those due": `${((100 * ticks) / ((2 * rooms * SECONDS) / 0.07)).toFixed(0)}%`,
        "late by, ms: median": median,
        "99%": p99,
        "of a core": `${((100 * cpu) / SECONDS).toFixed(0)}%`,
        "µs a room's tick": Number(((2e6 * cpu) / ticks).toFixed(1)),
        MiB: Math.round(memory),
        faults,
      };
    }
  }
  console.table(table);
}

async function churn(minutes) {
  let timer;
  const watch = (pid) => {
    let tenth = 0;
    const note = () =>
      console.log(`${((minutes * ++tenth) / 10).toFixed(0)} min: ${memoryOf(pid, "VmRSS").toFixed(1)} MiB`);
    timer = setInterval(note, minutes * 5990);
  };
  const { rooms, faults } = await underLoad(SERVERS.Clew, [100, minutes * 60, 2], watch);
  clearInterval(timer);
  console.log(`${rooms} rooms came and went, with ${faults} faults`);
}

const args = process.argv.slice(2);
if (args[0] === "churn") await churn(Number(args[1] ?? 60));
else await compare(args.length > 0 ? args.map(Number) : [100, 300, 1000, 2000]);
