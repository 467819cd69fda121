import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { ROOT } from "./player.js";

export const SITE = `${ROOT}build/site`;
/** The site is served from a sub-path, as many hosts do. */
export const BASE = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
};

/** Serves `player.site` on a port of this machine. */
export async function serve(player) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://site").pathname;
    const name = path.slice(BASE.length) || (player.bareHost ? "" : "index.html");
    await player.gate?.(name);
    const body = path.startsWith(BASE) ? await readFile(join(player.site, name)).catch(() => null) : null;
    if (body) player.requested.add(name);
    const headers = { "content-type": TYPES[extname(name)] ?? "application/octet-stream" };
    if (player.bareHost && name.endsWith(".wasm")) headers["content-type"] = "application/octet-stream";
    const zipped = body && player.zipped?.get(name);
    if (zipped) headers["content-encoding"] = "gzip";
    response.writeHead(body ? 200 : 404, headers).end(zipped || body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
