// Light Cycles online, on the real clock: browsers, the window and bots on a real server.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { BrowserPlayer } from "./drivers/browser.js";
import { scan } from "./drivers/camera.js";
import { runClew, scratchFolder } from "./drivers/command.js";
import { cuttableLine, startBot, startServer } from "./drivers/server.js";
import { PHONE } from "./drivers/setups.js";
import { SITE } from "./drivers/site.js";
import { WindowPlayer } from "./drivers/window.js";

const COUNTDOWN = 2;

/** A player whose clock runs, and who is closed with the test. */
async function live(opening) {
  const player = await opening;
  after(() => player.close());
  await player.ask({ hold: false });
  return player;
}

const phoneAt = (address, link = "") =>
  live(BrowserPlayer.open({ ...PHONE, address, route: link && new URL(link).hash }));
const figures = (player, holds, what) => player.until(({ screen }) => holds(screen), what);
const says = (player, words) => player.until(({ status }) => words.test(status), String(words));
const onlyRecord = (folder) => JSON.parse(readFileSync(join(folder, readdirSync(folder).at(0)), "utf8"));

async function choose(player, ...labels) {
  for (const label of labels) {
    await player.until(({ nodes }) => nodes.some((node) => node.active && node.label === label), label);
    await player.press(label);
  }
}

async function rideToTheEnd(player) {
  for (let rounds = 1; !(await player.facts()).result; rounds++)
    await figures(player, (screen) => screen.rounds >= rounds || screen.result, "the next round");
}

test("two phones, the window and a bot ride a whole match, through a reload, and keep the same record", async () => {
  const server = await startServer();
  const opener = await phoneAt(server.url);
  await choose(opener, "Online", "Open a room", "Two riders", "Four riders");
  const link = await scan(opener);
  assert.equal(link, `${server.url}#${(await opener.look()).route}`);

  const friend = await phoneAt(server.url, link);
  await figures(friend, ({ seat }) => seat === 1, "the second seat");
  const desktop = await live(WindowPlayer.open({ size: [640, 480], args: [link] }));
  await figures(desktop, ({ seat }) => seat === 2, "the third seat");
  const folder = scratchFolder();
  const bot = startBot(link, "expert", ["--records", folder]);
  for (const player of [friend, desktop, opener]) await choose(player, "Ready");

  // Every bike starts along the field's length, and each steers across it. On an upright phone the field is turned.
  const people = [opener, friend, desktop];
  await Promise.all(
    people.map(async (player, seat) => {
      await figures(player, ({ phase }) => phase === COUNTDOWN, "the countdown");
      await player.steer(["right", "left", "up"][seat]);
      await figures(player, ({ sealedHeading }) => sealedHeading % 2 === 0, "the turn in the sealed round");
    }),
  );
  await figures(friend, ({ rounds }) => rounds >= 1, "a finished round");
  await friend.restart();
  await friend.ask({ hold: false });
  await figures(friend, ({ seat, rounds }) => seat === 1 && rounds >= 1, "the same seat after a reload");
  await rideToTheEnd(opener);

  const { seat, wins } = await bot.report();
  assert.deepEqual([seat, Math.max(...wins)], [3, 5]);
  const records = [];
  for (const phone of [opener, friend]) {
    await choose(phone, "Review");
    records.push(JSON.parse(await phone.download(() => choose(phone, "Save"))));
  }
  await figures(desktop, ({ result }) => result, "the result");
  await desktop.stop();
  assert.equal(readdirSync(join(desktop.home, "games")).length, 1);
  records.push(onlyRecord(join(desktop.home, "games")), onlyRecord(folder));
  assert.deepEqual(
    records.map(({ options }) => options.seat),
    ["0", "1", "2", "3"],
  );
  const shared = records.map((record) => ({
    ...record,
    checksum: "",
    options: { ...record.options, seat: "" },
  }));
  for (const record of shared) assert.deepEqual(record, shared[0]);
  assert.equal(runClew(["verify", join(folder, readdirSync(folder)[0])]).status, 0);
});

test("a phone comes back after a cut, and keeps its rounds when the server is killed", async () => {
  const server = await startServer();
  const line = await cuttableLine(server.port);
  const folder = scratchFolder();
  const bot = startBot(server.url, "expert", ["--records", folder]);
  const phone = await phoneAt(line.url, await bot.link);
  await choose(phone, "Ready");
  await figures(phone, ({ ticks }) => ticks > 2, "the race");
  line.cut();
  await says(phone, /Connecting again/);
  line.mend();
  await figures(
    phone,
    ({ reconnects, seat, rounds }) => reconnects === 1 && seat === 1 && rounds >= 1,
    "the seat again",
  );

  await server.stop("SIGKILL");
  await says(phone, /The server does not answer[^]*rounds that were finished are in Replays/);
  await startServer(["--port", String(server.port)]);
  await says(phone, /The room has closed/);
  assert.equal(await bot.ended, 1);
  assert.match(bot.output.stderr, /There is no room with this code/);
  assert.ok(onlyRecord(folder).result.blue >= 1);

  await phone.visit("#replays");
  await phone.until(
    ({ nodes }) => nodes.some(({ value }) => /Expert \d, Red 0 · unfinished/.test(value)),
    "the kept rounds",
  );
});

test("the window hosts a room at a press, and a phone joins it by a typed code and a typed name", async () => {
  const desktop = await live(WindowPlayer.open({ size: [800, 600], env: { CLEW_HOST: "127.0.0.1" } }));
  await choose(desktop, "Online", "Your name");
  await desktop.xdotool("type", "Mahx");
  await desktop.xdotool("key", "BackSpace", "Return");
  await choose(desktop, "Host on this network");
  const link = new URL(await scan(desktop));

  const phone = await phoneAt(`${link.origin}/`);
  await choose(phone, "Online", "Join a room");
  await phone.page.keyboard.type(`${link.hash.slice(-8).toLowerCase()}\n`);
  await choose(phone, "Red (you)");
  await phone.page.keyboard.type("<b>Ann\n");
  await phone.until(({ nodes }) => nodes.some(({ label }) => label === "Mah"), "the window's name");
  await desktop.until(({ nodes }) => nodes.some(({ label }) => label === "<b>Ann"), "the phone's name");

  await phone.page.goBack();
  await desktop.until(
    ({ nodes }) => nodes.some(({ label }) => label === "Open seat"),
    "the seat that Back gave up",
  );

  await phone.page.goForward();
  await says(phone, /Press Ready/);
  await desktop.stop();
  await says(phone, /The server is shutting down/);
});

test("a static site says how to host, until its server.json names a server", async () => {
  const site = scratchFolder();
  cpSync(SITE, site, { recursive: true });
  const phone = await live(BrowserPlayer.open({ ...PHONE, site }));
  await choose(phone, "Online", "Open a room");
  await says(phone, /no server[^]*clew serve/);

  writeFileSync(join(site, "server.json"), JSON.stringify({ server: (await startServer()).url }));
  await choose(phone, "Back", "Online", "Open a room");
  startBot(await scan(phone), "easy");
  await says(phone, /Press Ready/);
});
