// Usage: node bench/page.js [start]
// What a player waits for in the browser, and what the 2048 engine costs on both platforms, each beside its budget.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { DATA } from "../src/platform/web/page/orders.js";
import { SITE } from "../tests/e2e/drivers/site.js";
import { autoplayFlatOut } from "../tests/e2e/drivers/moves.js";
import { CLEW } from "../tests/e2e/drivers/player.js";
import { inPage, inWindow, PHONE, storedLink, withPlayer } from "../tests/e2e/drivers/setups.js";
import { memoryOf, pageMemory, quantile } from "./meters.js";

/** Chrome's own presets. */
const CONNECTIONS = {
  "Fast 4G": { downloadThroughput: 1_012_500, uploadThroughput: 168_750, latency: 165 },
  "Slow 4G": { downloadThroughput: 180_000, uploadThroughput: 84_375, latency: 562.5 },
};
const RUNS = 5;

const table = {};
const note = (what, value, budget, unit) =>
  (table[what] = {
    measured: `${Number(value.toFixed(2))} ${unit}`,
    budget: `${budget} ${unit}`,
    share: Number((value / budget).toFixed(2)),
  });
const inBrowser = (options, body) => withPlayer(inPage(options), body)();

/** For each route: keys that start play, what the page then says, and the budget of its download in KB. */
const STARTS = {
  "": [["ArrowRight"], /Choose a game\.\s+\S/, 300],
  "#2048": [["ArrowLeft", "ArrowRight"], /Move [1-9]/, 300],
  "#cycles": [["Space"], /Get ready/, 300],
  "#dive": [["ArrowDown"], /^Crab Dive/, 350],
};

/** Presses keys from the page's first moment, and notes when one has been played, and what had come by then. */
const eagerPlayer = (codes, said) => `
  let turn = 0;
  const timer = setInterval(() => {
    const started = document.getElementById("status") && !document.getElementById("loading");
    if (started && ${said}.test(document.getElementById("status").textContent)) {
      clearInterval(timer);
      const sizes = performance.getEntries().map(({ encodedBodySize }) => encodedBodySize ?? 0);
      return void (window.moved = { at: performance.now(), bytes: sizes.reduce((sum, size) => sum + size) });
    }
    dispatchEvent(new KeyboardEvent("keydown", { code: ${JSON.stringify(codes)}[turn++ % ${codes.length}] }));
  }, 50);`;

async function firstMove(name, connection, route) {
  const [codes, said, mostKilobytes] = STARTS[route];
  const files = readdirSync(SITE, { recursive: true }).filter((file) =>
    /\.(html|css|js|wasm|svg|json)$/.test(file),
  );
  const zipped = new Map(files.map((file) => [file, gzipSync(readFileSync(join(SITE, file)))]));
  const moves = [];
  await inBrowser({ ...PHONE, density: 2 }, async (player) => {
    player.zipped = zipped;
    const address = player.page.url().replace("?probe", route);
    await player.page.close();
    for (let run = 0; run < RUNS; run++) {
      const context = await player.browser.newContext({
        viewport: { width: 360, height: 640 },
        deviceScaleFactor: 2,
        serviceWorkers: "block",
      });
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, ...connection });
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(eagerPlayer(codes, said));
      await page.goto(address, { waitUntil: "commit" });
      moves.push(await (await page.waitForFunction("window.moved", null, { polling: 500 })).jsonValue());
      await context.close();
    }
  });
  const median = (field) =>
    quantile(
      moves.map((move) => move[field]),
      0.5,
    ) / 1000;
  note(`the first move at "${route}", on ${name} with the CPU slowed four times`, median("at"), 3.5, "s");
  note(`the download by then at "${route}", on ${name}`, median("bytes"), mostKilobytes, "KB");
}

/** The frames after a key until the canvas differs, on a still screen. */
const FRAMES_TO_SHOW = (code) => `(async () => {
  const canvas = document.getElementById("screen");
  const pixels = () => new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const before = pixels();
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "${code}" }));
  for (let frames = 1; frames < 30; frames++) {
    await new Promise(requestAnimationFrame);
    if (pixels().some((pixel, place) => pixel !== before[place])) return frames;
  }
})()`;

