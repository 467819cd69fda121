// The rope's archive and its npm package, each installed outside the checkout and put to its use.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";

import { launch } from "../e2e/drivers/browser.js";
import { scratchFolder } from "../e2e/drivers/command.js";
import { ROOT } from "../e2e/drivers/player.js";

const folder = scratchFolder();
const SCENES = `${ROOT}tests/rope/same_bits`;
const SAME_BITS = readFileSync(`${SCENES}/expected.txt`, "utf8");

const env = { ...process.env, PKG_CONFIG_PATH: `${folder}/prefix/lib/pkgconfig` };
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, env, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(folder, name), text);

function packageEnding(ending) {
  const packages = `${ROOT}build/packages`;
  return join(
    packages,
    readdirSync(packages).find((name) => name.endsWith(ending)),
  );
}

describe("the rope's archive", () => {
  const SAMPLES = {
    "tether.cpp": "12.0 m of rope, round 2 corners\nhome at 0, 0\n",
    "leash.cpp": "8.0 m of leash, round 2 corners\n",
    "ninja.cpp": "33 m along after three swings\n",
    "two_players.c": "towed to 1.3, -1.4\n",
    "door_and_crate.cpp":
      "the crate went 4.1 m before the cable held it\nthe door is on the cable: stop it, or cut the cable\n",
    "pulley.cpp": "1.96 m/s after a second, under 24 N\n",
  };

  before(() => {
    mkdirSync(`${folder}/rope`);
    run("tar", "-xzf", packageEnding(".tar.gz"), "-C", "rope", "--strip-components=1");
    const flags = "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -pedantic-errors -Werror";
    run(
      "cmake",
      "-S",
      "rope",
      "-B",
      "library",
      "-G",
      "Ninja",
      "-DCMAKE_BUILD_TYPE=None",
      flags,
      "-DCMAKE_INSTALL_LIBDIR=lib",
    );
    run("cmake", "--build", "library");
    run("cmake", "--install", "library", "--prefix", `${folder}/prefix`);
  });

  test("runs every sample, found by find_package", () => {
    run(
      "cmake",
      "-S",
      "rope/samples",
      "-B",
      "samples",
      "-G",
      "Ninja",
      `-DCMAKE_PREFIX_PATH=${folder}/prefix`,
    );
    run("cmake", "--build", "samples");
    for (const [file, said] of Object.entries(SAMPLES))
      assert.equal(run(`samples/${file.split(".")[0]}`), said);
  });

  for (const [compiler, standard, file] of [
    ["c++", "c++20", "scene.cpp"],
    ["cc", "c99", "scene.c"],
  ]) {
    test(`gives the same bits from ${file}, found by pkg-config`, () => {
      const flags = run("pkg-config", "--static", "--cflags", "--libs", "clew-rope").trim().split(" ");
      run(
        compiler,
        `-std=${standard}`,
        "-Wall",
        "-pedantic-errors",
        "-Werror",
        `${SCENES}/${file}`,
        ...flags,
        "-o",
        "scene",
      );
      assert.equal(run("./scene"), SAME_BITS);
    });
  }

  test("is fetched by FetchContent from a repository that has nothing else of the arcade", () => {
    cpSync(`${folder}/rope`, `${folder}/origin/src/rope`, { recursive: true });
    const git = (...args) =>
      run("git", "-C", "origin", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args);
    git("init", "--quiet", "--initial-branch=main");
    git("add", ".");
    git("commit", "--quiet", "--no-gpg-sign", "-m", "rope");
    mkdirSync(`${folder}/game`);
    write(
      "game/CMakeLists.txt",
      `cmake_minimum_required(VERSION 3.21)
      project(Game CXX)
      include(FetchContent)
      FetchContent_Declare(ClewRope GIT_REPOSITORY file://${folder}/origin GIT_TAG main SOURCE_SUBDIR src/rope)
      FetchContent_MakeAvailable(ClewRope)
      add_executable(tether ../rope/samples/tether.cpp)
      target_link_libraries(tether PRIVATE clew::rope)`,
    );
    run("cmake", "-S", "game", "-B", "game/build", "-G", "Ninja");
    run("cmake", "--build", "game/build");
    assert.equal(run("game/build/tether"), SAMPLES["tether.cpp"]);
  });
});

