#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "games/2048/native/learner.hpp"

namespace clew::twenty48 {

struct Lesson {
  /// Whether this lesson trains a wide learner. It widens a narrow one.
  bool wide;
  /// The largest step of a weight.
  float rate;
  /// A loss this many moves away counts 1/e of one now.
  float horizon;
};

// A run's three lessons, in order.
constexpr Lesson kNarrowLesson{false, 0.03F, 100};
constexpr Lesson kWideLesson{true, 0.016F, 150};
constexpr Lesson kSettlingLesson{true, 0.005F, 150};

/// Teaches a Learner the risk of losing soon, by temporal-difference learning on its own
/// greedy play. It plays legs, which are stretches of a game that add 512 to the board, and
/// favours the legs that it loses most often.
class Trainer {
 public:
  explicit Trainer(uint64_t seed) : random_(seed, core::Stream::FirstPlayer) {}
  /// Continues from what `save` returned, exactly as if it had not stopped. Throws
  /// core::Error on other bytes.
  static Trainer resume(std::string_view bytes);
  std::string save() const;

  /// Plays and learns from this many moves.
  void train(int64_t moves, const Lesson& lesson);

  const Learner& learner() const { return learner_; }
  int64_t moves() const { return moves_; }
  /// The share of games that reach this tile with no search, estimated from the latest legs.
  double shareReaching(Rank rank) const;

 private:
  struct Leg {
    /// The most recent boards on which play entered this leg.
    std::vector<Bits> starts;
    /// A moving average of how often it is lost.
    float losses = 0.5F;
  };
  struct Run;

  /// Enough legs to reach 32768, and one more to learn what follows that merge.
  static constexpr size_t kLegs = 65;

  size_t chooseLeg();
  void begin(Run& run);
  void spawn(Run& run);
  void prepare(Run& run) const;
  void play(Run& run, const Lesson& lesson);
  void finish(Run& run, bool lost);

  core::Random random_;
  Learner learner_;
  std::array<Leg, kLegs> legs_;
  int64_t moves_ = 0;
};

}  // namespace clew::twenty48