async function keyToScreen() {
  const cases = {
    "#2048": ["ArrowUp", "ArrowRight", "ArrowDown", "Escape", "ArrowDown"],
    "#cycles": ["Space"],
    "#dive": ["Escape", "ArrowDown"],
  };
  let most = 0;
  for (const [route, codes] of Object.entries(cases)) {
    await inBrowser({ route }, async (player) => {
      await player.keys("KeyQ");
      await player.advance(60_000);
      await player.ask({ hold: false });
      for (const code of codes) {
        await player.until(({ still }) => still, "a still screen");
        await sleep(100);
        most = Math.max(most, await player.page.evaluate(FRAMES_TO_SHOW(code)));
      }
    });
  }
  note("the slowest of eight keys to show", most, 2, "frames");
}

/** Notes when the data's last bytes came, and when the engine had read them. */
const DATA_WATCH = `
  const Plain = Worker;
  Worker = class extends Plain {
    postMessage(order) {
      if (order.kind === ${DATA})
        this.addEventListener("message", ({ data }) => {
          if (data.id === order.id) window[data.finished ? "readyAt" : "arrivedAt"] = performance.now();
        });
      super.postMessage(order);
    }
  };`;

async function autoplayAtTopSpeed(player, platform) {
  await player.press("2048");
  await player.press("Hint");
  await player.until(({ screen }) => screen.trained, "the engine");
  await autoplayFlatOut(player);
  await player.ask({ frames: true });
  await sleep(2000);
  const { moves } = await player.facts();
  const { frames } = await player.ask({ frames: true });
  note(
    `99% of frames in autoplay at ${Math.round(moves / 2)} moves a second, ${platform}`,
    quantile(frames, 0.99),
    16,
    "ms",
  );
}

async function engineCosts() {
  await withPlayer(inWindow(), async (player) => {
    await autoplayAtTopSpeed(player, "desktop");
    note("peak memory with the engine, desktop", memoryOf(player.process.pid, "VmHWM"), 256, "MiB");
  })();
  await inBrowser({ script: DATA_WATCH }, async (player) => {
    await autoplayAtTopSpeed(player, "browser");
    note(
      "from the data's arrival to the engine being ready, browser",
      (await player.page.evaluate("readyAt - arrivedAt")) / 1000,
      1,
      "s",
    );
    note("the page's own memory with the engine, browser", await pageMemory(player), 128, "MiB");
  });
}

async function reviews() {
  const folder = mkdtempSync(join(tmpdir(), "clew-"));
  execFileSync(
    CLEW,
    [
      "cycles",
      "match",
      "champion",
      "champion",
      "--rounds",
      "1",
      "--move-ms",
      "2",
      "--seed",
      "1",
      "--records",
      folder,
    ],
    { stdio: "ignore" },
  );
  await inBrowser({}, async (player) => {
    const timeReview = async (what) => {
      const start = performance.now();
      await player.press("Review this game");
      const { screen } = await player.until(({ screen }) => screen.reviewed, "the review");
      note(
        `a review of ${what} of ${screen.steps} steps, browser`,
        (performance.now() - start) / 1000,
        3,
        "s",
      );
    };
    for (const label of ["Replays", "Open a file or a link"]) await player.press(label);
    await player.pick(join(folder, readdirSync(folder)[0]), () => player.press("Choose a file"));
    await player.until(({ screen }) => screen.steps, "the viewer");
    await timeReview("a round");
    await player.visit(storedLink("daily-2048"));
    await player.press("Close");
    await timeReview("2048, with its data's loading,");
  });
  rmSync(folder, { recursive: true });
}

for (const route of Object.keys(STARTS)) await firstMove("Slow 4G", CONNECTIONS["Slow 4G"], route);
await firstMove("Fast 4G", CONNECTIONS["Fast 4G"], "#2048");
if (process.argv[2] !== "start") {
  await keyToScreen();
  await engineCosts();
  await reviews();
}
console.table(table);
