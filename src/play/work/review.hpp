#pragma once

#include <optional>

#include "core/stepwise.hpp"
#include "play/training/grade.hpp"
#include "play/training/puzzle.hpp"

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
    /// In a game with a rival, the inputs of all sides that play would then have gone on with.
    std::vector<int32_t> line = {};

    friend bool operator==(const Moment&, const Moment&) = default;
  };

  friend bool operator==(const Review&, const Review&) = default;

  core::Message verdict;
  std::vector<Curve> curves;
  /// In the order of their steps.
  std::vector<Moment> moments;
  /// The step to look at first.
  size_t turningPoint = 0;
  /// The game is so long that only a part of it was looked at.
  bool partial = false;

  // The rest is for a game whose engine can tell each move's chance.

  /// In thousandths.
  std::optional<int32_t> accuracy;
  /// One for each input. A move that was not looked at has none.
  std::vector<std::optional<Grade>> grades;
  /// The mistakes that are worth practising.
  std::vector<Puzzle> puzzles;
};

/// Works a review out in pieces of a few milliseconds. Their size is counted in positions, so a review
/// repeats exactly. Their number is limited too, however long the game is.
class Reviewer : public core::Stepwise<Review> {
 public:
  const Review& result() const final { return review_; }

 protected:
  /// Keeps the moments in order.
  void add(Review::Moment moment);
  /// Sets the verdict, which then also says whether the review is partial.
  void setVerdict(const core::Message& verdict);

  Review review_;
};

/// As a reply from the background.
std::string packReview(const Review& review);
Review unpackReview(std::string_view bytes);

}  // namespace clew::play
