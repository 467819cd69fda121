#include "games/2048/rules/rules.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace clew::twenty48 {
namespace {

int spawn(State& state) {
  const std::vector<int> empty = emptyCells(state.board);
  const int cell = empty[static_cast<size_t>(state.random.below(static_cast<int>(empty.size())))];
  state.board[cell] = state.random.below(kFourOneIn) == 0 ? 2 : 1;
  return cell;
}

std::unique_ptr<record::Game> startVersion1(const record::Options& options, uint64_t seed) {
  return record::makeGame(start(readSetup(options), seed));
}

}  // namespace

const record::Rules kRules{"2048", {startVersion1}};

State start(const Setup& setup, uint64_t seed) {
  State state;
  state.random = core::Random(seed);
  if (setup.board) {
    state.board = *setup.board;
    state.score = setup.score;
    return state;
  }
  state.board.size = setup.size;
  spawn(state);
  spawn(state);
  return state;
}

bool isLegal(const State& state, record::Input input) {
  if (input >= core::kDirections.size()) return false;
  const Tilt result = tilt(state.board, core::kDirections[input]);
  return result.moved && largest(result.board) <= kHighestRank;
}

Events advance(State& state, record::Input input) {
  const Rank before = largest(state.board);
  Tilt result = tilt(state.board, core::kDirections[input]);
  state.board = result.board;
  state.score += result.gained;
  ++state.moves;
  const Rank after = largest(state.board);
  if (after > before) state.builtAt[after] = state.moves;
  return {std::move(result.slides), result.gained, spawn(state), after > before && after == kWinningRank};
}

bool isOver(const State& state) { return !canMove(state.board); }

int64_t scoreOf(const State& state) { return state.score; }

uint64_t hashOf(const State& state) {
  core::ByteWriter writer;
  writer.integer(state.board.size);
  for (int cell = 0; cell < state.board.cells(); ++cell) writer.number(state.board[cell]);
  return writer.integer(state.score).integer(state.moves).number(state.random.state()).hash();
}

Outcome outcomeOf(const State& state) {
  Outcome outcome{state.score, state.board.size, state.moves, valueOf(largest(state.board))};
  std::copy_n(state.builtAt.begin(), outcome.builtAt.size(), outcome.builtAt.begin());
  return outcome;
}

}  // namespace clew::twenty48
