// Usage: node bench/arcade.js [SECONDS [ROUTE...]]
// A route is a game's, "campaign" for each region's last cave, or "editor".
// Plays each game on the real clock, on both platforms, and sets what it costs beside its budget.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { BrowserPlayer } from "../tests/e2e/drivers/browser.js";
import { Maker } from "../tests/e2e/drivers/maker.js";
import { chooseCave, Pilot, ROUND_THE_FIRST_ISLAND, TOURS } from "../tests/e2e/drivers/pilot.js";
import { WindowPlayer } from "../tests/e2e/drivers/window.js";
import { memoryOf, pageMemory, quantile } from "./meters.js";

const [seconds = 20, ...routes] = process.argv.slice(2);
const BUDGET = { frame: 16, idle: 1, memory: 150 };
const SETTLE_SECONDS = 6;
const IDLE_SECONDS = 10;

/** Swims out and reels home. The pilot steers by the real clock, and draws no frames of its own. */
const tour = (route) => async (player) => {
  const pilot = new Pilot({
    facts: () => player.facts(),
    hold: (code, down) => player.sendKey(code, down),
    advance: (milliseconds) => sleep(milliseconds / 2).then(() => player.look()),
    advanceUntil: player.advanceUntil,
  });
  await pilot.swim(route);
  await pilot.reel();
};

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
  dive: ["Crab Dive", tour(ROUND_THE_FIRST_ISLAND)],
};

/** The CPU time of each of Chromium's processes, with the page's own renderer told from the rest. */
async function chromiumMeter({ browser, devtools }) {
  const session = await browser.newBrowserCDPSession();
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const page = metrics.find(({ name }) => name === "ProcessTime").value;
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const time = { page, "other renderers": -page, browser: 0, GPU: 0, services: 0 };
    for (const { type, cpuTime } of processInfo)
      time[type === "renderer" ? "other renderers" : type in time ? type : "services"] += cpuTime;
    return time;
  };
}

const PLATFORMS = {
  desktop: {
    open: () => WindowPlayer.open(),
    startUpSeconds: 0,
    /** Of all its threads. */
    cpuMeter:
      ({ process }) =>
      () => {
        const fields = readFileSync(`/proc/${process.pid}/stat`, "utf8").split(" ");
        return { clew: (Number(fields[13]) + Number(fields[14])) / 100 };
      },
    memory: ({ process }) => memoryOf(process.pid, "VmHWM"),
  },
  browser: {
    open: () => BrowserPlayer.open(),
    /** Chromium does a burst of its own work some 30 seconds after it starts, even on a blank page. */
    startUpSeconds: 45,
    cpuMeter: chromiumMeter,
    memory: pageMemory,
  },
};

const beside = (value, budget, unit) => `${value.toFixed(1)} ${unit} (${(value / budget).toFixed(2)}x)`;

const rounded = (shares) =>
  Object.fromEntries(Object.entries(shares).map(([name, share]) => [name, Number(share.toFixed(1))]));

/** Percentages of one core, by process, once both the game and the platform have settled. */
async function idleCpu(platform, player, opened) {
  const read = await platform.cpuMeter(player);
  await sleep(Math.max(SETTLE_SECONDS * 1000, opened + platform.startUpSeconds * 1000 - performance.now()));
  const before = await read();
  await sleep(IDLE_SECONDS * 1000);
  const shares = Object.entries(await read()).map(([name, time]) => [
    name,
    (Math.max(0, time - before[name]) / IDLE_SECONDS) * 100,
  ]);
  return { all: shares.reduce((sum, [, share]) => sum + share, 0), ...Object.fromEntries(shares) };
}

/** What the same browser uses with no arcade in it. */
async function blankIdleCpu() {
  const player = await BrowserPlayer.open();
  const opened = performance.now();
  try {
    await player.context.close();
    const page = await player.browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    return await idleCpu(PLATFORMS.browser, { browser: player.browser, devtools }, opened);
  } finally {
    await player.close();
  }
}

