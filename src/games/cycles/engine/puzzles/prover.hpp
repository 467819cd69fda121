// A plain exhaustive search, which proves the answers of puzzles. It shares no code with Champion, and
// estimates nothing: what it cannot prove within its effort stays unknown.
#pragma once

#include <unordered_map>

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// What one side of a duel is said to be able to force.
struct Claim {
  Side side = kBlue;
  bool drawIsEnough = false;
  /// It may choose each move after seeing its rival's. Otherwise the rival sees its move.
  bool peeks = false;
};

class Prover {
 public:
  /// `effort` is about how many cells it may look at in all.
  Prover(const Round& round, int64_t effort);

  struct Proof {
    /// Red's best reply: the most stubborn one if the claim is blue's, and the quickest if it is red's.
    Direction reply = Direction::Up;
    /// The ticks after that until a crash, or until the bikes can no longer meet.
    int ticks = 0;
  };

  /// Proves that the claim holds after this safe move of blue's.
  std::optional<Proof> prove(Direction move, Claim claim);
  /// The moves of a longest path for a bike that is alone, or of one that has `enough` moves.
  std::optional<std::vector<Direction>> longestPath(Side side, int enough = INT32_MAX);

 private:
  enum class Answer : uint8_t { Yes, No, Unknown };
  /// A cell's place in `free_`.
  using Place = size_t;

  struct Region {
    /// No path is longer, since each move changes colour on a checkerboard.
    int bound = 0;
    uint64_t hash = 0;
    bool touchesRival = false;
  };

  Place next(Place place, Direction way) const { return place + steps_[static_cast<size_t>(way)]; }
  std::vector<Direction> exitsOf(Place place) const;
  Region regionOf(Place head, std::optional<Place> rival = {});
  Answer extend(Place head, int moves);
  Answer hasPath(Place head, int moves);
  bool outlasts(Claim claim);
  bool holdsAfter(std::array<Direction, 2> moves, Claim claim, int ticks);
  bool holds(Claim claim, int ticks);

  size_t stride_;
  std::array<size_t, 4> steps_;
  std::vector<uint8_t> free_;
  std::array<Place, 2> heads_{};
  int64_t effort_;
  /// The steps that the search for one path may still take.
  int64_t patience_ = 0;
  /// Some line was not followed to its end, so looking further may prove more.
  bool cutShort_ = false;
  std::vector<Place> flood_;
  std::vector<Direction> pathBackwards_;
  /// For the hash of a region and a bike in it, the length of a path that it is known not to have.
  std::unordered_map<uint64_t, int> tooLong_;
};

}  // namespace clew::cycles
