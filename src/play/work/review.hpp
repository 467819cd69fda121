#pragma once

#include "core/message.hpp"

namespace clew::play {

/// What an engine makes of a whole game. Step n is the state after n inputs.
struct Review {
  struct Curve {
    /// Its name in `clew review --json`.
    std::string id;
    core::Message name;
    /// Values run from 0 to this.
    int32_t most = 100;
    /// One for each step, from 0 to the last.
    std::vector<int32_t> values = {};

    friend bool operator==(const Curve&, const Curve&) = default;
  };

  struct Moment {
    /// Its name in `clew review --json`, such as "cut".
    std::string kind;
    /// For a mistake, the state before it.
    size_t step = 0;
    core::Message words;
    /// What would have been better, as the game defines it: moves, or the points of a route. Empty unless it
    /// is a mistake.
    std::vector<int32_t> better = {};

    friend bool operator==(const Moment&, const Moment&) = default;
  };

  friend bool operator==(const Review&, const Review&) = default;

  core::Message verdict;
  std::vector<Curve> curves;
  /// In the order of their steps.
  std::vector<Moment> moments;
  /// The step to look at first.
  size_t turningPoint = 0;
};

/// Works a review out in small pieces. Their size is counted in positions, so a review repeats exactly.
class Reviewer {
 public:
  virtual ~Reviewer() = default;

  /// Does a few milliseconds of work, and gives the percentage done. At 100 the review is ready.
  virtual int advance() = 0;

  const Review& review() const { return review_; }

 protected:
  /// Keeps the moments in order.
  void add(Review::Moment moment);

  Review review_;
};

/// As a reply from the background.
std::string packReview(const Review& review);
Review unpackReview(std::string_view bytes);

}  // namespace clew::play
