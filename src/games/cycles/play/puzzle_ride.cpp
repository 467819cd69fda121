#include "games/cycles/play/puzzle_ride.hpp"

#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

PuzzleRide::PuzzleRide(play::Tasks& tasks, std::string_view code)
    : tasks_(tasks), code_(code), puzzle_(RidePuzzle::parse(code)), round_(puzzle_.round) {
  ask();
}

void PuzzleRide::ask() { task_ = tasks_.ask(kRules.id, PuzzleRequest{code_, ticks_}); }

const std::vector<Variation>* PuzzleRide::variations() const {
  return task_->reply() && task_->reply()->result ? &*task_->reply()->result : nullptr;
}

bool PuzzleRide::failed() const {
  return !ending_ && task_->finished() && (variations() == nullptr || bestOf(*variations()) == nullptr);
}

bool PuzzleRide::steer(Direction move) {
  // A press while the bike rides on by itself through a corridor was meant for a cell that it has passed.
  if (ending_ || revealed_ || ahead_.size() > 1 || wanted_) return true;
  Cell head = round_.bikes[kBlue].head();
  if (!ahead_.empty()) head = neighbour(head, ahead_.front()[kBlue]);
  if (!round_.field.isFree(neighbour(head, move))) return false;
  wanted_ = move;
  return true;
}

void PuzzleRide::reveal() {
  round_ = puzzle_.round;
  ticks_.clear();
  ahead_.clear();
  wanted_.reset();
  ending_.reset();
  revealed_ = true;
  ask();
}

std::optional<Variation> PuzzleRide::decide() {
  if (!waiting() || !ahead_.empty() || variations() == nullptr) return std::nullopt;
  const std::vector<Variation>& all = *variations();
  const Direction move = revealed_ ? bestOf(all)->move : *wanted_;
  wanted_.reset();
  const auto found =
      std::find_if(all.begin(), all.end(), [move](const Variation& one) { return one.move == move; });
  if (found == all.end()) return std::nullopt;
  Variation variation = *found;
  ticks_.insert(ticks_.end(), variation.ticks.begin(), variation.ticks.end());
  ahead_.assign(variation.ticks.begin(), variation.ticks.end());
  if (variation.verdict == Variation::Verdict::Right) ask();
  if (variation.verdict == Variation::Verdict::Wrong || variation.verdict == Variation::Verdict::Solved)
    ending_ = variation;
  return variation;
}

void PuzzleRide::tick() {
  cycles::tick(round_, ahead_.front());
  ahead_.pop_front();
}

}  // namespace clew::cycles
