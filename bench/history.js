// Usage: node bench/history.js [GAMES [window|browser]]
// Imports a long history on each platform, exports it again, and sets the start with it beside an empty one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, openSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BrowserPlayer } from "../tests/e2e/drivers/browser.js";
import { ROOT } from "../tests/e2e/drivers/player.js";
import { WindowPlayer } from "../tests/e2e/drivers/window.js";
import { memoryOf, pageMemory, quantile } from "./meters.js";

const games = Number(process.argv[2] ?? 30_000);
const STARTS = 5;
const scratch = mkdtempSync(join(tmpdir(), "clew-"));
const file = join(scratch, "long.clewdata");

/** Notes when the page's first frame takes the place of its still picture. */
const NOTE_START = `new MutationObserver(() => {
  if (document.getElementById("status") && !document.getElementById("loading")) window.startedAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

const PLATFORMS = {
  window: {
    open: () => WindowPlayer.open({ env: { XDG_DOWNLOAD_DIR: scratch } }),
    leave: (player) => player.stop(),
    enter: (player) => player.start(),
    firstFrame: (player, began) => player.answeredAt - began,
    memory: ({ process }) => memoryOf(process.pid, "VmHWM"),
    async pick(player) {
      await player.press("Import a file");
      await player.press("long.clewdata");
    },
    async save(player, act) {
      await act();
      return statSync(
        join(
          scratch,
          readdirSync(scratch).find((name) => name.startsWith("clew-")),
        ),
      ).size;
    },
  },
  browser: {
    open: () => BrowserPlayer.open({ script: NOTE_START }),
    /** A reload would leave the last visit's garbage in the process. */
    leave: (player) => player.page.close(),
    enter: (player) => player.openTab(""),
    firstFrame: (player) => player.page.evaluate("startedAt"),
    memory: pageMemory,
    pick: (player) => player.pick(file, () => player.press("Import a file")),
    async save(player, act) {
      const [download] = await Promise.all([player.page.waitForEvent("download", { timeout: 0 }), act()]);
      return statSync(await download.path()).size;
    },
  },
};

/** The released export with one dive in about fifty games, since a dive takes much the longest to replay. */
function sampleExport() {
  const [header, ...records] = readFileSync(`${ROOT}tests/fixtures/exports/v1.clewdata`, "utf8")
    .trim()
    .split("\n");
  const isDive = (line) => JSON.parse(line).game === "dive";
  const others = records.filter((line) => !isDive(line));
  return [header, ...Array(24).fill(others).flat(), ...records.filter(isDive)].join("\n");
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Waits for the bar of an import or an export to go. */
async function finishTransfer(player) {
  await player.ask({ hold: false });
  while ((await player.look()).dialog?.percent !== undefined) await sleep(100);
  return player.ask({ hold: true, advance: 200 });
}

/** The medians of the time until the home screen answers, of that until Replays lists every game, and of memory. */
async function measureStart(platform, player, stored) {
  const runs = [];
  for (let i = 0; i < STARTS; i++) {
    await platform.leave(player);
    const began = performance.now();
    const loaded = await secondsOf(() => platform.enter(player));
    const home = (await platform.firstFrame(player, began)) / 1000;
    const list = await secondsOf(async () => {
      await player.press("Replays");
      await player.until(({ dialog }) => dialog.games === stored, "every game");
    });
    runs.push([home, loaded + list, await platform.memory(player)]);
    await player.press("Close");
  }
  return [0, 1, 2].map((column) =>
    quantile(
      runs.map((run) => run[column]),
      0.5,
    ),
  );
}

async function measure(platform) {
  const player = await platform.open();
  try {
    const empty = await measureStart(platform, player, 0);
    for (const label of ["Settings", "Your data"]) await player.press(label);
    const importing = await secondsOf(async () => {
      await platform.pick(player);
      await player.until(({ dialog }) => dialog?.percent !== undefined, "the import begin");
      assert.match((await finishTransfer(player)).status, new RegExp(`Games added: ${games}\\.`));
    });
    const importMemory = await platform.memory(player);
    await player.press("OK");
    const exporting = await secondsOf(async () => {
      const size = await platform.save(player, async () => {
        await player.press("Export everything");
        await finishTransfer(player);
      });
      assert.equal(size, statSync(file).size);
    });
    const full = await measureStart(platform, player, games);
    const beside = (i, digits) => `${full[i].toFixed(digits)} (${(full[i] / empty[i]).toFixed(1)}x)`;
    return {
      "import, s": importing.toFixed(0),
      "MiB after it": importMemory.toFixed(0),
      "export, s": exporting.toFixed(0),
      "home screen, s": beside(0, 2),
      "full list, s": beside(1, 2),
      "MiB then": beside(2, 0),
    };
  } finally {
    await player.close();
  }
}

try {
  execFileSync(`${ROOT}build/release/bench/replays/replays_long_export`, [String(games)], {
    input: sampleExport(),
    stdio: ["pipe", openSync(file, "w"), "inherit"],
  });
  console.log(
    `${games} games in ${(statSync(file).size / 1e6).toFixed(0)} MB. Brackets compare with no games.`,
  );
  for (const name of process.argv[3] ? [process.argv[3]] : Object.keys(PLATFORMS))
    console.table({ [name]: await measure(PLATFORMS[name]) });
} finally {
  rmSync(scratch, { recursive: true });
}
