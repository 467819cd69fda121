#pragma once

#include "games/cycles/engine/judge.hpp"
#include "games/cycles/engine/review/scorecard.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

/// One side's move in a duel or a drill, and what its other moves would have led to, if the rival's had
/// stayed the same.
class Alternatives {
 public:
  /// `played` has the round's inputs from this tick on.
  Alternatives(Judge& judge, Round before, Side side, std::span<const record::Input> played)
      : judge_(judge), before_(std::move(before)), side_(side), played_(played) {}

  struct Better {
    Direction move = Direction::Up;
    /// In Outlook::worth.
    int regret = 0;
    /// The side's chances after its own move and after this one.
    int chanceTaken = 0;
    int chance = 0;
  };

  const Round& before() const { return before_; }
  Direction played() const { return moveIn(played_.front(), side_); }

  /// Grades the move cheaply, given the outlooks before and after it. In a drill, `whole` is the longest
  /// fill. Nothing if there was no choice.
  std::optional<Scorecard::Move> grade(const Judge::Outlook& before, const Judge::Outlook& after, int whole);
  /// Looks more deeply. Nothing if no move was better.
  std::optional<Better> findBetter();
  /// The moment that tells of a better move.
  play::Review::Moment explain(const Better& better, size_t step, int round);

 private:
  Round after(Direction move) const;
  core::Message compare(const Better& better, const core::Message& way, const Round& ahead, int round) const;

  Judge& judge_;
  Round before_;
  Side side_;
  std::span<const record::Input> played_;
};

/// The positions that a review searches at every tick.
constexpr int64_t kGlanceNodes = 25;

}  // namespace clew::cycles
