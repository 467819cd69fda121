#pragma once

#include <array>
#include <map>
#include <vector>

#include "ui/input/input.hpp"

namespace clew::ui {

/// The buttons of the W3C's standard gamepad, in its order.
inline constexpr std::array kPadButtons{"PadA",  "PadB",    "PadX",    "PadY",     "PadLB",  "PadRB",
                                        "PadLT", "PadRT",   "PadBack", "PadStart", "PadLS",  "PadRS",
                                        "PadUp", "PadDown", "PadLeft", "PadRight", "PadHome"};

struct PadState {
  /// A bit for each of kPadButtons.
  uint32_t buttons = 0;
  Vec stick;
};

/// Turns what a platform reads of its gamepads into events. A stick also acts as four keys.
class Gamepads {
 public:
  /// A new gamepad takes the free Hand. A missing state means that it was unplugged, which
  /// releases all its buttons.
  std::vector<Event> read(int id, std::optional<PadState> state);
  bool knows(int id) const { return pads_.contains(id); }

  /// A key-repeat event for the held direction, once it has been held long enough to run through a menu.
  std::optional<Event> repeat(float seconds);
  bool repeating() const { return held_.has_value(); }

 private:
  struct Pad {
    Hand hand = Hand::Left;
    PadState state = {};
    std::optional<core::Direction> leaning = {};
  };

  void add(std::vector<Event>& events, const Pad& pad, const char* code, bool down);

  std::map<int, Pad> pads_;
  std::optional<Event> held_;
  float untilRepeat_ = 0;
};

}  // namespace clew::ui
