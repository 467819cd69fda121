#include "games/cycles/screen/rider.hpp"

#include <algorithm>

#include "games/cycles/engine/jobs.hpp"
#include "games/cycles/screen/rivals.hpp"

namespace clew::cycles {
namespace {

/// Ticks fall on frames, so two may be a frame less than 70 ms apart.
constexpr std::chrono::milliseconds kThinking{50};

const State& stateOf(const core::Playthrough& game) { return core::as<State>(game.game()).state(); }

}  // namespace

void Rider::think(const core::Playthrough& game) {
  if (level_ != Level::Champion || task_) return;
  const State& state = stateOf(game);
  const Manner manner{game.seed() + game.steps() * 1000 + side_ * 500, host_.settings().number(kStrength),
                      state.draws};
  task_ = host_.work(kKind.id, moveRequest(state.upcoming(), side_, manner, kThinking));
}

Direction Rider::move(const core::Playthrough& game) {
  const Round& round = stateOf(game).upcoming();
  if (level_ == Level::Champion) {
    const bool answered = task_ && task_->reply;
    if (answered) plan_ = Advice::parse(*task_->reply).moves;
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
  core::Random random(game.seed() + game.steps(),
                      side_ == kBlue ? core::Stream::FirstPlayer : core::Stream::SecondPlayer);
  return chooseMove(level_, round, side_, random);
}

}  // namespace clew::cycles
