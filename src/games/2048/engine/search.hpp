#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "games/2048/engine/network.hpp"
#include "games/2048/engine/risk.hpp"
#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

class PlainModel;
class TrainedModel;

struct Advice {
  /// Nothing when the game is over.
  std::optional<core::Direction> best;
  /// By direction, for the legal ones.
  std::array<std::optional<Risk>, 4> risks;
  /// The network judged, so a risk is an estimate of losing in about 150 moves. Otherwise it only ranks.
  bool trained = false;
  /// How many moves ahead the likeliest lines were followed, this one included.
  int depth = 1;

  friend bool operator==(const Advice&, const Advice&) = default;
};

/// Looks for the best move on one board after another, ever deeper, and can be left and taken up at any time.
/// Its advice depends only on the board, the network and the nodes searched, on every platform.
class Search {
 public:
  using Clock = std::function<std::chrono::nanoseconds()>;

  /// With no network, and on boards that the network cannot judge, it uses no data.
  explicit Search(std::shared_ptr<const Network> network = {});
  ~Search();
  Search(Search&&) noexcept;
  Search& operator=(Search&&) noexcept;

  /// Must come first. It takes next to no time, and there is advice at once.
  void start(const Board& board);

  /// Goes on until this many nodes have been searched since `start`, or it has finished.
  void runTo(int64_t nodes);
  /// The same, but it also stops when the advice has become deeper, and then returns true.
  bool deepen(int64_t nodes);
  /// Goes on for this long by the clock, or until it has finished.
  void runFor(std::chrono::nanoseconds time, const Clock& clock);

  /// From the deepest look that is complete.
  const Advice& advice() const;
  /// Boards evaluated since `start`.
  int64_t nodes() const;
  /// There is no move, or it has looked as deep as it can.
  bool finished() const;

 private:
  class Deepening;
  template <class Model>
  class DeepeningWith;

  std::unique_ptr<DeepeningWith<TrainedModel>> trained_;
  std::unique_ptr<DeepeningWith<PlainModel>> plain_;
  int plainSize_ = 0;
  Deepening* current_ = nullptr;
};

}  // namespace clew::twenty48
