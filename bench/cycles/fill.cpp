// Leaves each player alone in the same regions, and sets its fills beside a bound that none can pass.
// Usage: cycles_fill REGIONS MOVE_MS PLAYER...    A player is a level or a bot's command line.

#include <fmt/format.h>

#include "fields.hpp"
#include "games/cycles/commands/referee/players.hpp"
#include "games/cycles/engine/evaluation/evaluation.hpp"

namespace clew::cycles {
namespace {

/// A field with a border, as bots expect, in which red is walled in below blue's region.
Round regionOf(core::Random& random) {
  Round round = randomRound(random, 14, 24);
  // The trails of a round in play make the region ragged.
  for (int i = 0; i < 12; ++i) {
    Round next = round;
    tick(next, {randomMove(round, kBlue, random), randomMove(round, kRed, random)});
    if (!next.over() && safeMoves(next, kBlue).size() > 1) round = next;
  }
  Field field(round.field.width() + 2, round.field.height() + 4);
  const Cell parked{1, field.height() - 2};
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < field.width(); ++cell.x) {
      const bool inside = cell.y <= round.field.height() && round.field.isFree({cell.x - 1, cell.y - 1});
      if (!inside && cell != neighbour(parked, Direction::Right)) field.set(cell, Content::Wall);
    }
  }
  const Cell head = round.bikes[kBlue].head();
  Round alone = newRound(field, {head.x + 1, head.y + 1}, parked);
  alone.solo = alone.anyFirstMove = true;
  return alone;
}

int boundOf(const Round& round) {
  const Cell head = round.bikes[kBlue].head();
  const Board board(round.field, {head}, fastestSet());
  Evaluator evaluator(board);
  evaluator.reach(board.spotOf(head));
  return evaluator.boundOfReach(board.spotOf(head));
}

int fillOf(Round round, const Entrant& entrant) {
  const std::unique_ptr<Player> player = makePlayer(entrant, core::Random(1));
  while (!round.over() && !safeMoves(round, kBlue).empty())
    tick(round, {player->move(round, kBlue), Direction::Up});
  return round.filled();
}

void compare(int regions, const TimeControl& terms, const std::vector<std::string>& players) {
  std::vector<int> firsts;
  for (const std::string& player : players) {
    core::Random random(2);
    double cells = 0;
    double bounds = 0;
    std::array<int, 2> shorterAndLonger{};
    for (int i = 0; i < regions; ++i) {
      Round round = regionOf(random);
      while (boundOf(round) < 100) round = regionOf(random);
      const int fill = fillOf(round, Entrant::parse(player, terms));
      if (std::ssize(firsts) == i) firsts.push_back(fill);
      if (fill != at(firsts, i)) ++shorterAndLonger[fill < at(firsts, i) ? 0 : 1];
      cells += fill;
      bounds += boundOf(round);
    }
    fmt::print(
        "{:<12} mean fill {:.1f}, {:.2f}% of the bound; shorter than {}'s in {} regions, longer in {}\n",
        player, cells / regions, 100 * cells / bounds, players[0], shorterAndLonger[0], shorterAndLonger[1]);
  }
}

}  // namespace
}  // namespace clew::cycles

int main(int argc, char** argv) try {
  if (argc < 4) throw std::runtime_error("Usage: cycles_fill REGIONS MOVE_MS PLAYER...");
  clew::cycles::compare(std::stoi(argv[1]), {.thinking = std::chrono::milliseconds(std::stoi(argv[2]))},
                        {argv + 3, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
