#pragma once

#include "games/2048/engine/puzzles/setter.hpp"
#include "record/record.hpp"

namespace clew::twenty48 {

struct MinedPuzzle {
  BoardPuzzle puzzle;
  int difficulty = 0;
};

/// Finds boards on which one move leads by a wide margin, and a shallow search chooses another.
class Miner {
 public:
  explicit Miner(const std::shared_ptr<const Networks>& networks) : trained_(networks), setter_(networks) {}

  /// The boards of a game that pass a quick look. The record must replay.
  std::vector<MinedPuzzle> candidates(const record::Record& record);
  /// Takes a long look at one, and asks the second judge. Nothing unless both agree, on the same theme.
  std::optional<MinedPuzzle> confirm(const BoardPuzzle& candidate);

 private:
  std::optional<MinedPuzzle> look(const Board& board, int64_t nodes);

  Search trained_;
  Search plain_;
  Setter setter_;
};

/// The second judge, which knows nothing of the network. It plays short games after each move with the search
/// that needs no data, and agrees if those after the answer last clearly more often than all the others.
bool rolloutsConfirm(const BoardPuzzle& puzzle);

}  // namespace clew::twenty48
