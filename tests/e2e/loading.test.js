// What the page needs before the first move, and how it behaves while the rest is on its way. These tests see
// the page as a screen reader does, since the probe is in the part that comes last.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";

import { BrowserPlayer } from "./drivers/browser.js";
import { until } from "./drivers/player.js";
import { BASE, SITE } from "./drivers/site.js";

/** For each address: its own part, its budget in gzipped KB, keys that play, and what a screen reader then hears. */
const STARTS = {
  "": ["clew", 300, ["ArrowRight"], /Choose a game\.\s+2048/],
  "#2048": ["2048", 300, ["ArrowLeft", "ArrowDown"], /Move [1-9]/],
  "#cycles": ["cycles", 300, ["Space"], /Get ready/],
  "#dive": ["dive", 350, ["ArrowDown", "Escape"], /Paused/],
};

let player;
before(async () => (player = await BrowserPlayer.open()));
after(() => player.close());

/** A first visit, on which the server holds back each part but these until `release` is called. */
async function visitWithOnly(parts, route, body) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  player.gate = (name) =>
    name.endsWith(".wasm") && !parts.some((part) => name.endsWith(`/${part}.wasm`)) && released;
  player.requested.clear();
  const context = await player.browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  page.on("pageerror", (error) => player.faults.push(error.stack));
  const hears = (pattern) => until(async () => pattern.test(await page.textContent("#status")), pattern);
  try {
    await page.goto(`${player.origin}${BASE}${route}`, { waitUntil: "commit" });
    await body({ page, hears, release });
    assert.deepEqual(player.faults.splice(0), []);
  } finally {
    release();
    await context.close();
  }
}

const started = (page) => page.waitForSelector("#loading", { state: "detached" });

/** Presses the widget that a screen reader finds by this name. */
const press = (page, name) => page.getByRole("button", { name }).first().dispatchEvent("click");

/** Presses widgets and keys in a fixed, scattered order, with a frame after each. */
const MONKEY = `(async () => {
  const keys = ["ArrowUp", "ArrowLeft", "Space", "ArrowDown", "KeyR", "ArrowRight", "Escape", "KeyN", "KeyZ", "KeyH"];
  for (let act = 0, random = 1; act < 120; act++) {
    const roll = (random = (random * 48271) % 2147483647) >> 8;
    const buttons = [...document.querySelectorAll("#widgets button")].filter((button) => !/All games|file|Paste/.test(button.textContent + button.ariaLabel));
    if (act % 2) buttons[roll % buttons.length]?.click();
    else for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: keys[roll % keys.length] }));
    await new Promise(requestAnimationFrame);
  }
})()`;

for (const [route, [part, budget, keys, heard]] of Object.entries(STARTS)) {
  test(`"${route}" is played after at most ${budget} KB, and no press reaches code that has not come`, (t) =>
    visitWithOnly(["clew", part], route, async ({ page, hears }) => {
      await started(page);
      for (const key of keys) await page.keyboard.press(key, { delay: 50 });
      await hears(heard);
      const sizes = [...player.requested].map((name) => gzipSync(readFileSync(join(SITE, name))).length);
      const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
      t.diagnostic(`${kilobytes.toFixed(0)} KB`);
      assert.ok(kilobytes <= budget, `${kilobytes} KB in ${[...player.requested]}`);
      await page.evaluate(MONKEY);
    }));
}

test("a picture of the game is on screen before the program has come", () =>
  visitWithOnly([], "#cycles", async ({ page, release }) => {
    await page.getByText("Light Cycles").waitFor();
    assert.deepEqual(await Promise.all(["cycles", "dive"].map((game) => page.isVisible(`g.for-${game}`))), [
      true,
      false,
    ]);
    release();
    await started(page);
  }));

test("a game that is chosen before its code has come opens when it does", () =>
  visitWithOnly(["clew"], "", async ({ page, hears, release }) => {
    await press(page, "Crab Dive");
    await hears(/^Loading/);
    release();
    await hears(/^Crab Dive: First dip/);
    await page.goBack();
    await hears(/^Clew/);
  }));

test("a part that fails to load is told of, and comes at the next try", () =>
  visitWithOnly(["clew"], "", async ({ page, hears, release }) => {
    await page.route("**/2048.wasm", (request) => request.abort());
    await page.reload();
    await press(page, "2048");
    await hears(/could not be loaded/);
    await page.unroute("**/2048.wasm");
    release();
    await press(page, "Try again");
    await hears(/Largest tile/);
  }));
