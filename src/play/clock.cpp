#include "play/clock.hpp"

#include "core/message.hpp"

namespace clew::play {

const core::Setting kGameSpeed{core::Setting::Kind::Choice,
                               "speed",
                               N_("Game speed (slower games rank apart)"),
                               "100",
                               {{"50", N_("Half")}, {"75", N_("Easier")}, {"100", N_("Full")}}};

void GameClock::pass(float seconds, float speed) {
  if (countingDown()) {
    countdown_ -= seconds;
  } else {
    owed_ += seconds * speed;
  }
}

bool GameClock::takeTick() {
  // A frame that is as long as a tick must hold one, in spite of rounding.
  constexpr float kRounding = 1e-5F;
  if (countingDown() || owed_ + kRounding < period_) return false;
  owed_ = std::max(0.F, owed_ - period_);
  return true;
}

}  // namespace clew::play
