import assert from "node:assert/strict";
import { test } from "node:test";

import { watchGamepads } from "../../src/platform/web/page/input/gamepads.js";

test("a page that is left alone mostly stops listening for gamepads, and still finds one", (t) => {
  const listened = new Set();
  const pads = [];
  let now = 0;
  Object.assign(globalThis, {
    addEventListener: (type) => listened.add(type),
    removeEventListener: (type) => listened.delete(type),
    document: { hidden: false },
  });
  Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => pads } });
  t.mock.method(performance, "now", () => now);
  t.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  /** The share of that time for which the page listens. */
  function pass(seconds) {
    let listening = 0;
    for (let tick = 0; tick < seconds * 100; tick++) {
      now += 10;
      t.mock.timers.tick(10);
      if (listened.has("gamepadconnected") || listened.has("gamepaddisconnected")) listening++;
    }
    return listening / seconds / 100;
  }

  const gamepad = t.mock.fn();
  watchGamepads({ gamepad }, () => {});
  assert.equal(pass(29), 1);
  pass(2);
  assert.ok(pass(10) < 0.3);
  pads.push({ index: 0, id: "a pad", mapping: "standard", buttons: [{ pressed: true }], axes: [] });
  pass(1);
  assert.deepEqual(gamepad.mock.calls.at(-1).arguments, [0, true, 1, 0, 0]);
  assert.equal(pass(10), 1);
});
