#include "games/common/countdown.hpp"

#include <utility>

namespace clew::games {

using namespace ui;

namespace {

const Sound kBeep{{{Wave::Sine, 0, 0.12F, 660, 660, 0.25F}}};

}  // namespace

void Countdown::update(Host& host, const play::GameClock& clock) {
  if (std::exchange(lastCount_, clock.count()) != clock.count() && clock.countingDown()) host.play(kBeep);
}

void Countdown::draw(const Frame& frame, Vec centre, const play::GameClock& clock) {
  if (!clock.countingDown()) return;
  const float left = clock.countdown() / play::GameClock::kCountdownSeconds;
  frame.paint.circle(centre, 38, colors().ground.faded(0.7F));
  frame.paint.arc(centre, 38, -kPi / 2, 2 * kPi * left, 4, colors().accent);
  label(frame, std::to_string(clock.count()), Rect::around(centre, 60, 60),
        {theme::kDisplay, colors().text, Align::Centre});
}

}  // namespace clew::games
