#include "games/cycles/play/rider.hpp"

#include <algorithm>

#include "games/cycles/engine/duel.hpp"
#include "games/cycles/play/rivals.hpp"
#include "record/packing.hpp"

namespace clew::cycles {
namespace {

/// Ticks fall on frames, so two may be a frame less than 70 ms apart.
constexpr std::chrono::milliseconds kThinking{50};

const State& stateOf(const record::Playthrough& game) { return record::as<State>(game.game()).state(); }

}  // namespace

void PersonRider::mount(const Round& round, Side side, bool againstLevel) {
  steering = steeringFor(round, side);
  againstLevel_ = againstLevel;
}

record::Input PersonRider::take(const record::Playthrough& /*game*/) {
  return static_cast<record::Input>(steering.next());
}

record::HelpSet PersonRider::help() const {
  return againstLevel_ && settings_.isOn(kTerritory) ? record::HelpSet{record::Help::Territory}
                                                     : record::HelpSet{};
}

void LevelRider::think(const record::Playthrough& game) {
  const State& state = stateOf(game);
  if (level_ != Level::Champion || task_ || !state.upcoming().rides(side_)) return;
  const Difficulty difficulty{game.seed() + game.steps() * 1000 + side_ * 500,
                              context_.settings().number(strength_), state.draws};
  const Duel duel = duelOf(state.upcoming(), side_);
  task_ = context_.tasks.ask(kRules.id, MoveRequest{duel.round, duel.side, difficulty, kThinking, side_});
}

record::Input LevelRider::take(const record::Playthrough& game) {
  return static_cast<record::Input>(choose(game));
}

std::optional<int> LevelRider::strength() const {
  return level_ == Level::Champion ? std::optional(context_.settings().number(strength_)) : std::nullopt;
}

record::HelpSet LevelRider::help() const {
  const bool weakened = strength().value_or(kFullStrength) < kFullStrength;
  return weakened ? record::HelpSet{record::Help::Weakened} : record::HelpSet{};
}

Direction LevelRider::choose(const record::Playthrough& game) {
  const Round& round = stateOf(game).upcoming();
  if (!round.rides(side_)) return round.bikes[side_].heading;
  if (level_ == Level::Champion) {
    const bool answered = task_ && task_->reply();
    if (answered) plan_ = task_->reply()->moves;
    if (!answered) ++lateMoves_;
    if (!answered && round.ticks == 0) plan_.clear();
    task_.reset();
  }
  const std::vector<Direction> safe = safeMoves(round, side_);
  if (!plan_.empty() && std::find(safe.begin(), safe.end(), plan_.front()) != safe.end()) {
    const Direction move = plan_.front();
    plan_.erase(plan_.begin());
    return move;
  }
  plan_.clear();
  core::Random random(game.seed() + game.steps() + side_ / 2 * record::kMaxSteps,
                      side_ == kBlue ? core::Stream::FirstPlayer : core::Stream::SecondPlayer);
  return chooseMove(level_, round, side_, random);
}

}  // namespace clew::cycles
