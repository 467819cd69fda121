import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { until } from "./player.js";
import { WebDriverPlayer } from "./webdriver.js";
import { startXvfb } from "./window.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's MiniBrowser on an X server of its own, over classic WebDriver. It asks no other host for anything. */
export class WebKitPlayer extends WebDriverPlayer {
  #address;
  #xvfb;

  async launch() {
    const { server, display } = await startXvfb(this.size);
    this.#xvfb = server;
    const port = await freePort();
    const env = {
      ...process.env,
      DISPLAY: display,
      HOME: this.home,
      LANGUAGE: "en",
      NO_AT_BRIDGE: "1",
      GIO_USE_PROXY_RESOLVER: "dummy",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    this.process = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    this.#address = `http://127.0.0.1:${port}`;
    await until(() => this.#send("GET", "status").catch(() => false), "WebKit's driver listen");
    const { sessionId } = await this.#send("POST", "session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
  }

  async #send(method, path, body) {
    const response = await fetch(`${this.#address}${path && "/"}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  navigate(url) {
    return this.#send("POST", "url", { url });
  }

  reload() {
    return this.#send("POST", "refresh", {});
  }

  evaluate(expression) {
    return this.#send("POST", "execute/sync", { script: `return ${expression}`, args: [] });
  }

  perform(source) {
    return this.#send("POST", "actions", { actions: [source] });
  }

  capture() {
    return this.#send("GET", "screenshot");
  }

  async quit() {
    await this.#send("DELETE", "").finally(() => this.#xvfb.kill());
  }
}
