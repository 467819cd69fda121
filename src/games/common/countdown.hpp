#pragma once

#include "play/clock.hpp"
#include "ui/widgets/host.hpp"

namespace clew::games {

/// The picture and the beeps of a clock that counts down after a pause.
class Countdown {
 public:
  void update(ui::Host& host, const play::GameClock& clock);
  static void draw(const ui::Frame& frame, ui::Vec centre, const play::GameClock& clock);

 private:
  int lastCount_ = 0;
};

}  // namespace clew::games
