import assert from "node:assert/strict";
import { test } from "node:test";

import { breaches } from "../../scripts/layers.js";

const passes = (file, header) => breaches(file, `#include ${header}\n`).length === 0;

test("the layer check lets through what the table allows", () => {
  assert.ok(passes("games/dive/screen/a.cpp", '"games/dive/caves/b.hpp"'));
  assert.ok(passes("games/dive/rules/a.cpp", "<clew/rope.hpp>"));
  assert.ok(passes("games/list/games.cpp", '"games/2048/screen/view.hpp"'));
  assert.ok(passes("cli/main.cpp", '"games/2048/commands/commands.hpp"'));
  assert.ok(passes("platform/desktop/a.cpp", "<SDL.h>"));
});

test("the layer check refuses the rest", () => {
  assert.ok(!passes("games/dive/screen/a.cpp", '"games/2048/rules/b.hpp"'));
  assert.ok(!passes("games/2048/rules/a.cpp", '"ui/draw/painter.hpp"'));
  assert.ok(!passes("games/2048/rules/a.cpp", "<random>"));
  assert.ok(!passes("games/2048/rules/a.cpp", "<clew/rope.hpp>"));
  assert.ok(!passes("app/a.cpp", '"games/2048/rules/b.hpp"'));
  assert.ok(!passes("ui/a.cpp", "<SDL.h>"));
  assert.ok(!passes("ui/a.cpp", '"record/record.hpp"'));
  assert.ok(!passes("games/dive/play/a.cpp", '"ui/widgets/host.hpp"'));
  assert.ok(!passes("rope/a.cpp", '"core/text.hpp"'));
  assert.ok(!passes("core/a.cpp", '"../ui/draw/painter.hpp"'));
});

test("only a game's setup may name an option", () => {
  for (const line of ['record::textOption(options, "dive")', 'options["dive"] = "abyss";']) {
    assert.equal(breaches("games/dive/rules/setup.cpp", line).length, 0);
    assert.equal(breaches("games/dive/screen/a.cpp", line).length, 1);
  }
});
