// Two tabs or windows on one storage, and exports, on the real platforms.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { play2048, pressOrMenu } from "./drivers/moves.js";
import { ROOT, until } from "./drivers/player.js";
import { inPage, inWindow, withPlayer } from "./drivers/setups.js";

const EXPORT = `${ROOT}tests/fixtures/exports/v1.clewdata`;
const scratch = mkdtempSync(join(tmpdir(), "clew-"));
after(() => rmSync(scratch, { recursive: true }));

async function pressAll(player, labels) {
  for (const label of labels) await player.press(label);
}

const valueOf = ({ nodes }, label) => nodes.findLast((node) => node.label === label && node.active)?.value;
const says = (player, words) => player.until(({ status }) => status.includes(words), words);

/** One sets the theme and plays a game out, the other mutes, and each sees what the other did. */
async function shareEverything(first, second, focus) {
  await focus(first);
  await pressAll(first, ["Settings", "Light", "Close", "2048"]);
  await pressOrMenu(first, "3 × 3");
  await play2048(first, 500);
  await focus(second);
  await second.keys("KeyM");
  await second.press("Replays");
  await second.until(({ dialog }) => dialog.games === 1, "the other's game");
  await pressAll(second, ["Close", "Settings"]);
  await focus(first);
  await pressAll(first, ["Menu", "Settings"]);
  const agree = (seen) => valueOf(seen, "Mute all") === "on" && valueOf(seen, "Theme") === "Light";
  for (const player of [first, second]) await player.until(agree, "both settings");
}

test(
  "two tabs follow each other's settings and games",
  withPlayer(inPage(), async (first) => {
    const second = await first.secondTab();
    await shareEverything(first, second, (player) => player.page.bringToFront());
  }),
);

test(
  "two windows follow each other's settings and games",
  withPlayer(inWindow(), (first) =>
    withPlayer(inWindow({ env: { CLEW_HOME: first.home } }), (second) =>
      shareEverything(first, second, () => {}),
    )(),
  ),
);

/** The released export, spread by blank lines over more than the memory that an import may take. */
function largeExport() {
  const path = join(scratch, "large.clewdata");
  const blank = `${" ".repeat(1 << 20)}\n`.repeat(23);
  writeFileSync(path, readFileSync(EXPORT, "utf8").replaceAll("\n", `\n${blank}`));
  assert.ok(statSync(path).size > 160e6);
  return path;
}

/** A busy machine may take any time over a large file, so this fails only if the import stands still. */
async function finishImport(player) {
  const begun = ({ dialog, status }) => dialog?.percent !== undefined || status.includes("Games added");
  let seen = await player.until(begun, "the import begin");
  for (let last; (last = seen.dialog?.percent) !== undefined;)
    seen = await player.until(({ dialog }) => dialog?.percent !== last, "the import go on");
  assert.match(seen.status, /Games added: 6\./);
}

const NOTE_MEMORY = `
  const grow = WebAssembly.Memory.prototype.grow;
  window.heap = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const before = grow.call(this, pages);
    window.heap = this.buffer.byteLength;
    return before;
  };`;

test("an export of 160 MB imports on both platforms, and is never in memory", async () => {
  const path = largeExport();
  await withPlayer(inPage({ script: NOTE_MEMORY }), async (page) => {
    await pressAll(page, ["Settings", "Your data"]);
    await page.pick(path, () => page.press("Import a file"));
    await finishImport(page);
    assert.ok((await page.page.evaluate("heap")) < 64e6);
  })();
  await withPlayer(inWindow({ env: { XDG_DOWNLOAD_DIR: scratch } }), async (window) => {
    const peak = () =>
      1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${window.process.pid}/status`, "utf8"))[1];
    await pressAll(window, ["Settings", "Your data", "Import a file"]);
    const before = peak();
    await window.press("large.clewdata");
    await finishImport(window);
    assert.ok(peak() - before < 64e6);
  })();
});

/** The history refuses all that is written, as it does at the quota. */
const FILL_HISTORY = `
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.full) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, args);
  };`;

test(
  "at the browser's quota an import says so, and counts only what it stored",
  withPlayer(inPage({ script: FILL_HISTORY }), async (player) => {
    await pressAll(player, ["Settings", "Your data"]);
    await player.page.evaluate("window.full = true");
    await player.pick(EXPORT, () => player.press("Import a file"));
    assert.match((await says(player, "storage is full")).status, /Games added: 0\./);
    await player.page.evaluate("window.full = false");
    await player.press("OK");
    await player.pick(EXPORT, () => player.press("Import a file"));
    await says(player, "Games added: 6. Already here: 0.");
  }),
);

test(
  "deleting everything empties both of the browser's stores, and leaves another site's items",
  withPlayer(inPage(), async (player) => {
    await player.page.evaluate("localStorage.setItem('other', 'kept')");
    await pressAll(player, ["Settings", "Your data"]);
    await player.pick(EXPORT, () => player.press("Import a file"));
    await says(player, "Games added: 6.");
    await player.press("OK");
    await player.keys(...Array(4).fill("ArrowDown"));
    await pressAll(player, ["Delete everything", "Delete it all"]);
    await player.restart();
    assert.equal((await player.press("Replays")).dialog.games, 0);
    assert.deepEqual(await player.page.evaluate("Object.keys(localStorage)"), ["other"]);
  }),
);

test(
  "a game that is deleted in the window leaves its folder",
  withPlayer(
    inWindow({ prepare: (home) => cpSync(`${ROOT}tests/fixtures/saves/v1`, home, { recursive: true }) }),
    async (player) => {
      await pressAll(player, ["Replays", "Light Cycles"]);
      await player.until(({ screen }) => screen.steps, "the viewer");
      await pressAll(player, ["Delete", "Delete it"]);
      await until(() => readdirSync(join(player.home, "games")).length === 3, "the file gone");
    },
  ),
);
