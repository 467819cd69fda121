#include "games/cycles/commands/bot.hpp"

#include <iostream>

#include "core/text.hpp"
#include "games/cycles/commands/contest_flags.hpp"
#include "games/cycles/rules/map.hpp"
#include "shell/files.hpp"

namespace clew::cycles {
namespace {

std::optional<Round> readTurn() {
  std::optional<std::string> line = shell::readLine();
  while (line && core::trim(*line).empty()) line = shell::readLine();
  if (!line) return std::nullopt;
  const int height = parseMapSize(*line).height;
  std::string text = *line + '\n';
  for (int y = 0; y < height && (line = shell::readLine()); ++y) text += *line + '\n';
  return parseMap(text);
}

/// The protocol sends no headings, so they come from where the bikes stood a turn ago.
void inferHeadings(Round& round, const Round& before) {
  for (const Side side : kSides) {
    const Cell from = before.bikes[side].head();
    Bike& bike = round.bikes[side];
    if (stepsApart(from, bike.head()) == 1) bike.heading = wayBetween(from, bike.head());
  }
}

/// Plays one round by the 2010 contest protocol, on standard input and output, until the input ends.
void playAsBot(Player& player) {
  std::optional<Round> before;
  for (int turn = 1;; ++turn) {
    std::optional<Round> round = core::within({"standard input: turn {0}", turn}, readTurn);
    if (!round) return;
    if (before) inferHeadings(*round, *before);
    round->ticks = turn - 1;
    std::cout << static_cast<int>(player.move(*round, kBlue)) + 1 << '\n' << std::flush;
    before = std::move(round);
  }
}

int runBot(const shell::Args& args) {
  if (!args.has("--level")) throw core::Error("--level is missing: choose easy, hard, expert or champion");
  const Entrant entrant = parsePlayers(args, {args.text("--level")}).front();
  if (!entrant.level)
    throw core::Error("{0} is not a level: choose easy, hard, expert or champion",
                      core::quote(entrant.command));
  playAsBot(*makePlayer(entrant, core::Random(args.seed(), core::Stream::FirstPlayer)));
  return shell::kSuccess;
}

}  // namespace

shell::Command botCommand() {
  return {.name = "bot",
          .summary = "Play one round by the protocol of the 2010 Google AI Challenge",
          .example = R"(printf '5 3\n#####\n#1 2#\n#####\n' | clew cycles bot --level expert)",
          .parameters = {{"--level", "easy, hard, expert, champion, or champion:0 to champion:10",
                          shell::Parameter::Takes::One, "LEVEL", levelNames()},
                         {"--move-ms", "Champion's time for a move (50); the classic levels answer at once"},
                         {"--nodes", "Positions for each of Champion's moves, in place of its time"},
                         {"--seed", "Makes the run repeatable, wherever no clock bounds it"}},
          .run = runBot};
}

}  // namespace clew::cycles
