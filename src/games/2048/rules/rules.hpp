#pragma once

#include "core/random.hpp"
#include "games/2048/rules/setup.hpp"
#include "record/rules.hpp"

namespace clew::twenty48 {

constexpr Rank kWinningRank = 11;
/// One new tile in this many is a 4.
constexpr int kFourOneIn = 10;

struct State {
  Board board;
  int64_t score = 0;
  int32_t moves = 0;
  /// The generator is part of the state, so repeating an undone move brings the same tile.
  core::Random random;
  /// For each rank, the number of the move that first built that tile, or 0.
  std::array<int32_t, kHighestRank + 2> builtAt{};
};

struct Events {
  std::vector<Slide> slides;
  int64_t gained = 0;
  int spawnedCell = 0;
  /// This move built the game's first 2048.
  bool won = false;
};

State start(const Setup& setup, uint64_t seed);

// An input is a core::Direction.
bool isLegal(const State& state, record::Input input);
Events advance(State& state, record::Input input);
bool isOver(const State& state);
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
Outcome outcomeOf(const State& state);

extern const record::Rules kRules;

}  // namespace clew::twenty48
