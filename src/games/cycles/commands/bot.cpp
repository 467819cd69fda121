#include "games/cycles/commands/bot.hpp"

#include <iostream>

#include "core/text.hpp"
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

}  // namespace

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

}  // namespace clew::cycles
