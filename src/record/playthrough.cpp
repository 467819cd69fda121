#include "record/playthrough.hpp"

#include <utility>

#include "record/packing.hpp"
#include "record/verifier.hpp"

namespace clew::record {
namespace {

constexpr size_t kMostSnapshots = 256;
/// Only this many steps before a state that will be drawn are played with their visuals.
constexpr size_t kWatchedSteps = 24;

Record startOf(const Rules& rules, uint32_t version, Options options, uint64_t seed, int64_t started) {
  Record record;
  record.game = rules.id;
  record.rules = version;
  record.options = std::move(options);
  record.seed = seed;
  record.started = started;
  return record;
}

Record newStart(const Rules& rules, Options options, uint64_t seed, int64_t started) {
  const uint32_t version = rules.versionFor != nullptr ? rules.versionFor(options) : rules.newest();
  return startOf(rules, version, std::move(options), seed, started);
}

}  // namespace

Playthrough::Playthrough(const Rules& rules, const Record& start)
    : rules_(&rules),
      record_(startOf(rules, start.rules, start.options, start.seed, start.started)),
      marks_(marksOf(start)),
      game_(startGame(rules, start)) {
  record_.help = start.help;
  snapshots_.push_back(game_->clone());
}

Playthrough::Playthrough(const Rules& rules, Options options, uint64_t seed, int64_t started,
                         const Marks& marks)
    : Playthrough(rules, newStart(rules, std::move(options), seed, started)) {
  mark(marks);
}

Playthrough Playthrough::replay(const Rules& rules, const Record& record) {
  Replayer replayer(rules, record);
  replayer.advance(SIZE_MAX);
  return replayer.take();
}

Playthrough Playthrough::copy() const {
  Playthrough other(*rules_, record_);
  other.record_ = record_;
  other.game_ = game_->clone();
  other.snapshotSteps_ = snapshotSteps_;
  for (size_t i = 1; i < snapshots_.size(); ++i) other.snapshots_.push_back(snapshots_[i]->clone());
  return other;
}

Playthrough Playthrough::branch(size_t steps, Options options, int64_t started, const Marks& marks) const {
  Playthrough other(*rules_, startOf(*rules_, record_.rules, std::move(options), seed(), started));
  for (size_t i = 0; i < steps; ++i) {
    other.game_->setWatched(steps - i <= kWatchedSteps);
    other.play(record_.inputs.at(i));
  }
  other.record_.timings = record_.timings;
  other.record_.timings.resize(std::min(steps, record_.timings.size()));
  other.mark(marks);
  return other;
}

void Playthrough::mark(const Marks& more) {
  writeMarks(more, record_.options, record_.help);
  marks_ = marksOf(record_);
}

bool Playthrough::full() const { return steps() == kMaxSteps; }

void Playthrough::takeSnapshot() {
  snapshots_.push_back(game_->clone());
  if (snapshots_.size() <= kMostSnapshots) return;
  for (size_t i = 1; 2 * i < snapshots_.size(); ++i) snapshots_[i] = std::move(snapshots_[2 * i]);
  snapshots_.resize(kMostSnapshots / 2 + 1);
  snapshotSteps_ *= 2;
}

bool Playthrough::play(Input input) {
  if (game_->over() || full() || !game_->accepts(input)) return false;
  game_->step(input);
  record_.inputs.push_back(input);
  if (steps() % snapshotSteps_ == 0) takeSnapshot();
  if (steps() % kSampleSteps == 0) {
    if (const std::optional<core::Fixed2> position = game_->position()) record_.samples.push_back(*position);
  }
  return true;
}

bool Playthrough::play(Input input, uint32_t milliseconds) {
  if (!play(input)) return false;
  record_.timings.resize(steps());
  record_.timings.back() = milliseconds + std::exchange(undoneTime_, 0);
  return true;
}

bool Playthrough::undo() {
  if (steps() == 0) return false;
  game_ = seek(steps() - 1);
  record_.inputs.pop_back();
  snapshots_.resize(steps() / snapshotSteps_ + 1);
  record_.samples.resize(std::min(record_.samples.size(), steps() / kSampleSteps));
  if (!record_.timings.empty()) {
    undoneTime_ += record_.timings.back();
    record_.timings.pop_back();
  }
  markHelp({Help::Undo});
  return true;
}

std::unique_ptr<Game> Playthrough::seek(size_t step) const {
  const size_t snapshot = (step - std::min(step, kWatchedSteps)) / snapshotSteps_;
  std::unique_ptr<Game> game = snapshots_.at(snapshot)->clone();
  for (size_t i = snapshot * snapshotSteps_; i < step; ++i) {
    game->setWatched(step - i <= kWatchedSteps);
    game->step(record_.inputs.at(i));
  }
  return game;
}

Record Playthrough::record() const {
  Record record = record_;
  record.hash = game_->hash();
  record.result = resultOf(*game_);
  return record;
}

Replayer::Replayer(const Rules& rules, Record record) : record_(std::move(record)), game_(rules, record_) {
  game_.record_.inputs.reserve(record_.inputs.size());
}

bool Replayer::advance(size_t steps) {
  const size_t all = record_.inputs.size();
  for (; steps > 0 && game_.steps() < all; --steps) {
    game_.game_->setWatched(all - game_.steps() <= kWatchedSteps);
    if (!game_.play(record_.inputs[game_.steps()])) throw illegalStep(game_.steps() + 1);
  }
  if (game_.steps() < all) return false;
  game_.record_.timings = record_.timings;
  checkEnding(record_, game_.game());
  return true;
}

int Replayer::percent() const { return static_cast<int>(100 * game_.steps() / (record_.inputs.size() + 1)); }

}  // namespace clew::record
