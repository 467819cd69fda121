#pragma once

#include "games/cycles/screen/controls.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/wording.hpp"
#include "ui/clock.hpp"

namespace clew::cycles {

/// The course of a match in the arcade: from the first press, through its rounds, to its end.
class Duel {
 public:
  enum class Phase : uint8_t { Waiting, Ready, Racing, Crashed, Finished };

  /// Continues the match that waits against this rival, or starts one.
  Duel(ui::Host& host, std::string rival);

  /// Gives up any match in progress, and waits for a press.
  void restart();
  /// The press that starts a match, or cuts short the pause after a round.
  void proceed();
  void update(float seconds);
  void suspend();

  Phase phase() const { return phase_; }
  bool running() const { return !suspended_ && phase_ != Phase::Waiting && phase_ != Phase::Finished; }
  bool underWay() const { return play_->steps() > 0 && !play_->game().over(); }
  const State& state() const { return core::as<State>(play_->game()).state(); }
  /// The round on show.
  const Round& round() const;
  /// How far the bikes are between two ticks.
  float fraction() const;

  std::optional<Level> level() const { return findLevel(rival_); }
  Wording wording() const { return {level()}; }
  Controls& controls() { return controls_; }
  const Controls& controls() const { return controls_; }
  const FieldView& field() const { return field_; }
  const ui::GameClock& clock() const { return clock_; }

 private:
  void enter(Phase phase);
  void getReady();
  bool tick();
  void endRound();
  bool playerLost(std::optional<Side> winner) const { return !winner || (level() && winner == kRed); }

  ui::Host& host_;
  std::string rival_;
  core::Playthrough* play_;
  Controls controls_;
  FieldView field_;
  ui::GameClock clock_{kTickMilliseconds / 1000.F};
  Phase phase_ = Phase::Waiting;
  float age_ = 0;  // of the phase
  bool suspended_ = false;
};

}  // namespace clew::cycles
