#pragma once

#include "games/cycles/play/lineup.hpp"
#include "games/cycles/play/rider.hpp"
#include "play/runner.hpp"

namespace clew::cycles {

/// The course of the runner's match: from the first press, through its rounds, to its end.
class Match {
 public:
  enum class Phase : uint8_t { Waiting, Ready, Racing, Crashed, Finished };

  /// What has happened since they were last taken, for the screen to turn into pictures and sound.
  struct Cues {
    bool ready = false;
    bool go = false;
    std::array<bool, kMostRiders> turned{};
    std::array<bool, kMostRiders> crashed{};
    bool roundEnded = false;
    bool finished = false;
  };

  /// In a replay, blue rides `moves`.
  Match(play::Context context, play::GameRunner& runner, Lineup lineup,
        const std::vector<Direction>& moves = {});
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  /// The press that starts a match, or cuts short the pause after a round.
  void proceed();
  void update(float seconds);
  Cues takeCues();

  Phase phase() const { return phase_; }
  bool running() const { return !runner_.paused() && phase_ != Phase::Waiting && phase_ != Phase::Finished; }
  /// The player has a game to lose.
  bool underWay() const { return !runner_.slot().empty() && game().underWay(); }
  const record::Playthrough& game() const { return runner_.game(); }
  const State& state() const { return record::as<State>(game().game()).state(); }
  /// The round on show.
  const Round& round() const;
  /// How far the bikes are between two ticks.
  float fraction() const;

  const Lineup& lineup() const { return lineup_; }
  Steering& steering(Side side) { return people_[side].steering; }
  const Steering& steering(Side side) const { return people_[side].steering; }
  const std::optional<LevelRider>& level(Side side) const { return levels_[side]; }
  const play::GameClock& clock() const { return runner_.clock(); }

 private:
  play::InputSource* seat(Side side);
  void enter(Phase phase);
  void mount();
  void getReady();
  void think();
  bool afterTick();
  bool exhausted() const;
  bool peopleAreOut() const;

  play::Context context_;
  play::GameRunner& runner_;
  Lineup lineup_;
  std::vector<PersonRider> people_;
  std::array<std::optional<LevelRider>, kMostRiders> levels_;
  play::InputQueue recording_;
  Phase phase_ = Phase::Waiting;
  float age_ = 0;  // of the phase
  Cues cues_;
};

}  // namespace clew::cycles
