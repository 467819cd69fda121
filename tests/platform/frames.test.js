import assert from "node:assert/strict";
import { test } from "node:test";

import { FrameLoop } from "../../src/platform/web/page/frames.js";

/** Frames as WebKit gives them: each runs with the user gesture, if any, during which it was asked for. */
function webKit() {
  const pending = new Map();
  let lastId = 0;
  const browser = {
    inGesture: false,
    during(inGesture, act) {
      browser.inGesture = inGesture;
      act();
      browser.inGesture = false;
    },
    showFrame() {
      const due = [...pending.values()];
      pending.clear();
      for (const { callback, inGesture } of due) browser.during(inGesture, () => callback(0));
    },
  };
  globalThis.requestAnimationFrame = (callback) => {
    pending.set(++lastId, { callback, inGesture: browser.inGesture });
    return lastId;
  };
  globalThis.cancelAnimationFrame = (id) => pending.delete(id);
  return browser;
}

test("a click's frame keeps its gesture, whatever asks for a frame before or after", () => {
  const browser = webKit();
  const gestures = [];
  const frames = new FrameLoop(() => (gestures.push(browser.inGesture), -1));
  frames.request();
  browser.during(true, () => frames.requestForGesture());
  frames.request();
  browser.showFrame();
  browser.showFrame();
  assert.deepEqual(gestures, [true]);
});

test("frames go on for as long as the program asks for them", () => {
  const browser = webKit();
  const waits = [0, 0, -1, -1];
  new FrameLoop(() => waits.shift()).request();
  for (let i = 0; i < 5; i++) browser.showFrame();
  assert.deepEqual(waits, [-1]);
});
