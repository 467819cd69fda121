#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "games/2048/engine/network/networks.hpp"
#include "games/2048/engine/risk.hpp"
#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

struct Advice {
  /// Nothing when the game is over.
  std::optional<core::Direction> best;
  /// The risk of each legal move, indexed by direction.
  std::array<std::optional<Risk>, 4> risks;
  /// True if the network was used, so that a risk estimates the chance of losing in about 150 moves.
  /// Otherwise risks only rank the moves.
  bool trained = false;
  /// How many moves ahead the likeliest lines were followed, this one included.
  int depth = 1;

  const std::optional<Risk>& riskOf(core::Direction move) const { return risks[static_cast<size_t>(move)]; }
  /// The risk of the best move, or kLost if there is none.
  Risk least() const { return best ? *riskOf(*best) : kLost; }

  friend bool operator==(const Advice&, const Advice&) = default;
};

/// An iterative-deepening search for the best move. It can be paused and resumed at any time,
/// and reused for the next board. Its advice depends only on the board, the network and the
/// nodes searched, on every platform.
class Search {
 public:
  using Clock = std::function<std::chrono::nanoseconds()>;

  /// It falls back on PlainModel when there is no network, and on boards that the network cannot judge.
  explicit Search(std::shared_ptr<const Networks> networks = {});
  ~Search();
  Search(Search&&) noexcept;
  Search& operator=(Search&&) noexcept;

  /// Call this first. It returns almost at once, and `advice()` is valid from then on.
  void start(const Board& board);

  /// Starts on a board, and searches this many nodes.
  const Advice& advise(const Board& board, int64_t nodes);

  /// Goes on until this many nodes have been searched since `start`, or it has finished.
  void runTo(int64_t nodes);
  /// Like `runTo`, but it also stops as soon as one more depth is complete, and then returns true.
  bool deepen(int64_t nodes);
  /// Goes on for this long by the clock, or until it has finished.
  void runFor(std::chrono::nanoseconds time, const Clock& clock);

  /// The advice of the deepest completed search.
  const Advice& advice() const;
  /// Boards evaluated since `start`.
  int64_t nodes() const;
  /// True when there is no legal move, or the search has reached its greatest depth.
  bool finished() const;

 private:
  class Deepening;
  template <class Model>
  class DeepeningWith;

  template <class Model>
  static std::unique_ptr<Deepening> deepeningWith(Model model);
  /// Null if there is no network for that size.
  std::unique_ptr<Deepening> trainedFor(int size) const;

  std::shared_ptr<const Networks> networks_;
  /// The size of board that the next two are for. Each is made when it is first needed.
  int size_ = 0;
  std::unique_ptr<Deepening> trained_;
  std::unique_ptr<Deepening> plain_;
  Deepening* current_ = nullptr;
};

}  // namespace clew::twenty48
