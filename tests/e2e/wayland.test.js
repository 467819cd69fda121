import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { CLEW, until } from "./drivers/player.js";
import { inWindow, withPlayer } from "./drivers/setups.js";

/** At twice this size in X11, the arcade zooms to the very picture that scale 2 should give. */
const [WIDTH, HEIGHT] = [480, 800];

/** Runs a program for as long as `body` takes. */
async function whileRunning(program, args, env, body) {
  const child = spawn(program, args, { env, stdio: ["pipe", "ignore", "ignore"] });
  const closed = once(child, "close");
  try {
    await body(child);
  } finally {
    child.kill();
    await closed;
  }
}

function differentPixels(a, b) {
  const { stderr } = spawnSync("compare", ["-metric", "AE", "-fuzz", "5%", a, b, "null:"], {
    encoding: "utf8",
  });
  return Number(stderr);
}

test(
  "with no GPU, the window on Wayland at scale 2 is as sharp as one of twice the size on X11",
  withPlayer(inWindow({ size: [2 * WIDTH, 2 * HEIGHT] }), async (player) => {
    const [sharp, seen] = ["sharp.png", "seen.png"].map((name) => join(player.home, name));
    await player.screenshot(sharp);
    await player.stop();

    // The compositor fills the X server's screen, and gives all of that to the window.
    const env = { ...player.env, XDG_RUNTIME_DIR: player.home };
    const options =
      "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --socket=display";
    const size = [`--width=${WIDTH}`, `--height=${HEIGHT}`, "--scale=2"];
    await whileRunning("weston", [...options.split(" "), ...size], env, async () => {
      await until(() => existsSync(join(player.home, "display")), "the compositor");
      const wayland = { ...env, SDL_VIDEODRIVER: "wayland", WAYLAND_DISPLAY: "display" };
      await whileRunning(CLEW, ["--probe", "--window", `${WIDTH}x${HEIGHT}`], wayland, (clew) =>
        until(async () => {
          clew.stdin.write('{"hold": true, "advance": 0}\n');
          await player.screenshot(seen);
          // The compositor's pointer covers a few.
          return differentPixels(sharp, seen) < 2000;
        }, "a sharp picture"),
      );
    });
  }),
);
