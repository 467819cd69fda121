#pragma once

#include "core/bytes.hpp"
#include "games/2048/engine/features.hpp"
#include "games/2048/engine/table.hpp"

namespace clew::twenty48 {

/// The network during training: logistic regression, with a step for each weight that shrinks
/// as in AdaGrad. It starts narrow, with one weight for each family (see features.hpp), which
/// learns fast. Once widened, it can learn more.
class Learner {
 public:
  struct Weight {
    float value;
    /// The sum of its squared errors, which also tells how much it matters.
    float evidence;
  };

  /// A bias added to every board. It is optimistic, so that untried boards get explored.
  static constexpr float kFirstLogOdds = -3;

  Learner() = default;
  /// Reads what `write` wrote.
  explicit Learner(core::ByteReader& reader);
  void write(core::ByteWriter& writer) const;

  bool wide() const { return shift_ == 0; }
  /// Gives each member of a family a weight of its own, which starts as the family's.
  void widen();

  /// Fills in the board's features, and prefetches their weights.
  void findFeatures(Bits bits, int32_t sum, Features& features) const;
  /// The log odds of losing.
  float evaluate(const Features& features) const;
  /// Moves the board's risk of losing toward `target`.
  void learn(const Features& features, float target, float rate);

  const Weight& family(uint32_t index) const { return families_[index]; }
  /// Valid only after `widen`.
  const Weight& member(uint32_t index) const { return members_[index]; }

 private:
  const Table<Weight>& weights() const { return wide() ? members_ : families_; }

  int shift_ = kFamilyBits;
  Table<Weight> families_{kFamilies};
  Table<Weight> members_{1};
};

/// The probability that has these log odds.
float logistic(float logOdds);

}  // namespace clew::twenty48
