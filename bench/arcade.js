// Usage: node bench/arcade.js [SECONDS [ROUTE...]]
// Plays each game on the real clock, on both platforms, and sets what it costs beside its budget.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { BrowserPlayer, SITE } from "../tests/e2e/drivers/browser.js";
import { WindowPlayer } from "../tests/e2e/drivers/window.js";

const [seconds = 20, ...routes] = process.argv.slice(2);
const BUDGET = { frame: 16, idle: 1, memory: 150, download: 500 };
const IDLE_SECONDS = 10;

async function holdFor(player, code, milliseconds) {
  await player.sendKey(code, true);
  await sleep(milliseconds);
  await player.sendKey(code, false);
}

async function tapEach(player, codes, milliseconds) {
  for (const code of codes) await Promise.all([player.sendKeys([code]), sleep(milliseconds)]);
}

/** Each is a few seconds of play, to be repeated. */
const GAMES = {
  cycles: [
    "Light Cycles",
    (player) => tapEach(player, ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "Space"], 600),
  ],
  2048: ["2048", (player) => tapEach(player, ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"], 200)],
  dive: [
    "Crab Dive",
    async (player) => {
      const tour = [
        ["ArrowRight", 900],
        ["ArrowDown", 2400],
        ["ArrowLeft", 1500],
        ["Space", 300],
        ["ArrowDown", 1800],
        ["KeyR", 2800],
      ];
      for (const [code, milliseconds] of tour) await holdFor(player, code, milliseconds);
    },
  ],
};

const PLATFORMS = {
  desktop: {
    open: () => WindowPlayer.open(),
    /** Of all its threads. */
    cpuSeconds: ({ process }) => {
      const fields = readFileSync(`/proc/${process.pid}/stat`, "utf8").split(" ");
      return (Number(fields[13]) + Number(fields[14])) / 100;
    },
    size: ({ process }) => [
      "memory",
      /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${process.pid}/status`, "utf8"))[1] / 1024,
      "MB",
    ],
  },
  browser: {
    open: () => BrowserPlayer.open(),
    /** Of all the browser's processes. */
    cpuSeconds: async ({ browser }) => {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, each) => sum + each.cpuTime, 0);
    },
    size: ({ requested }) => {
      const bytes = [...requested].reduce(
        (sum, name) => sum + gzipSync(readFileSync(`${SITE}/${name}`)).length,
        0,
      );
      return ["download", bytes / 1000, "KB"];
    },
  },
};

const beside = (value, budget, unit, digits = 1) =>
  `${value.toFixed(digits)} ${unit} (${(value / budget).toFixed(2)}x)`;

async function measure(platform, title, play) {
  const player = await platform.open();
  try {
    await player.press(title);
    await player.ask({ hold: false });
    await player.ask({ frames: true });
    const start = performance.now();
    while (performance.now() - start < seconds * 1000) await play(player);
    const { frames } = await player.ask({ frames: true });
    const rate = (frames.length * 1000) / (performance.now() - start);
    frames.sort((a, b) => a - b);

    // Left alone, every game comes to a stop. The wait for that is skipped.
    await player.advance(120_000);
    await sleep(6000);
    const before = await platform.cpuSeconds(player);
    await sleep(IDLE_SECONDS * 1000);
    const idle = (((await platform.cpuSeconds(player)) - before) / IDLE_SECONDS) * 100;
    const [name, size, unit] = platform.size(player);
    return {
      "frames a second": Math.round(rate),
      "median frame": `${frames[frames.length >> 1].toFixed(1)} ms`,
      "99% of frames": beside(frames[Math.floor(frames.length * 0.99)], BUDGET.frame, "ms"),
      "idle CPU": beside(idle, BUDGET.idle, "%"),
      "peak memory or download": beside(size, BUDGET[name], unit, 0),
    };
  } finally {
    await player.close();
  }
}

console.log(`1280x720, no GPU, ${cpus().length} cores of ${cpus()[0].model}; ${seconds} s of play each.`);
console.log(
  `In brackets, the share of the budget: ${BUDGET.frame} ms, ${BUDGET.idle}%, ${BUDGET.memory} MB, ${BUDGET.download} KB.`,
);
const table = {};
for (const [name, platform] of Object.entries(PLATFORMS)) {
  for (const [route, [title, play]] of Object.entries(GAMES)) {
    if (routes.length === 0 || routes.includes(route))
      table[`${title}, ${name}`] = await measure(platform, title, play);
  }
}
console.table(table);
