import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import WebSocket from "ws";

import { until } from "./player.js";
import { WebDriverPlayer } from "./webdriver.js";

/** With these Firefox looks up no host, and asks none for anything. Loopback needs neither. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

/** Headless Firefox, over WebDriver BiDi. */
export class FirefoxPlayer extends WebDriverPlayer {
  #socket;
  #context;
  #waiting = new Map();
  #lastId = 0;

  async launch() {
    const lines = Object.entries(PREFERENCES).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
    );
    writeFileSync(join(this.home, "user.js"), lines.join("\n"));
    const args = ["--headless", "--no-remote", "--profile", this.home, "--remote-debugging-port", "0"];
    const env = { ...process.env, HOME: this.home, LANGUAGE: "en", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
    this.process = spawn("firefox-esr", args, { env, stdio: ["ignore", "ignore", "pipe"] });
    let said = "";
    this.process.stderr.on("data", (text) => (said += text));
    const [address] = await until(() => said.match(/ws:\/\/127\S+(?=\s)/), "Firefox listen");
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.on("message", (text) => {
      const reply = JSON.parse(text);
      this.#waiting.get(reply.id)?.(reply);
    });
    await once(this.#socket, "open");
    await this.#send("session.new", { capabilities: {} });
    this.#context = (await this.#send("browsingContext.getTree", {})).contexts[0].context;
  }

  async #send(method, params) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }

  navigate(url) {
    return this.#send("browsingContext.navigate", { context: this.#context, url, wait: "complete" });
  }

  reload() {
    return this.#send("browsingContext.reload", { context: this.#context, wait: "complete" });
  }

  async evaluate(expression) {
    const target = { context: this.#context };
    const outcome = await this.#send("script.evaluate", { expression, target, awaitPromise: false });
    if (outcome.type === "exception") throw new Error(outcome.exceptionDetails.text);
    return outcome.result.value;
  }

  perform(source) {
    return this.#send("input.performActions", { context: this.#context, actions: [source] });
  }

  async capture() {
    return (await this.#send("browsingContext.captureScreenshot", { context: this.#context })).data;
  }

  quit() {
    this.#socket?.terminate();
  }
}
