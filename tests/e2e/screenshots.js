// Walks through the main screens, in the window and on a phone held both ways, and saves pictures of them in
// build/screenshots. The README's sheet is made from those.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";

import { BrowserPlayer } from "./drivers/browser.js";
import { Phase, play2048, pressOrMenu, rideInLoops } from "./drivers/moves.js";
import {
  chooseCave,
  Pilot,
  ROUND_THE_ISLAND,
  TO_THE_FAR_TUNNEL,
  TO_THE_GROTTO,
  TOURS,
} from "./drivers/pilot.js";
import { ROOT } from "./drivers/player.js";
import { PHONE } from "./drivers/setups.js";
import { WindowPlayer } from "./drivers/window.js";

const FOLDER = `${ROOT}build/screenshots`;
const SIZES = {
  window: () => WindowPlayer.open(),
  phone: () => BrowserPlayer.open({ ...PHONE, density: 2 }),
  sideways: () => BrowserPlayer.open({ size: [640, 360], touch: true, density: 2 }),
};

async function dialogs(player, shot, ...labels) {
  for (const label of labels) await player.press(label);
  await shot(labels.at(-1).toLowerCase().replaceAll(" ", "-"));
  await player.press("Close");
}

async function cycles(player, shot) {
  for (const label of ["Light Cycles", "Level", "Hard"]) await player.press(label);
  await shot("cycles-start");
  await player.confirm();
  await player.advance(1000);
  await rideInLoops(player);
  await shot("cycles");
  await player.advanceUntil((facts) => facts.phase === Phase.crashed);
  await player.advance(140);
  await shot("cycles-crash");
  await player.press("Game");
  await shot("cycles-menu");
  await dialogs(player, shot, "Help", "Levels");
  await player.advanceUntil((facts) => facts.phase === Phase.finished, 1000);
  await shot("cycles-end");
}

async function twenty48(player, shot) {
  await player.press("2048");
  await shot("2048-start");
  for (let i = 0; i < 42; i++) await play2048(player, 1).then(() => player.advance(4000));
  await shot("2048");
  await pressOrMenu(player, "New game");
  await shot("2048-ask");
  await player.press("Keep playing");
  await play2048(player, 500);
  await player.advance(1000);
  await shot("2048-end");
  await pressOrMenu(player, "Records");
  await shot("records");
  await player.press("Close");
}

async function dive(player, shot) {
  const pilot = new Pilot(player);
  await player.press("Crab Dive");
  await shot("dive-start");
  await chooseCave(player, "Shallows");
  for (const [name, route] of Object.entries({
    dive: ROUND_THE_ISLAND,
    "dive-grotto": TO_THE_GROTTO,
    "dive-tunnel": TO_THE_FAR_TUNNEL,
  })) {
    await pilot.swim(route);
    await shot(name);
    if (route === TO_THE_GROTTO) await dialogs(player, shot, "Pause").then(() => player.advance(1600));
    await pilot.hook();
    await pilot.reel();
  }
  await player.advance(2500);
  await shot("dive-end");
  await player.press("Chart");
  await shot("dive-chart");
  await player.press("Shallows");
  await shot("dive-region");
  await player.press("Shallows");
  for (const [index, [name, route]] of Object.entries(TOURS).entries()) {
    if (index === 0) continue;
    await chooseCave(player, name);
    if (index > 1) await player.press("Give it up");
    await pilot.swim(route.slice(0, 5));
    await shot(`dive-${index + 1}`);
  }
  for (const label of ["Pause", "Chart"]) await player.press(label);
}

async function lab(player, shot) {
  await player.press("Rope lab");
  for (const scene of ["door", "ninja", "leash", "two", "pulley"]) {
    await player.advance(1500);
    await shot(`lab-${scene}`);
    await player.press("Next scene");
  }
  await shot("lab");
  await player.press("Reel in");
  await player.advance(3000);
  await shot("lab-reeled");
  if (player.touch) await dialogs(player, shot, "Switches");
}

mkdirSync(FOLDER, { recursive: true });
for (const [size, open] of Object.entries(SIZES)) {
  const player = await open();
  const shot = (name) => player.screenshot(`${FOLDER}/${size}-${name}.png`);
  try {
    await shot("home");
    await dialogs(player, shot, "Settings");
    await dialogs(player, shot, "About");
    for (const visit of [cycles, twenty48, dive, lab]) {
      await visit(player, shot);
      await player.press("All games");
    }
    await shot("home-played");
  } finally {
    await player.close();
  }
}

const sheet = ["home", "cycles", "2048", "dive-3"].map((name) => `${FOLDER}/window-${name}.png`);
const flags = ["-tile", "2x2", "-geometry", "720x405+5+5", "-background", "#0b0c1c", "-quality", "88"];
execFileSync("montage", [...sheet, ...flags, `${ROOT}docs/pictures/desktop.jpg`]);
