// Usage: node bench/stalls.js [FILE...]
// Opens the costliest files and links in the browser, and gives the longest time for which each kept the page from drawing.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { ROOT } from "../tests/e2e/drivers/player.js";
import { inPage, PHONE, withPlayer } from "../tests/e2e/drivers/setups.js";

const BUDGET_MILLISECONDS = 100;

/** Notes the longest gap between two frames. */
const WATCH = `{
  let last = performance.now();
  window.longest = 0;
  const note = () => {
    longest = Math.max(longest, -last + (last = performance.now()));
    requestAnimationFrame(note);
  };
  note();
}`;

async function open(player, path) {
  if (!path.endsWith(".link")) return player.pick(path, () => player.press("Choose a file"));
  const fragment = readFileSync(path, "utf8").replace(/.*game=/, "game=");
  return player.page.evaluate(`location.hash = ${JSON.stringify(fragment.trim())}`);
}

async function measure(player, path) {
  await player.press("Open a file or a link");
  await player.page.evaluate(WATCH);
  const start = performance.now();
  await open(player, path);
  await player.ask({ hold: false });
  let seen;
  do {
    await sleep(100);
    seen = await player.look();
  } while (seen.dialog?.waiting || /^(Replays|Open a game)/.test(seen.status));
  const seconds = (performance.now() - start) / 1000;
  await sleep(300);
  const longest = await player.page.evaluate("longest");
  return {
    "opens in, s": seconds.toFixed(1),
    "longest stall, ms": Math.round(longest),
    "of the budget": (longest / BUDGET_MILLISECONDS).toFixed(2),
    shows: seen.status.split("\n")[0].slice(0, 40),
  };
}

const folder = mkdtempSync(join(tmpdir(), "clew-"));
const table = {};
try {
  execFileSync(`${ROOT}build/release/bench/readers/readers_work`, [folder]);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : readdirSync(folder)) {
    await withPlayer(inPage({ ...PHONE, route: "#replays" }), async (player) => {
      table[name] = await measure(player, join(folder, name));
    })();
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(table);
