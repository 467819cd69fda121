import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { runClew } from "./drivers/command.js";
import { chooseCave, Pilot, ROUND_THE_ISLAND, TO_THE_FAR_TUNNEL, TO_THE_GROTTO } from "./drivers/pilot.js";
import { ROOT, until } from "./drivers/player.js";
import { inWindow, SETUPS, withPlayer } from "./drivers/setups.js";

for (const [name, open] of Object.entries(SETUPS)) {
  test(
    `a dive in ${name} goes round an island and home, survives a restart, and ends`,
    withPlayer(open, async (player) => {
      const pilot = new Pilot(player);
      await player.press("Crab Dive");
      await chooseCave(player, "Shallows");
      const beyond = await pilot.swim(ROUND_THE_ISLAND);
      const straight = Math.hypot(beyond.x - 2000, beyond.y - 100);
      assert.ok(beyond.corners > 0 && beyond.hose > straight + 200, "the hose wraps the island");
      assert.equal((await pilot.hook()).carried, 1);
      const home = await pilot.reel();
      assert.deepEqual([home.x, home.y, home.shells], [2000, 100, 1]);

      await pilot.swim(TO_THE_GROTTO);
      await pilot.hook();
      await player.restartIn("Crab Dive");
      assert.equal((await player.facts()).carried, 1);
      await pilot.reel();

      await pilot.swim(TO_THE_FAR_TUNNEL);
      await pilot.hook();
      assert.equal((await pilot.reel()).over, 1);
      await player.advance(2000);
      assert.match((await player.press("On to: Pillars")).status, /The porch/);
    }),
  );
}

test(
  "a mouse alone swims, aims the hook and reels",
  withPlayer(SETUPS["Chromium with keys"], async (player) => {
    const { mouse } = player.page;
    await player.press("Crab Dive");
    await chooseCave(player, "Shallows");
    await mouse.move(900, 560);
    await player.deliver(1, () => mouse.down());
    const swum = (await player.advance(1200)).screen;
    assert.ok(swum.x > 2150 && swum.y > 250);
    await player.deliver(1, () => mouse.up());
    await player.advance(1500);
    await player.drag([[1270, 360]]);
    assert.ok((await player.advance(700)).screen.x > swum.x + 300, "the hook pulls toward the wall");
    await player.deliver(1, () => mouse.down({ button: "right" }));
    assert.equal((await player.advance(4000)).screen.hose, 0);
  }),
);

const STARTER = `${ROOT}docs/starter-cave.tmj`;
const clew = (args, input) => runClew(args, { input });
const shows = (player, pattern) =>
  until(async () => pattern.test((await player.advance(200)).status), pattern);

test(
  "a cave named on the command line is played in the window, and its anemones open its gate",
  withPlayer(inWindow({ args: ["dive", STARTER] }), async (player) => {
    await shows(player, /Crab Dive: starter-cave/);
    const round = [
      [12, 7],
      [8.6, 10],
      [9.5, 13.5],
      [16, 14],
      [21, 13],
      [23, 16],
    ];
    assert.equal((await new Pilot(player).swim(round)).gates_open, 1);
  }),
);

test(
  "the page plays a cave that is picked or dropped, and names the fault of one that it cannot read",
  withPlayer(SETUPS["Chromium with touch"], async (player) => {
    const drop = (name, text) =>
      player.page.evaluate(
        ([fileName, bytes]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([bytes], fileName));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        },
        [name, text],
      );
    await drop("cut.tmj", readFileSync(STARTER, "utf8").slice(0, 500));
    await shows(player, /"cut.tmj": it is cut short/);
    assert.equal((await player.press("OK")).route, "");

    await drop("<b>deep.tmj", clew(["dive", "generate", "--seed", "3"]).stdout);
    await shows(player, /Crab Dive: <b>deep\./);
    assert.equal(await player.page.locator("#status b").count(), 0);

    for (const label of ["Pause", "Chart", "Your own cave", "Open a cave"]) await player.press(label);
    await player.pick(STARTER, () => player.press("Choose a file"));
    await shows(player, /Crab Dive: starter-cave/);
  }),
);

test(
  "the page's Abyss has the cave that the command prints for its seed",
  withPlayer(SETUPS["Chromium with keys"], async (player) => {
    for (const label of ["Crab Dive", "Pause", "Chart", "The Abyss"]) await player.press(label);
    const { options } = JSON.parse((await player.ask({ record: "dive" })).record);
    const map = JSON.parse(
      clew(["dive", "generate", "--edition", "warren", "--seed", options.descent]).stdout,
    );
    const { x, y } = map.layers[0].objects.find((object) => object.type === "shell");
    const [hose, , par] = map.properties.map(({ value }) => value * 4096);
    assert.ok(options.cave.startsWith(`hose ${hose}\npar ${par}\n`));
    assert.ok(options.cave.includes(`\nshell ${x * 128} ${y * 128}\n`));
  }),
);

test("check exits with 0 for a good cave, 1 for a faulty one and 2 for one that cannot be read", () => {
  const map = readFileSync(STARTER, "utf8");
  const good = clew(["dive", "check", "-", "--json"], map);
  assert.equal(good.status, 0);
  assert.equal(JSON.parse(good.stdout).auto_diver_finishes, true);

  const short = map.replace('"value":40', '"value":20');
  const faulty = clew(["dive", "check", "-"], short);
  assert.equal(faulty.status, 1);
  assert.match(faulty.stdout, /object 8 "Treasure" at 704, 874: /);
  assert.ok(
    JSON.parse(clew(["dive", "check", "-", "--json"], short).stdout).problems.some(
      ({ name }) => name === "Treasure",
    ),
  );

  for (const args of [
    ["dive", "check", "-"],
    ["dive", "-"],
  ]) {
    const { status, stderr } = clew(args, map.replace("orthogonal", "hexagonal"));
    assert.equal(status, 2);
    assert.match(stderr, /^clew: standard input: the map must be orthogonal, not "hexagonal"\n$/);
  }
});
