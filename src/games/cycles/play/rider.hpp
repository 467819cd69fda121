// Who may sit on a bike. Each gives a direction as its seat's input.
#pragma once

#include "games/cycles/engine/levels.hpp"
#include "games/cycles/engine/requests.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/cycles/rules/steering.hpp"
#include "play/context.hpp"
#include "play/seat.hpp"

namespace clew::cycles {

/// A person, whose presses go to `steering`.
class PersonRider final : public play::InputSource {
 public:
  explicit PersonRider(const core::Settings& settings) : settings_(settings) {}

  /// Before a round, or after a pause in one. Only a match against a level has a ranking to protect.
  void mount(const Round& round, Side side, bool againstLevel);

  record::Input take(const record::Playthrough& game) override;
  record::HelpSet help() const override;

  Steering steering;

 private:
  const core::Settings& settings_;
  bool againstLevel_ = false;
};

/// A level. Champion thinks in the background between two ticks.
class LevelRider final : public play::InputSource {
 public:
  LevelRider(play::Context context, Level level, Side side, const core::Setting& strength)
      : context_(context), level_(level), side_(side), strength_(strength) {}

  /// Starts on the game's next move, unless it has already.
  void think(const record::Playthrough& game);
  /// It never waits: a Champion whose search is late follows its last plan, or moves as Expert would.
  record::Input take(const record::Playthrough& game) override;
  record::HelpSet help() const override;

  /// Nothing for a classic level.
  std::optional<int> strength() const;
  bool thinking() const { return task_ && !task_->finished(); }
  /// The moves for which the search had not answered.
  int lateMoves() const { return lateMoves_; }

 private:
  Direction choose(const record::Playthrough& game);

  play::Context context_;
  Level level_;
  Side side_;
  const core::Setting& strength_;
  play::TaskHandle<Advice> task_;
  std::vector<Direction> plan_;
  int lateMoves_ = 0;
};

}  // namespace clew::cycles
