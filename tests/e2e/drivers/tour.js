import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

import { Phase } from "./moves.js";
import { ROOT } from "./player.js";

export const SAVES = `${ROOT}tests/fixtures/saves/v1`;

/**
 * For a page's start: the fixtures' games in progress, among them the last dive one tick from its end. A blank page
 * has no storage, and one that has been played in keeps its own.
 */
export const GAMES_IN_PROGRESS = readdirSync(`${SAVES}/playing`)
  .map(
    (name) =>
      `!location.host || localStorage.length > 2 || (localStorage["clew/playing/${name}"] = ${JSON.stringify(readFileSync(`${SAVES}/playing/${name}`, "utf8"))});`,
  )
  .join("\n");

/**
 * Goes to every screen of the arcade, and checks by its status that it got there.
 * `hand` is one of hands.js, and `onScreen` may look at each.
 */
export async function tour(player, hand, onScreen = () => {}) {
  const at = async (status) => {
    assert.match((await player.advance(0)).status, status);
    await onScreen();
  };
  const go = async (labels, status) => {
    for (const label of labels) await (label === "menu" ? hand.menu() : hand.choose(label));
    await at(status);
  };
  const peek = (labels, status) => go(labels, status).then(() => hand.back());
  const review = async () => {
    await hand.choose("Review");
    await player.until(({ screen }) => screen.reviewed, "the review");
    await peek(["Next moment"], /^Replay:/);
  };

  await at(/^Clew\./);
  await go(["Settings"], /^Settings/);
  await go(["Games"], /^Settings/);
  await player.centreOf("Allow undo");
  await go(["Controls", "Left"], /Press a key/);
  await (player.touch ? hand.back() : hand.menu());
  await go(["Your data"], /^Settings/);
  await player.centreOf("Export everything");
  await hand.back();
  await peek(["About"], /^About Clew/);
  await peek(["Daily"], /^Daily/);

  await go(["2048"], /^2048/);
  for (const [label, status] of [
    ["Records", /^Records/],
    ["New game", /^Start a new game/],
    ["Bring a board", /^Bring a board/],
  ])
    await peek(["menu", label], status);
  await go(["menu", "Coach"], /^Coach/);
  await peek(["Take the lesson"], /^Build a snake/);
  await peek(["menu", "How to play", "History"], /Cirulli/);
  await go(["Board size", "3 × 3"], /Move 0/);
  for (let i = 0; !(await player.facts()).over; i++) await hand.steer(["left", "up", "right", "down"][i % 4]);
  await player.advance(1000);
  await at(/No moves left/);
  await review();
  await hand.choose("Play again");

  await go(["menu", "All games", "Light Cycles"], /^Light Cycles/);
  await go(["menu", "Arena"], /^Arena menu/);
  await peek(["Open a map…"], /^Open a map/);
  await peek(["menu", "Level", "Champion's strength…"], /^Champion's strength/);
  await peek(["menu", "Level", "Watch two levels…"], /^Watch two levels/);
  await hand.confirm();
  await player.advanceUntil((facts) => facts.phase === Phase.finished, 2000);
  await at(/wins the match/);
  await review();
  await go(["menu", "Level", "Filling drill"], /Filling drill 1/);

  await go(["menu", "All games", "Crab Dive"], /^Crab Dive: Trench/);
  await (player.touch ? player.press("Reel") : hand.steer("up"));
  await player.advance(4000);
  await review();
  await go(["Light the lamp"], /^The light is back/);
  await player.advance(9000);
  await go(["Chart"], /the chart/);
  await go(["Quarry"], /the caves of Quarry/);
  await go(["The chart", "All games", "Replays"], /^Replays/);
  await peek(["Trench"], /^Replay: Trench/);
  await peek(["Open a file or a link"], /^Open a game/);
  await hand.back();
  await go(["Rope lab"], /^Rope lab/);
  await go(player.touch ? ["Door and crate"] : ["menu", "Scenes"], /^Scenes/);
  await go(["Lesson"], /^Rope lab\. Lesson/);
  await peek([...(player.touch ? [] : ["menu"]), "Switches"], /^Switches/);
}
