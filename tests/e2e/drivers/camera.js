import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { scratchFolder } from "./command.js";
import { until } from "./player.js";

/** What a friend's camera would read. */
export async function scan(player) {
  const path = join(scratchFolder(), "code.png");
  return until(async () => {
    await player.advance(0);
    await player.screenshot(path);
    try {
      return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
    } catch {
      return "";
    }
  }, "a QR code");
}
