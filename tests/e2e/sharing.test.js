import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PLAIN_HOST } from "./drivers/browser.js";
import { play2048, pressOrMenu } from "./drivers/moves.js";
import { CLEW, ROOT, until } from "./drivers/player.js";
import { inPage, inWindow, PHONE, storedLink, withPlayer } from "./drivers/setups.js";

const reviewOf = (given) => JSON.parse(execFileSync(CLEW, ["review", given, "--json"], { maxBuffer: 1e8 }));
const withBoth = (desktop, browser, body) =>
  withPlayer(inWindow(desktop), (window) =>
    withPlayer(inPage({ seed: 50, ...browser }), (page) => body(window, page))(),
  );
const savedBy = (window, extension) =>
  until(() => readdirSync(window.home).find((name) => name.endsWith(extension)), "the file").then((name) =>
    join(window.home, name),
  );

/** Plays a small game of 2048 out, and opens its review. */
async function finishAndReview(player) {
  await player.press("2048");
  await pressOrMenu(player, "3 × 3");
  await play2048(player, 500);
  await player.advance(1000);
  await player.press("Review");
  const { steps, score } = (await player.until(({ screen }) => screen.reviewed, "the review")).screen;
  return { steps, score };
}

async function assertShows(player, game) {
  const { steps, score } = (await player.until(({ screen }) => screen.steps, "the viewer")).screen;
  assert.deepEqual({ steps, score }, game);
}

test(
  "a link and a file go from the desktop to the browser",
  withBoth({}, {}, async (window, page) => {
    const game = await finishAndReview(window);
    await window.press("Share");
    const link = await window.clipboard();
    await page.visit(link.slice(link.indexOf("#")));
    await assertShows(page, game);
    await page.press("Try to beat it");
    assert.match(page.page.url(), /#2048$/);

    await window.press("Save");
    for (const label of ["All games", "Replays", "Open a file or a link"]) await page.press(label);
    await page.pick(await savedBy(window, ".clew"), () => page.press("Choose a file"));
    await assertShows(page, game);
  }),
);

test(
  "a link that is copied by hand on plain http, and a file, go from the browser to the desktop",
  withBoth({}, { host: PLAIN_HOST, ...PHONE }, async (window, page) => {
    const game = await finishAndReview(page);
    writeFileSync(join(window.home, "sent.clew"), await page.download(() => page.press("Save")));
    for (const label of ["Replays", "Open a file or a link", "Choose a file", "sent.clew"])
      await window.press(label);
    await assertShows(window, game);

    await page.press("Share");
    const link = await page.page.locator("dialog[open] textarea").inputValue();
    assert.match(link, /^http:\/\/clew.test:\d+\/some\/where\/#game=[\w-]+$/);
    for (const given of [link, join(window.home, "sent.clew")]) {
      window.args = [given];
      await window.restart();
      await assertShows(window, game);
    }
  }),
);

test(
  "the clipboard carries a link out of the page, and a link or a board into it",
  withPlayer(
    inPage({
      route: storedLink("arena"),
      context: { permissions: ["clipboard-read", "clipboard-write"] },
    }),
    async (player) => {
      for (const label of ["Watch", "Share"]) await player.press(label);
      await player.until(({ status }) => status.includes("Copied"), "the notice");
      await player.press("Back");
      await until(() => !player.page.url().includes("#"), "the address of the home screen");
      await player.page.keyboard.press("Control+V");
      await player.until(({ status }) => status.includes("A shared game"), "the invitation");

      await player.page.evaluate(
        "navigator.clipboard.writeText('| 2 | 4 | 8 |\\n| - | 16 | . |\\n| 0 | 0 | 32 |')",
      );
      await player.page.keyboard.press("Control+V");
      await player.until(({ route }) => route === "2048", "the board");
      assert.deepEqual(await player.board(), [2, 4, 8, 0, 16, 0, 0, 0, 32]);
    },
  ),
);

test(
  "an export goes to the browser and back, and doubles nothing",
  withBoth(
    { prepare: (home) => cpSync(`${ROOT}tests/fixtures/saves/v1`, home, { recursive: true }) },
    {},
    async (window, page) => {
      await finishAndReview(page);
      for (const label of ["Back", "All games", "Settings", "Your data"]) await page.press(label);
      for (const label of ["Settings", "Your data", "Export everything"]) await window.press(label);
      await page.pick(await savedBy(window, ".clewdata"), () => page.press("Import a file"));
      await page.until(({ status }) => status.includes("Games added: 6. Already here: 0."), "the import");
      await until(async () => {
        await page.restart();
        return (await page.press("Replays")).dialog.games === 5;
      }, "the games be stored");

      for (const label of ["Close", "Settings", "Your data"]) await page.press(label);
      writeFileSync(
        join(window.home, "back.clewdata"),
        await page.download(() => page.press("Export everything")),
      );
      await window.press("Import a file");
      await window.press("back.clewdata");
      await window.until(({ status }) => status.includes("Games added: 1. Already here: 6."), "the import");
    },
  ),
);

test(
  "the browser's review of each game is the command line's",
  withPlayer(inPage(), async (player) => {
    for (const name of ["arena", "drill", "2048", "daily-cave"]) {
      const { moments, verdict, turning_point } = reviewOf(`clew:${storedLink(name)}`);
      await player.visit(storedLink(name));
      for (const label of ["Close", "Review this game"]) await player.press(label);
      const { screen } = await player.until(({ screen }) => screen.reviewed, "the review");
      assert.equal(screen.step, turning_point, name);
      for (let i = 0; i <= moments.length; i++) await player.press("Previous moment");
      const said = [(await player.look()).status];
      for (let i = 0; i <= moments.length; i++) said.push((await player.press("Next moment")).status);
      for (const { words } of moments.filter(({ better }) => better.length > 0))
        assert.ok(said.join().includes(words), words);
      assert.ok(said.join().includes(verdict), verdict);
    }
  }),
);

test("clew review speaks in words, and refuses a cut record with its name", () => {
  const file = `${ROOT}tests/fixtures/records/v1/cycles.clew`;
  assert.match(
    execFileSync(CLEW, ["review", file], { encoding: "utf8" }),
    /step \d+: Round 1: \w+'s deciding turn/,
  );
  const cut = { input: readFileSync(file).subarray(0, 200), stdio: "pipe" };
  assert.throws(() => execFileSync(CLEW, ["review", "-"], cut), {
    status: 2,
    message: /standard input: it is cut short/,
  });
});
