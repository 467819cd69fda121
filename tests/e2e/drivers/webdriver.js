import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Player, until } from "./player.js";
import { BASE, serve, SITE } from "./site.js";

/** WebDriver's values for the keys that print nothing. */
const KEYS = {
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
  Enter: "\ue006",
  Escape: "\ue00c",
  Space: " ",
};

const keyAction = (code, down) => ({
  type: down ? "keyDown" : "keyUp",
  value: KEYS[code] ?? code.replace("Key", "").toLowerCase(),
});

/** Notes what the page copies, the picker that it opens, and whether a user's gesture allowed each. */
const WATCH = `
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  const write = Clipboard.prototype.writeText;
  Clipboard.prototype.writeText = function (text) {
    return write.call(this, text).then(() => void (window.copied = text));
  };
  HTMLInputElement.prototype.click = function () {
    if (navigator.userActivation.isActive) window.picker = this;
  };`;

/**
 * The site in a browser that speaks WebDriver. A subclass supplies `launch`, `navigate`, `reload`, `evaluate`,
 * `perform`, `capture` and `quit`, and keeps its browser's process in `process`.
 */
export class WebDriverPlayer extends Player {
  touch = false;
  site = SITE;
  requested = new Set();
  size = [1280, 720];
  seed = 1;

  static async open() {
    const player = new this();
    player.home = mkdtempSync(join(tmpdir(), "clew-"));
    player.server = await serve(player);
    player.origin = `http://127.0.0.1:${player.server.address().port}`;
    try {
      await player.launch();
      await player.visit("");
    } catch (fault) {
      await player.close().catch(() => {});
      throw fault;
    }
    return player;
  }

  /** Loads the page afresh. */
  async visit(route) {
    await this.navigate("about:blank");
    await this.navigate(`${this.origin}${BASE}?probe${route}`);
    await this.ready();
  }

  async restart() {
    await this.assertNoFaults();
    await this.reload();
    await this.ready();
  }

  async ready() {
    await until(() => this.evaluate("Boolean(window.clewProbe)"), "the page start");
    await this.evaluate(`(() => { ${WATCH} })() ?? true`);
    this.size = JSON.parse(await this.evaluate("JSON.stringify([innerWidth, innerHeight])"));
    await this.begin();
  }

  async assertNoFaults() {
    assert.equal(await this.evaluate("faults.join()"), "");
  }

  async ask(request) {
    return JSON.parse(await this.evaluate(`clewProbe(${JSON.stringify(JSON.stringify(request))})`));
  }

  sendKeys(codes) {
    const actions = codes.flatMap((code) => [keyAction(code, true), keyAction(code, false)]);
    return this.perform({ type: "key", id: "keyboard", actions });
  }

  sendKey(code, down) {
    return this.perform({ type: "key", id: "keyboard", actions: [keyAction(code, down)] });
  }

  sendPointer(phase, [x, y]) {
    const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 }];
    if (phase !== "move") actions.push({ type: phase === "down" ? "pointerDown" : "pointerUp", button: 0 });
    return this.perform({ type: "pointer", id: "mouse", actions });
  }

  /** What the browser has let the page copy. */
  copied() {
    return until(() => this.evaluate("window.copied ?? ''"), "a copy");
  }

  /** Answers the picker that the page has opened, as the system's dialog would. */
  async answerPicker(name, text) {
    await until(() => this.evaluate("Boolean(window.picker)"), "the picker");
    await this.evaluate(`(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}));
      picker.files = transfer.files;
      return picker.dispatchEvent(new Event("change"));
    })()`);
  }

  async screenshot(path) {
    writeFileSync(path, Buffer.from(await this.capture(), "base64"));
  }

  async close() {
    try {
      await this.quit();
    } finally {
      if (this.process?.kill()) await once(this.process, "exit");
      this.server.close();
      this.server.closeAllConnections();
      rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}
