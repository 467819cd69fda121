import assert from "node:assert/strict";
import { test } from "node:test";

import { Layout } from "../../src/platform/web/page/input/layout.js";

/** What the keys in the places of W, A and Z are taken to type, after these presses. */
function named(locale, ...presses) {
  const names = {};
  const layout = new Layout(locale, (code, typed) => (names[code] = typed));
  for (const [code, key] of presses) layout.learn(code, key);
  return [names.KeyW, names.KeyA, names.KeyZ].join();
}

test("before any press, the layout is the usual one of the browser's locale", () => {
  for (const locale of ["en-US", "fr-CA", "uk"]) assert.equal(named(locale), "w,a,z");
  for (const locale of ["fr", "fr-FR", "nl-BE"]) assert.equal(named(locale), "z,q,w");
  for (const locale of ["de", "de-AT", "fr-CH"]) assert.equal(named(locale), "w,a,y");
});

test("one telling press gives the rest of a common layout", () => {
  assert.equal(named("en", ["KeyW", "z"]), "z,q,w");
  assert.equal(named("en", ["KeyY", "z"]), "w,a,y");
  assert.equal(named("fr", ["KeyA", "a"]), "w,a,z");
});

test("a change of layout is followed, and another script changes nothing", () => {
  assert.equal(named("en", ["KeyZ", "z"], ["KeyW", "w"], ["KeyW", "z"]), "z,q,w");
  assert.equal(named("en", ["KeyW", "z"], ["KeyW", "ц"]), "z,q,w");
});

test("in a rare layout only the keys that were seen are named", () => {
  assert.equal(named("fr", ["KeyW", ","]), ",,,");
});
