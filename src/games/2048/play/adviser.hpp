#pragma once

#include "games/2048/engine/requests.hpp"
#include "play/context.hpp"

namespace clew::twenty48 {

/// The coach suggests a move while the snake is broken.
extern const core::Setting kShowMending;
/// It suggests one on every board, which counts as a hint.
extern const core::Setting kSuggestMoves;

/// Gets the coach's plan for the board in view from the engine. Nothing here waits.
class Adviser {
 public:
  explicit Adviser(play::Context context) : context_(context) {}

  /// Call it in each frame, with the board that needs a plan, if any does.
  void update(const std::optional<Board>& board);

  bool thinking() const { return task_ && !task_->finished(); }
  /// Nothing until the plan for that board has come.
  std::optional<Plan> planFor(const Board& board) const;
  const play::TaskHandle<play::DataProgress>& data() const { return data_; }

 private:
  bool fetching() const { return data_ && !data_->finished(); }

  play::Context context_;
  std::optional<Board> board_;
  play::TaskHandle<play::DataProgress> data_;
  play::TaskHandle<PlanReply> task_;
  bool askedWithoutData_ = false;
};

}  // namespace clew::twenty48
