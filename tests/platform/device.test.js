import assert from "node:assert/strict";
import { test } from "node:test";

import { Device } from "../../src/platform/web/page/device.js";
import { watchGamepads } from "../../src/platform/web/page/input/gamepads.js";

const INSTALL = 1;
const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0";
const FIREFOX_ANDROID = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";

/** Sets the globals of a browser's window. */
function pretend({ displayMode = "browser", window = {}, ...navigator }) {
  Object.defineProperty(globalThis, "navigator", {
    value: { userAgent: "", ...navigator },
    configurable: true,
  });
  Object.assign(globalThis, {
    self: window,
    top: window,
    isSecureContext: true,
    document: {},
    addEventListener() {},
    matchMedia: (query) => ({ matches: query === `(display-mode: ${displayMode})` }),
  });
}

test("installing is offered only where it can work", () => {
  const chromium = { window: { onbeforeinstallprompt: null } };
  for (const [name, browser, offered] of [
    ["Chromium", chromium, true],
    ["Chromium, installed", { ...chromium, displayMode: "standalone" }, false],
    ["Safari", { standalone: false }, true],
    ["iOS, installed", { standalone: true, displayMode: "fullscreen" }, false],
    ["Firefox", { userAgent: FIREFOX }, false],
    ["Firefox for Android", { userAgent: FIREFOX_ANDROID }, true],
  ]) {
    pretend(browser);
    assert.equal(new Device().offers(INSTALL), offered, name);
  }
});

test("lasting storage is asked for, but not where that raises a prompt", (context) => {
  for (const [userAgent, calls] of [
    ["Safari", 1],
    [FIREFOX, 0],
    [FIREFOX_ANDROID, 0],
  ]) {
    const persist = context.mock.fn(async () => true);
    pretend({ userAgent, storage: { persist } });
    new Device().keepStorage();
    assert.equal(persist.mock.callCount(), calls, userAgent);
  }
});

test("a gamepad's buttons go by their letters, as in the window", (context) => {
  const [A, B, X, Y, LB] = [1, 2, 4, 8, 16];
  context.mock.method(globalThis, "setInterval", (poll) => poll());
  /** The meanings of the bottom, right, left and top buttons, and of the left shoulder. */
  const meanings = (id) =>
    [0, 1, 2, 3, 4].map((down) => {
      const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: place === down }));
      pretend({ getGamepads: () => [{ id, index: 0, mapping: "standard", buttons, axes: [] }] });
      const gamepad = context.mock.fn();
      watchGamepads({ gamepad }, () => {});
      return gamepad.mock.calls[0].arguments[2];
    });
  assert.deepEqual(meanings("Xbox (STANDARD GAMEPAD Vendor: 045e Product: 057e)"), [A, B, X, Y, LB]);
  assert.deepEqual(meanings("Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)"), [
    B,
    A,
    Y,
    X,
    LB,
  ]);
  assert.deepEqual(meanings("057e-2009-Pro Controller"), [B, A, Y, X, LB]);
});
