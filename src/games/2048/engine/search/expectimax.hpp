#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "games/2048/engine/risk.hpp"
#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {

/// A board that has been tilted and awaits its new tile, with the best estimate yet of its risk.
template <class Position>
struct Option {
  Position position{};
  core::Direction direction{};
  Risk risk = 0;
};

template <class Position>
using Options = std::array<Option<Position>, 4>;

/// Finds the risk of a tilted board: the mean, over its new tiles, of the risk of the best reply.
/// It keeps its own stack, so it can stop after any step, and the result does not depend on where it stopped.
///
/// A Model is a grid, such as BitGrid, that also has these:
///   size_t findOptions(position, options)    fills in the legal tilts and their risks, and counts them
///   int reduction(risk, best)                how much less depth an option deserves than the best one
template <class Model>
class Expectimax {
 public:
  using Position = typename Model::Position;

  /// The depth that a new 2 uses up. A 4 is rarer, and uses more.
  static constexpr int kDepthOfTwo = 2;
  static constexpr int kDepthOfFour = 4;

  explicit Expectimax(Model model) : model_(std::move(model)) {}

  const Model& model() const { return model_; }
  /// Boards evaluated since `forget`.
  int64_t nodes() const { return nodes_; }

  /// Resets the search, so that no later result depends on an earlier one.
  void forget() {
    if (++age_ == 0) std::fill(known_.begin(), known_.end(), TableEntry{});
    stack_.clear();
    nodes_ = 0;
  }

  /// Fills in the legal tilts of a board, and counts them.
  size_t findOptions(const Position& position, Options<Position>& options) {
    const size_t count = model_.findOptions(position, options);
    nodes_ += static_cast<int64_t>(count);
    return count;
  }

  void begin(const Position& position, int depth) { push(position, depth); }
  bool busy() const { return !stack_.empty(); }

  /// Searches until the result is ready or `nodes()` reaches `limit`. Returns true if the result is ready.
  bool run(int64_t limit) {
    while (!stack_.empty() && nodes_ < limit) step();
    return stack_.empty();
  }

  Risk result() const { return result_; }

 private:
  /// A tilted board whose new tiles are being tried.
  struct Frame {
    Position position{};
    int depth = 0;
    /// A bit for each cell still to try. The lowest holds the tile being tried, whose rank is `rank`.
    uint32_t cells = 0;
    Rank rank = 1;
    int64_t total = 0;
    int weights = 0;
    /// The replies to that tile. Those before `next` have been searched.
    Options<Position> options;
    size_t count = 0;
    size_t next = 0;
    Risk bestGuess = 0;
    Risk best = 0;
  };

  /// An entry of the transposition table.
  struct TableEntry {
    uint64_t hash = 0;
    Risk risk = 0;
    uint16_t age = 0;
    int16_t depth = 0;
  };

  static constexpr int kTableBits = 16;

  TableEntry& slotOf(uint64_t hash) { return known_[static_cast<size_t>(hash >> (64 - kTableBits))]; }

  void push(const Position& position, int depth) {
    Frame& frame = stack_.emplace_back();
    frame.position = position;
    frame.depth = depth;
    frame.cells = model_.emptyCells(position);
    placeTile(frame);
  }

  void placeTile(Frame& frame) {
    const Position placed = model_.withTile(frame.position, std::countr_zero(frame.cells), frame.rank);
    frame.count = findOptions(placed, frame.options);
    frame.next = 0;
    frame.best = kLost;
    frame.bestGuess = kLost;
    for (size_t i = 0; i < frame.count; ++i)
      frame.bestGuess = std::min(frame.bestGuess, frame.options[i].risk);
  }

  void step() {
    Frame& frame = stack_.back();
    const int depth = frame.depth - (frame.rank == 1 ? kDepthOfTwo : kDepthOfFour);
    if (depth <= 0) {
      frame.best = frame.bestGuess;
    } else if (frame.next < frame.count) {
      return tryReply(frame, depth);
    }
    const int weight = frame.rank == 1 ? kFourOneIn - 1 : 1;
    frame.total += int64_t{frame.best} * weight;
    frame.weights += weight;
    if (frame.rank == 2) frame.cells &= frame.cells - 1;
    frame.rank = frame.rank == 1 ? 2 : 1;
    if (frame.cells == 0) return pop();
    placeTile(frame);
  }

  void tryReply(Frame& frame, int depth) {
    const Option<Position> reply = frame.options[frame.next++];
    depth -= model_.reduction(reply.risk, frame.bestGuess);
    if (depth <= 0) {
      frame.best = std::min(frame.best, reply.risk);
      return;
    }
    const uint64_t hash = model_.hashOf(reply.position);
    const TableEntry& known = slotOf(hash);
    if (known.hash != hash || known.age != age_ || known.depth < depth) return push(reply.position, depth);
    frame.best = std::min(frame.best, known.risk);
  }

  void pop() {
    const Frame& frame = stack_.back();
    result_ = static_cast<Risk>(frame.total / frame.weights);
    const uint64_t hash = model_.hashOf(frame.position);
    slotOf(hash) = {hash, result_, age_, static_cast<int16_t>(frame.depth)};
    stack_.pop_back();
    if (!stack_.empty()) stack_.back().best = std::min(stack_.back().best, result_);
  }

  Model model_;
  std::vector<Frame> stack_;
  std::vector<TableEntry> known_ = std::vector<TableEntry>(size_t{1} << kTableBits);
  uint16_t age_ = 0;
  int64_t nodes_ = 0;
  Risk result_ = 0;
};

}  // namespace clew::twenty48
