import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { Player } from "./player.js";
import { BASE, serve, SITE } from "./site.js";

/** A name that is not localhost makes the origin insecure, as it is for a phone that opens `make serve`. */
export const PLAIN_HOST = "clew.test";

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ];
  const hosts = `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({ executablePath, args: [...quiet, "--disable-gpu", "--no-proxy-server", hosts] });
}

/** The static site in headless Chromium, with keys and a mouse or with touch. */
export class BrowserPlayer extends Player {
  /** Uncaught errors, and requests to any other origin. */
  faults = [];
  requested = new Set();
  /** The page's folder, which may be on another server than the driver's own. */
  address;
  /** The folder that is served, which a test may change as a release would. */
  site;
  /** A host that gives no page for a folder, as itch.io does, and has not heard of WebAssembly. */
  bareHost;
  /** Files to serve gzipped, as hosts do, by name. */
  zipped;
  /** The server waits for this before it gives a file. */
  gate;

  static async open({
    size = [1280, 720],
    touch = false,
    density = 1,
    seed = 1,
    host = "127.0.0.1",
    route = "",
    script,
    context = {},
    site = SITE,
    bareHost = false,
    address,
  } = {}) {
    const player = Object.assign(new BrowserPlayer(), { size, touch, seed, site, bareHost });
    player.server = await serve(player);
    player.address = address ?? `http://${host}:${player.server.address().port}${BASE}`;
    player.origin = new URL(player.address).origin;
    player.browser = await launch();
    player.context = await player.browser.newContext({
      viewport: { width: size[0], height: size[1] },
      deviceScaleFactor: density,
      hasTouch: touch,
      isMobile: touch,
      serviceWorkers: "block",
      ...context,
    });
    if (script) await player.context.addInitScript(script);
    await player.openTab(route).catch(async (fault) => {
      await player.close().catch(() => {});
      throw fault;
    });
    return player;
  }

  /** A player in another tab of the same browser. */
  async secondTab() {
    const other = Object.assign(new BrowserPlayer(), this, { seed: this.seed + 100 });
    await other.openTab("");
    return other;
  }

  async openTab(route) {
    this.page = await this.context.newPage();
    this.page.on("pageerror", (error) => this.faults.push(error.stack));
    this.page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(this.origin))
        this.faults.push(request.url());
    });
    this.devtools = await this.context.newCDPSession(this.page);
    await this.visit(route);
  }

  /** Loads the page afresh. */
  async visit(route) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.address}${this.bareHost ? "index.html" : ""}?probe${route}`);
    await this.ready();
  }

  /** Does what leads to the system's file picker, and picks a file there. */
  async pick(path, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(path);
  }

  /** Does what saves a file, and gives its bytes. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return readFile(await download.path());
  }

  async ready() {
    await this.page.waitForFunction("window.clewProbe || document.querySelector('#failure:not([hidden])')");
    assert.deepEqual(this.faults, []);
    await this.begin();
  }

  async ask(request) {
    return JSON.parse(
      await this.page.evaluate((text) => globalThis.clewProbe(text), JSON.stringify(request)),
    );
  }

  /** All are sent before any is answered. */
  sendKeys(codes) {
    const events = codes.flatMap((code) => ["rawKeyDown", "keyUp"].map((type) => ({ type, code })));
    return Promise.all(events.map((event) => this.devtools.send("Input.dispatchKeyEvent", event)));
  }

  sendKey(code, down) {
    return this.page.keyboard[down ? "down" : "up"](code);
  }

  async sendPointer(phase, [x, y]) {
    if (this.touch) {
      const type = { down: "touchStart", move: "touchMove", up: "touchEnd" }[phase];
      return this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: phase === "up" ? [] : [{ x, y }],
      });
    }
    await this.page.mouse.move(x, y);
    if (phase !== "move") await this.page.mouse[phase]();
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  async restart() {
    await this.page.reload();
    await this.ready();
  }

  goOffline() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async close() {
    await this.browser.close();
    this.goOffline();
    assert.deepEqual(this.faults, []);
  }
}