async function timeFrames(player, play) {
  await player.ask({ hold: false });
  await player.ask({ frames: true });
  const start = performance.now();
  while (performance.now() - start < seconds * 1000) await play(player);
  const { frames } = await player.ask({ frames: true });
  return {
    "frames a second": Math.round((frames.length * 1000) / (performance.now() - start)),
    "median frame": `${quantile(frames, 0.5).toFixed(1)} ms`,
    "99% of frames": beside(quantile(frames, 0.99), BUDGET.frame, "ms"),
  };
}

async function measureDive(platform, dive) {
  const player = await platform.open();
  try {
    await player.press("Crab Dive");
    await chooseCave(player, dive);
    return await timeFrames(player, tour(TOURS[dive]));
  } finally {
    await player.close();
  }
}

/** Digs, takes it back and looks round in a cave of 2,000 corners. Each change starts the check anew. */
async function measureEditor(platform) {
  const player = await platform.open();
  try {
    const maker = await Maker.begin(player);
    for (let notch = 0; notch < 5; notch++) await player.keys("Minus");
    await maker.draw([
      [0, 2],
      [0, 30],
    ]);
    for (let row = 0; (await player.facts()).corners < 2000; row++)
      await maker.draw(Array.from({ length: 56 }, (_, i) => [3.4 * i - 94, 4 + 3 * (i % 2) + 5.6 * row]));
    await maker.add("Shell", [0, 29]);
    await player.press("Dig");
    const stroke = [
      [600, 300],
      [640, 330],
      [700, 340],
      [760, 400],
    ];
    return await timeFrames(player, async () => {
      for (const [index, point] of stroke.entries())
        await Promise.all([player.sendPointer(index === 0 ? "down" : "move", point), sleep(50)]);
      await player.sendPointer("up", stroke.at(-1));
      for (const code of ["ArrowLeft", "ArrowRight"]) {
        await Promise.all([player.sendKey(code, true), sleep(500)]);
        await player.sendKey(code, false);
      }
      await player.sendKeys(["KeyZ"]);
    });
  } finally {
    await player.close();
  }
}

async function measure(platform, title, play) {
  const player = await platform.open();
  const opened = performance.now();
  try {
    await player.press(title);
    const timings = await timeFrames(player, play);

    // Left alone, every game comes to a stop. The wait for that is skipped.
    await player.advance(120_000);
    const idle = await idleCpu(platform, player, opened);
    const row = {
      ...timings,
      "idle CPU": beside(idle.all, BUDGET.idle, "%"),
      memory: beside(await platform.memory(player), BUDGET.memory, "MB"),
    };
    return { row, idle };
  } finally {
    await player.close();
  }
}

console.log(`1280x720, no GPU, ${cpus().length} cores of ${cpus()[0].model}; ${seconds} s of play each.`);
console.log(
  `In brackets, the share of the budget: ${BUDGET.frame} ms, ${BUDGET.idle}%, ${BUDGET.memory} MB.`,
);
const table = {};
const browserIdle = {};
for (const [name, platform] of Object.entries(PLATFORMS)) {
  for (const [route, [title, play]] of Object.entries(GAMES)) {
    if (routes.length > 0 && !routes.includes(route)) continue;
    const { row, idle } = await measure(platform, title, play);
    table[`${title}, ${name}`] = row;
    if (platform === PLATFORMS.browser) browserIdle[title] = rounded(idle);
  }
  if (routes.length === 0 || routes.includes("editor"))
    table[`The editor, ${name}`] = await measureEditor(platform);
  if (routes.length > 0 && !routes.includes("campaign")) continue;
  for (const dive of Object.keys(TOURS)) table[`${dive}, ${name}`] = await measureDive(platform, dive);
}
console.table(table);
browserIdle["about:blank"] = rounded(await blankIdleCpu());
console.log("The browser's idle CPU by process, in % of one core:");
console.table(browserIdle);
