import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { after } from "node:test";

import WebSocket from "ws";

import { CLEW, until } from "./player.js";

/** A process that ends with the test, if not before. */
export function start(program, args, options) {
  const child = spawn(program, args, options);
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([code]) => code);
  after(() => child.kill("SIGKILL"));
  return { child, output, ended, stop: (signal) => (child.kill(signal), ended) };
}

/** `clew serve` on a free port of this machine. */
export async function startServer(flags = [], program = CLEW) {
  const port = flags.includes("--port") ? [] : ["--port", "0"];
  const server = start(program, ["serve", ...port, "--metrics-port", "0", ...flags]);
  const [url, metrics] = await until(() => {
    const found = server.output.stdout.match(/http\S+/g);
    return found?.length === 2 && found;
  }, "the server's address");
  const figure = async (name) => {
    const lines = (await (await fetch(metrics)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`clew_${name} `)).split(" ")[1]);
  };
  return { ...server, url, port: Number(new URL(url).port), figure };
}

/** `clew cycles join`. Its `link` is for one that opens a room. */
export function startBot(address, player, flags = [], env = {}) {
  const bot = start(CLEW, ["cycles", "join", address, player, "--json", ...flags], {
    env: { ...process.env, ...env },
  });
  const link = once(createInterface(bot.child.stderr), "line").then(([line]) => line);
  return { ...bot, link, report: () => bot.ended.then(() => JSON.parse(bot.output.stdout)) };
}

/** A client of the protocol, with no more in it than docs/protocol.md says. */
export async function openSocket(url, target, options) {
  const socket = new WebSocket(`${url.replace("http", "ws")}rooms/${target}`, options);
  const heard = [];
  socket.on("message", (text) => heard.push(JSON.parse(text)));
  socket.on("error", () => {});
  after(() => socket.terminate());
  await once(socket, "open");
  const say = (message) => socket.send(JSON.stringify(message));
  const hear = (type) =>
    until(() => heard.findLast((message) => message.type === type), `the message ${type}`);
  return {
    socket,
    say,
    hear,
    hello: (more) => (say({ type: "hello", protocol: 1, ...more }), hear("welcome")),
  };
}

/** A way to a port that can be cut. The connections that it has then go silent for good, and so do new ones until it is mended. */
export async function cuttableLine(port) {
  const sockets = [];
  let isCut = false;
  const proxy = createServer({ noDelay: true }, (near) => {
    sockets.push(near.on("error", () => {}));
    if (isCut) return;
    const far = connect({ port, host: "127.0.0.1", noDelay: true }).on("error", () => near.destroy());
    sockets.push(far);
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend() {
      isCut = false;
      // A browser keeps idle connections for later, and would learn from the network that they are gone.
      for (const socket of sockets.splice(0)) socket.destroy();
    },
  };
}
