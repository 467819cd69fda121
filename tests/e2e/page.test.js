import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { PLAIN_HOST } from "./drivers/browser.js";
import { Phase, play2048, pressOrMenu } from "./drivers/moves.js";
import { until } from "./drivers/player.js";
import { inPage, PHONE, withPlayer } from "./drivers/setups.js";

const storedKeys = (player) => player.page.evaluate("Object.keys(localStorage).sort()");

const COUNT_SOUNDS = `
  window.sounds = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };`;

async function finishSmallGame(player) {
  await pressOrMenu(player, "3 × 3");
  await play2048(player, 500);
  return (await player.advance(1000)).screen.score;
}

test(
  "on a plain-http origin a phone plays, hears sound, and keeps its games",
  withPlayer(inPage({ host: PLAIN_HOST, ...PHONE, route: "#2048", script: COUNT_SOUNDS }), async (player) => {
    assert.equal(await player.page.evaluate("isSecureContext"), false);
    const score = await finishSmallGame(player);
    assert.ok((await player.page.evaluate("sounds")) > 10);
    assert.deepEqual(await player.page.evaluate("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1]);
    await player.press("Play again");
    await player.restart();
    assert.equal((await player.facts()).best, score);
    assert.ok((await storedKeys(player)).every((key) => key.startsWith("clew")));
  }),
);

test(
  "Back pauses a race and keeps the round, and Forward counts down to it",
  withPlayer(inPage(), async (player) => {
    await player.press("Light Cycles");
    assert.match(player.page.url(), /#cycles$/);
    await player.confirm();
    const { ticks } = (await player.advance(1400)).screen;
    await player.page.goBack();
    assert.equal((await player.advance(5000)).route, "");
    await player.page.goForward();
    const { screen } = await player.advance(1000);
    assert.deepEqual([screen.ticks, screen.phase, screen.countdown], [ticks, Phase.racing, 1]);
    assert.ok((await player.advance(800)).screen.ticks > ticks);
  }),
);

test(
  "an address whose path starts with two slashes still leads into a game",
  withPlayer(inPage(), async (player) => {
    await player.page.evaluate("history.replaceState(null, '', `${location.origin}/${location.pathname}`)");
    await player.press("2048");
    assert.ok(player.page.url().startsWith(`${player.origin}//`) && player.page.url().endsWith("#2048"));
  }),
);

test(
  "a screen reader gets the screen, the focus, the score and the board",
  withPlayer(inPage(), async (player) => {
    const status = () => player.page.textContent("#status");
    await player.keys("ArrowRight");
    assert.equal(await status(), "Clew. Choose a game.\n2048");
    await player.keys("Enter");
    await play2048(player, 2);
    assert.match(await status(), new RegExp(`Score ${(await player.facts()).score}\\.`));
    assert.deepEqual(
      (await player.page.locator("#board td").allTextContents()).map(Number),
      await player.board(),
    );
    assert.equal(await player.page.locator("#board tr").count(), 4);
  }),
);

test(
  "two tabs keep both their results",
  withPlayer(inPage({ route: "#2048" }), async (first) => {
    const second = await first.secondTab();
    await second.press("2048");
    const scores = [await finishSmallGame(second)];
    await first.page.bringToFront();
    await pressOrMenu(first, "3 × 3");
    await first.until(({ screen }) => screen.over, "the other tab's game");
    await first.advance(1000);
    await first.press("Play again");
    scores.push(await finishSmallGame(first));
    assert.notEqual(scores[0], scores[1]);
    await first.restart();
    const labels = (await pressOrMenu(first, "Records")).nodes.map((node) => node.label);
    for (const score of scores) assert.equal(labels.filter((label) => label === String(score)).length, 1);
  }),
);

test(
  "a damaged save in the browser is set aside, and the last good one loads",
  withPlayer(inPage({ route: "#2048" }), async (player) => {
    await play2048(player, 2);
    const { moves } = await player.facts();
    const newest = (await storedKeys(player)).findLast((key) => key.includes("playing/"));
    await player.page.evaluate(`localStorage.setItem("${newest}", "{ cut")`);
    await player.restart();
    assert.match((await player.look()).status, /damaged save has been set aside/);
    assert.equal((await player.press("OK")).screen.moves, moves - 1);
    const aside = (await storedKeys(player)).find((key) => key.startsWith("clew/damaged/"));
    assert.equal(await player.page.evaluate(`localStorage.getItem("${aside}")`), "{ cut");
  }),
);

/** Both stores refuse all that is written, as a full disk makes them. */
const FILL_STORAGE = `
  for (const [type, name] of [[Storage, "setItem"], [IDBObjectStore, "put"]]) {
    const write = type.prototype[name];
    type.prototype[name] = function (...args) {
      if (window.full) throw new DOMException("full", "QuotaExceededError");
      return write.apply(this, args);
    };
  }`;

const storedGames = (player) =>
  player.page.evaluate(`new Promise((resolve) => {
    indexedDB.open("clew").onsuccess = ({ target }) =>
      (target.result.transaction("items").objectStore("items").count().onsuccess = (event) => resolve(event.target.result));
  })`);

test(
  "a game that ends while storage is full gives a warning, and is stored once there is room",
  withPlayer(inPage({ route: "#2048", script: FILL_STORAGE }), async (player) => {
    await player.page.evaluate("window.full = true");
    await play2048(player, 1);
    await player.until(
      ({ status }) => /cannot save \(the browser's storage is full/.test(status),
      "the warning",
    );
    await player.advance(10_000);
    const score = await finishSmallGame(player);
    await player.press("Play again");
    assert.equal(await storedGames(player), 0);
    await player.page.evaluate("window.full = false");
    await play2048(player, 1);
    await until(async () => (await storedGames(player)) === 1, "the game stored");
    await player.restart();
    assert.equal((await player.facts()).best, score);
  }),
);

const NOTE_CONNECTIONS = `
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) { window.connection ??= this; return begin.apply(this, args); };`;

test(
  "games are still stored after the browser has closed the database",
  withPlayer(inPage({ route: "#2048", script: NOTE_CONNECTIONS }), async (player) => {
    await player.page.evaluate("connection.close()");
    await finishSmallGame(player);
    await until(async () => (await storedGames(player)) === 1, "the game stored");
  }),
);

const BLOCK_STORAGE = `
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
  }`;

test(
  "blocked storage gives a warning, and play goes on",
  withPlayer(inPage({ route: "#2048", script: BLOCK_STORAGE }), async (player) => {
    await play2048(player, 1);
    await player.until(({ status }) => /cannot save \(the browser blocks/.test(status), "the warning");
    assert.ok((await player.facts()).moves > 0);
  }),
);

test(
  "the page plays in the system's font when its own fails to load",
  withPlayer(inPage(), async (player) => {
    await player.page.route("**/*.woff2", (route) => route.abort());
    await player.visit("#2048");
    await play2048(player, 1);
    assert.ok((await player.facts()).moves > 0);
  }),
);

test(
  "the page starts without a font that lags, and measures its text again when it comes",
  withPlayer(inPage(), async (player) => {
    const places = async () => (await player.advance(0)).nodes.map((node) => node.rect);
    const usual = await places();
    const held = [];
    await player.page.route("**/*.woff2", (route) => held.push(route));
    await player.page.reload({ waitUntil: "commit" });
    await player.ready();
    assert.notDeepEqual(await places(), usual);
    for (const route of held) await route.continue();
    await until(async () => isDeepStrictEqual(await places(), usual), "the usual layout");
  }),
);

/** Notes whether a picker is opened in a frame that a click asked for, which is all that WebKit allows. */
const NOTE_GESTURES = `
  let inGesture = false;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const forwarded = inGesture || window.event?.type === "mouseup";
    return request((now) => { inGesture = forwarded; callback(now); inGesture = false; });
  };
  HTMLInputElement.prototype.click = () => (window.pickedInGesture = inGesture);`;

test(
  "a mouse move just after a click leaves the click its gesture",
  withPlayer(inPage({ script: NOTE_GESTURES }), async (player) => {
    for (const label of ["Settings", "Your data"]) await player.press(label);
    const [clientX, clientY] = await player.centreOf("Import a file");
    await player.page.locator("#screen").evaluate(
      (screen, init) => {
        for (const type of ["mousemove", "mousedown", "mouseup", "mousemove"])
          screen.dispatchEvent(new globalThis.MouseEvent(type, init));
      },
      { clientX, clientY, bubbles: true },
    );
    await player.page.waitForFunction("'pickedInGesture' in window");
    assert.equal(await player.page.evaluate("pickedInGesture"), true);
  }),
);
