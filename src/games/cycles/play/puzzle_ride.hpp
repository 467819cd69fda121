#pragma once

#include <deque>

#include "games/cycles/engine/requests.hpp"
#include "play/context.hpp"

namespace clew::cycles {

/// One try at a puzzle. The engine judges blue's moves in the background while the player thinks.
class PuzzleRide {
 public:
  /// Throws core::Error on a code that is not a puzzle's.
  PuzzleRide(play::Tasks& tasks, std::string_view code);

  /// The move is made as soon as its turn has come and it has been judged. False if it leads into a wall.
  bool steer(Direction move);
  /// Goes back to the start, and from there makes the best moves by itself.
  void reveal();
  /// Makes the move that waits, if it can, and gives its variation.
  std::optional<Variation> decide();
  /// Rides the next tick of the move that was made last.
  void tick();

  const RidePuzzle& puzzle() const { return puzzle_; }
  const Round& round() const { return round_; }
  /// The ticks that are still to be ridden.
  size_t ticksLeft() const { return ahead_.size(); }
  /// The move that has ended the try.
  const std::optional<Variation>& ending() const { return ending_; }
  bool revealed() const { return revealed_; }
  /// A move waits for the engine.
  bool waiting() const { return !ending_ && !failed() && (revealed_ || wanted_); }
  /// The engine could not start, or has found no right move.
  bool failed() const;
  bool engineFailed() const { return task_->failed(); }

 private:
  const std::vector<Variation>* variations() const;
  void ask();

  play::Tasks& tasks_;
  std::string code_;
  RidePuzzle puzzle_;
  Round round_;
  /// Every tick of the moves made so far, and those of them that the round has not had yet.
  std::vector<Moves> ticks_;
  std::deque<Moves> ahead_;
  std::optional<Direction> wanted_;
  play::TaskHandle<PuzzleRequest::Reply> task_;
  std::optional<Variation> ending_;
  bool revealed_ = false;
};

}  // namespace clew::cycles
