import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { CLEW, Player } from "./player.js";

const run = promisify(execFile);

function keysym(code) {
  const named = { Space: "space", Enter: "Return", Backspace: "BackSpace", Minus: "minus" };
  return named[code] ?? code.replace(/^Arrow/, "").replace(/^Key(.)/, (_, letter) => letter.toLowerCase());
}

/** An X server of the test's own. */
export async function startXvfb(size) {
  const screen = ["-screen", "0", `${size.join("x")}x24`];
  const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen]);
  const [number] = await once(createInterface(server.stdout), "line");
  return { server, display: `:${number}` };
}

/** The desktop program in a real window, on an X server of its own, driven by xdotool. */
export class WindowPlayer extends Player {
  touch = false;
  errors = "";

  static async open({
    size = [1280, 720],
    seed = 1,
    env = {},
    prepare = () => {},
    user = {},
    args = [],
  } = {}) {
    const player = Object.assign(new WindowPlayer(), { size, seed, user, args });
    player.home = mkdtempSync(join(tmpdir(), "clew-"));
    prepare(player.home);
    const { server, display } = await startXvfb(size);
    player.server = server;
    player.env = {
      ...process.env,
      DISPLAY: display,
      SDL_VIDEODRIVER: "x11",
      SDL_AUDIODRIVER: "dummy",
      CLEW_HOME: player.home,
      XDG_DOWNLOAD_DIR: player.home,
      LANGUAGE: "en",
      ...env,
    };
    await player.start();
    return player;
  }

  async start() {
    const { program = CLEW, ...identity } = this.user;
    this.process = spawn(program, [...this.args, "--probe", "--window", this.size.join("x")], {
      env: this.env,
      ...identity,
    });
    this.process.stderr.on("data", (text) => (this.errors += text));
    this.answers = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    await this.begin();
    await this.xdotool("search", "--sync", "--name", "^Clew$", "windowfocus", "--sync");
  }

  async ask(request) {
    this.process.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await this.answers.next();
    if (done) throw new Error(`clew ended: ${this.errors}`);
    return JSON.parse(value);
  }

  xdotool(...args) {
    return run("xdotool", args.map(String), { env: this.env });
  }

  /** SDL takes a key that comes back within 2 ms of its release for the keyboard's own repeat. */
  sendKeys(codes) {
    return this.xdotool("key", "--delay", 4, ...codes.map(keysym));
  }

  sendKey(code, down) {
    return this.xdotool(down ? "keydown" : "keyup", keysym(code));
  }

  sendPointer(phase, [x, y]) {
    return this.xdotool(
      "mousemove",
      Math.round(x),
      Math.round(y),
      ...(phase === "move" ? [] : [`mouse${phase}`, 1]),
    );
  }

  async clipboard() {
    return (await run("xclip", ["-out", "-selection", "clipboard"], { env: this.env })).stdout;
  }

  screenshot(path) {
    return run("import", ["-window", "root", path], { env: this.env });
  }

  /** Closes the window as a player would, or by a signal. */
  async stop(signal) {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    if (signal) this.process.kill(signal);
    else this.process.stdin.end();
    await once(this.process, "close");
  }

  async restart(signal) {
    await this.stop(signal);
    await this.start();
  }

  async close() {
    await this.stop();
    this.server.kill();
    rmSync(this.home, { recursive: true, force: true });
  }
}
