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

/// The protocol sends no heading, so it comes from where the bike stood a turn ago.
void inferHeading(Round& round, Cell before) {
  for (const Direction direction : core::kDirections) {
    if (neighbour(before, direction) == round.bikes[kBlue].head()) round.bikes[kBlue].heading = direction;
  }
}

}  // namespace

void playAsBot(Player& player) {
  std::optional<Cell> before;
  for (int turn = 1;; ++turn) {
    std::optional<Round> round = core::within({"standard input: turn {0}", turn}, readTurn);
    if (!round) return;
    if (before) inferHeading(*round, *before);
    round->ticks = turn - 1;
    before = round->bikes[kBlue].head();
    std::cout << static_cast<int>(player.move(*round, kBlue)) + 1 << '\n' << std::flush;
  }
}

}  // namespace clew::cycles
