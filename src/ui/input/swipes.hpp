#pragma once

#include <map>

#include "ui/input/input.hpp"

namespace clew::ui {

/// Reads swipes from any number of fingers. A swipe counts as soon as one axis clearly leads.
class Swipes {
 public:
  enum class Mode : uint8_t { OneAStroke, TurnAfterTurn };

  struct Swipe {
    core::Direction direction;
    /// Where its finger came down.
    Vec origin;
  };

  explicit Swipes(Mode mode) : mode_(mode) {}

  std::optional<Swipe> read(const Event& event);
  void release() { strokes_.clear(); }
  /// Lets fingers that are still down swipe in their last direction again.
  void forgetDirections();

 private:
  struct Stroke {
    Vec origin;
    Vec anchor;
    std::optional<core::Direction> last;
  };

  std::optional<Swipe> follow(Stroke& stroke, Vec at, bool lifted) const;

  Mode mode_;
  std::map<int, Stroke> strokes_;
};

}  // namespace clew::ui