describe("the rope's npm package", () => {
  let library;
  const at = (x, y) => ({ x, y });

  before(async () => {
    write("package.json", '{"type": "module"}');
    run("npm", "install", "--offline", "--no-audit", "--no-fund", "--silent", packageEnding(".tgz"));
    library = await import(`${folder}/node_modules/clew-rope/index.js`);
  });

  test("gives the same bits in Node", () => {
    cpSync(`${SCENES}/scene.js`, `${folder}/twin.js`);
    assert.equal(run("node", "twin.js"), SAME_BITS);
  });

  test("has types that accept its manual's example, and refuse a wrong call", () => {
    const example = readFileSync(`${folder}/node_modules/clew-rope/README.md`, "utf8").match(
      /```js\n(.*?)```/s,
    )[1];
    write("example.js", example);
    assert.match(run("node", "example.js"), /^\d+ pixels of rope/);
    write("example.ts", `${example}\n// @ts-expect-error\nrope.slide({ x: 1, y: 2 }, "middle");\n`);
    run(
      `${ROOT}node_modules/.bin/tsc`,
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "example.ts",
    );
  });

  test("works in the game's own units", () => {
    const { box, Bundle, Rope, World } = library;
    const world = new World([box(4, -2, 6, -1.5)]);
    const [rope, tight] = [
      new Rope(world, at(0, 0), at(10, 0)),
      new Rope(world, at(0, 3), at(10, 3), { limit: 10 }),
    ];
    const both = new Bundle([rope, tight]);
    assert.equal(both.moveRock(0, at(0, 4.5)), null);
    assert.deepEqual(rope.taut, [at(0, 0), at(4, 3), at(6, 3), at(10, 0)]);
    assert.deepEqual([rope.length, rope.wayHome(), rope.pointAt(6)], [12, 12, at(5, 3)]);
    assert.deepEqual(
      rope.pulls.map((pull) => pull.rock),
      [null, 0, 0, null],
    );
    assert.deepEqual([both.moveRock(0, at(0, 1)), both.stopper], ["limit", tight]);
    assert.deepEqual(rope.world.rings(0), [box(4, 2.5, 6, 3)]);
    assert.deepEqual(rope.world.pose(0), { at: at(0, 4.5), angle: 0 });
    assert.deepEqual(
      [rope.world.cast(at(5, 0), at(5, 9)), world.cast(at(5, 0), at(5, 9))],
      [at(5, 2.5), null],
    );
    assert.ok(rope.world.inside(at(5, 2.75)) && !world.inside(at(5, 2.75)));
    const [copy, loaded] = [rope.copy(), Rope.load(rope.save())];
    rope.follow(at(0, 3), at(Infinity, 3));
    assert.ok(rope.reel(Infinity, "base") && rope.length === 0);
    assert.deepEqual([copy.length, loaded.length], [12, 12]);
  });

  test("refuses bad input by its cause, and goes on working", () => {
    const { box, Rope, RopeError, World } = library;
    const rope = new Rope(new World([box(4, -2, 6, 2)]), at(0, 0));
    const refused = (work, words) =>
      assert.throws(work, (error) => error instanceof RopeError && error.message.includes(words));
    // Were a refusal to leak stack or memory, this many would exhaust it.
    for (let i = 0; i < 20_000; i++) refused(() => rope.moveTo(at(9, 0)), "goes through rock");
    refused(() => rope.slide(at(NaN, 0)), "NaN is not a number");
    refused(() => rope.slide([1, 2]), "expected a point, as {x, y}, and found [1,2]");
    refused(() => new World([{ center: at(0, 0), radius: 3 }]), '"center" is not one of centre');
    refused(() => new Rope(new World(), at(0, 0), at(0, 0), { limt: 5 }), '"limt" is not one of limit');
    refused(
      () => (new Rope(new World(), at(0, 0), at(9, 0)).limit = 5),
      "the limit is 5, and 9 of rope is out",
    );
    refused(() => rope.slide(at(1e9, 0)), "past the coordinate limit");
    refused(() => rope.slide(at(1, 0), "tail"), '"base" or "end"');
    refused(() => rope.moveRock(null, at(1, 0)), "null is not the index");
    refused(() => new World([box(0, 0, 0, 5)]), "polygon 0 is flat");
    refused(() => Rope.load(new Uint8Array(40)), "not a saved rope");
    assert.deepEqual(rope.slide(at(9, 0)), at(4, 0));
    rope.dispose();
    refused(() => rope.length, "disposed of");
  });

  test("runs the Phaser sample in a browser", async () => {
    cpSync(`${ROOT}src/rope/samples/phaser`, folder, { recursive: true });
    symlinkSync(`${ROOT}node_modules/phaser`, `${folder}/node_modules/phaser`);
    const browser = await launch();
    try {
      const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.route("**/*", (route) =>
        route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
      );
      await page.goto("http://localhost/index.html");
      await page.evaluate('import("./scene.js").then(({ game }) => void (window.game = game))');
      await page.waitForFunction("game.scene.scenes[0]?.pen");
      for (const [x, y] of [
        [180, 440],
        [400, 440],
        [380, 200],
      ]) {
        await page.mouse.move(x, y);
        await page.waitForFunction(
          `Math.hypot(game.scene.scenes[0].rope.end.x - ${x}, game.scene.scenes[0].rope.end.y - ${y}) < 2`,
        );
      }
      assert.ok(await page.evaluate("game.scene.scenes[0].rope.pulls.some(({ rock }) => rock === 1)"));
      assert.ok(await page.evaluate("game.scene.scenes[0].rope.world.pose(0).angle !== 0"));
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
    }
  });
});
