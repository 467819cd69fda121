import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { SITE } from "./drivers/site.js";
import { play2048 } from "./drivers/moves.js";
import { until } from "./drivers/player.js";
import { inPage, PHONE, withPlayer } from "./drivers/setups.js";

const phone = (options) => inPage({ ...PHONE, context: { serviceWorkers: "allow" }, ...options });
const kept = (player) =>
  until(() => player.page.evaluate("navigator.serviceWorker.controller !== null"), "the site be kept");
const releaseOf = (player) =>
  player.page.evaluate("document.querySelector('script').getAttribute('src').split('/')[0]");

/** A copy of the site as another release. */
function nextRelease(name) {
  const site = mkdtempSync(join(tmpdir(), "clew-site-"));
  cpSync(SITE, site, { recursive: true });
  const old = readdirSync(site, { withFileTypes: true }).find((entry) => entry.isDirectory()).name;
  renameSync(join(site, old), join(site, name));
  for (const file of ["index.html", "sw.js"])
    writeFileSync(join(site, file), readFileSync(join(site, file), "utf8").replaceAll(old, name));
  return site;
}

test(
  "after one visit a game starts offline, with the engine and another language",
  withPlayer(phone(), async (player) => {
    await kept(player);
    player.goOffline();
    await player.visit("#2048");
    await play2048(player, 1);
    await player.press("Hint");
    await player.until(({ status }) => /Go \w+.*a simpler one answers/.test(status), "a hint");
    for (const label of ["All games", "Settings", "Русский"]) await player.press(label);
    await player.until(({ status }) => status.startsWith("Настройки"), "Russian");
  }),
);

test(
  "an update leaves an open game whole on its own files, and the next visit has only the new ones",
  withPlayer(phone({ route: "#2048" }), async (player) => {
    await kept(player);
    const old = await releaseOf(player);
    await play2048(player, 1);
    const board = await player.board();
    player.site = nextRelease("0123456789");
    try {
      await player.page.evaluate(
        "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})",
      );
      await until(
        () => player.page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"),
        "the update",
      );
      // The old engines are gone from the host, and have not been loaded yet.
      await player.press("Hint");
      await player.until(({ screen }) => screen.trained, "a hint");
      assert.equal(await releaseOf(player), old);

      await player.visit("#2048");
      assert.deepEqual(await player.board(), board);
      const loaded = await player.page.evaluate(
        "performance.getEntriesByType('resource').map(({ name }) => name).join()",
      );
      assert.ok(loaded.includes("0123456789/clew.wasm") && !loaded.includes(old));
    } finally {
      rmSync(player.site, { recursive: true });
    }
  }),
);

test(
  "the browser finds the page fit to install, and its icons load",
  withPlayer(phone(), async (player) => {
    const { errors, data } = await player.devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    for (const { src, sizes } of JSON.parse(data).icons) {
      const measure = `fetch("${src}").then((r) => r.blob()).then(createImageBitmap).then((b) => b.width + "x" + b.height)`;
      assert.equal(await player.page.evaluate(measure), sizes);
    }
  }),
);

test(
  "the arcade keeps clear of a notch, and taps still land where they should",
  withPlayer(phone({ size: [740, 360] }), async (player) => {
    await player.devtools.send("Emulation.setSafeAreaInsetsOverride", {
      insets: { left: 60, right: 40, bottom: 20 },
    });
    await until(
      async () => (await player.page.locator("#screen").boundingBox()).width === 640,
      "the canvas shrink",
    );
    await player.until(
      ({ nodes }) => nodes.every(({ rect }) => rect[0] + rect[2] <= 640 && rect[1] + rect[3] <= 340),
      "the layout",
    );
    const [x, y] = await player.centreOf("Settings");
    assert.match((await player.drag([[x + 60, y]])).status, /^Settings/);
  }),
);
