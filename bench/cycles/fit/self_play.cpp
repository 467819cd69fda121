#include "self_play.hpp"

#include <cmath>

#include "../fields.hpp"
#include "games/cycles/engine/filling/filler.hpp"
#include "games/cycles/engine/search/decision.hpp"

namespace clew::cycles {
namespace {

/// How much of a position's label comes from the next position's, and not from its own search.
constexpr double kHindsight = 0.85;
/// One tick in this many is replaced by a detour of random moves, since a search meets many positions that
/// good play would not. A detour is taken only if it leaves the game open.
constexpr int kDetourEvery = 10;
constexpr Value kOpen = 700;
/// Most games are given up once a side is this sure to win.
constexpr double kSure = 0.998;

struct Turn {
  Inputs inputs;
  /// Blue's chance by the searches.
  double chance = 0;
  bool beforeDetour = false;
};

struct Sight {
  Features features;
  Value value;
};

Sight sightOf(const Round& round, const Network& network) {
  const std::vector heads{round.bikes[kBlue].head(), round.bikes[kRed].head()};
  const Board board(round.field, heads, fastestSet());
  Evaluator evaluator(board);
  const Features features = evaluator.measure({board.spotOf(heads[0]), board.spotOf(heads[1])});
  return {features, evaluator.valueOf(features, network)};
}

double fillOut(const Round& round, Memory& memory, int nodes) {
  std::array<int, 2> moves{};
  for (const Side side : kSides) {
    Filler filler(round.field, round.bikes[side].head(), {}, memory.fills, 1);
    Budget budget(int64_t{nodes} * 8);
    filler.improve(budget, 4);
    moves[side] = filler.plan().moves();
  }
  return moves[kBlue] == moves[kRed] ? 0.5 : moves[kBlue] > moves[kRed] ? 1 : 0;
}

bool takeDetour(Round& round, const Network& network, core::Random& random) {
  for (int tries = 0; tries < 6; ++tries) {
    Round other = round;
    for (int ticks = 1 + random.below(4); ticks > 0 && !other.over(); --ticks)
      tick(other, {randomMove(other, kBlue, random), randomMove(other, kRed, random)});
    if (other.over()) continue;
    const Sight sight = sightOf(other, network);
    if (sight.features.cut || std::abs(sight.value) > kOpen) continue;
    round = std::move(other);
    return true;
  }
  return false;
}

std::vector<Sample> labelled(const std::vector<Turn>& turns, double result) {
  std::vector<Sample> samples;
  for (size_t left = turns.size(); left > 0; --left) {
    const Turn& turn = turns[left - 1];
    result = turn.beforeDetour ? turn.chance : std::lerp(turn.chance, result, kHindsight);
    samples.push_back({turn.inputs, static_cast<float>(result)});
  }
  return samples;
}

}  // namespace

std::vector<Sample> playGame(const Network& network, int nodes, core::Random& random) {
  // Most fields are small, since a game on one is quick.
  const int size = random.below(200);
  Round round = size < 1    ? randomRound(random, 25, 48)
                : size < 24 ? randomRound(random, 16, 24)
                            : randomRound(random, 10, 15);
  const bool mayGiveUp = random.below(8) != 0;
  Memory memory(13);
  std::vector<Turn> turns;
  for (int sureFor = 0; !round.over();) {
    const Features features = sightOf(round, network).features;
    if (features.cut) return labelled(turns, fillOut(round, memory, nodes));
    Turn& turn = turns.emplace_back(Turn{features.inputs});
    Moves moves{};
    for (const Side side : kSides) {
      Decision decision(round, side, memory, {.network = &network, .contempt = 24, .swindles = false}, 8,
                        random);
      Budget budget(nodes);
      decision.deepen(budget);
      // Each side's search is cautious, so the mean of the two is fair.
      turn.chance += chanceOf(side == kBlue ? decision.value() : -decision.value()) / 2;
      moves[side] = decision.best().value();
    }
    sureFor = std::max(turn.chance, 1 - turn.chance) > kSure ? sureFor + 1 : 0;
    if (mayGiveUp && sureFor == 2) return labelled(turns, std::round(turn.chance));
    turn.beforeDetour = random.below(kDetourEvery) == 0 && takeDetour(round, network, random);
    if (!turn.beforeDetour) tick(round, moves);
  }
  return labelled(turns, 0.5);
}

}  // namespace clew::cycles
