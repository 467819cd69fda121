#pragma once

#include <span>

#include "self_play.hpp"

namespace clew::cycles {

/// Lowers the cross-entropy of a network's chances, by Adam.
class Learner {
 public:
  explicit Learner(core::Random& random);

  /// The network in whole parts, as the engine takes it.
  Network network() const;
  double loss(std::span<const Sample> samples) const;
  /// Learns from each sample about this many times, in steps that shrink to nothing.
  void learn(std::span<const Sample> samples, int epochs);

 private:
  core::Random& random_;
  Network weights_{};
  Network means_{};
  Network squares_{};
};

}  // namespace clew::cycles
