#pragma once

#include <string>
#include <string_view>

#include "games/2048/native/learner.hpp"
#include "games/2048/native/legs.hpp"

namespace clew::twenty48 {

/// Teaches a Learner the risk of losing soon, by temporal-difference learning on its own greedy play.
class Trainer {
 public:
  Trainer(int size, uint64_t seed);
  /// Continues from what `save` returned, exactly as if it had not stopped. Throws core::Error on other
  /// bytes.
  static Trainer resume(std::string_view bytes);
  std::string save() const;

  /// Plays and learns from this many moves.
  void train(int64_t moves, const Lesson& lesson);

  int size() const { return size_; }
  const Learner& learner() const { return learner_; }
  int64_t moves() const { return moves_; }
  /// The share of games that reach this tile with no search, estimated from the latest legs.
  double shareReaching(Rank rank) const { return legs_.shareReaching(rank); }

 private:
  template <class Grid>
  class Run;

  Trainer(int size, core::ByteReader& reader);
  template <class Grid>
  void trainOn(const Grid& grid, int64_t moves, const Lesson& lesson);

  int size_;
  int64_t moves_ = 0;
  core::Random random_;
  Legs legs_;
  Learner learner_;
};

}  // namespace clew::twenty48
