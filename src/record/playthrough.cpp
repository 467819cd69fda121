#include "record/playthrough.hpp"

#include <utility>

#include "record/packing.hpp"
#include "record/verifier.hpp"

namespace clew::record {
namespace {

constexpr size_t kSnapshotSteps = 512;

Record startOf(const Rules& rules, uint32_t version, Options options, uint64_t seed, int64_t started) {
  Record record;
  record.game = rules.id;
  record.rules = version;
  record.options = std::move(options);
  record.seed = seed;
  record.started = started;
  return record;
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
    : Playthrough(rules, startOf(rules, rules.newest(), std::move(options), seed, started)) {
  mark(marks);
}

Playthrough Playthrough::replay(const Rules& rules, const Record& record) {
  Playthrough replayed(rules, record);
  for (const Input input : record.inputs) {
    if (!replayed.play(input)) throw illegalStep(replayed.steps() + 1);
  }
  replayed.record_.timings = record.timings;
  checkEnding(record, replayed.game());
  return replayed;
}

Playthrough Playthrough::copy() const {
  Playthrough other(*rules_, record_);
  other.record_ = record_;
  other.game_ = game_->clone();
  for (size_t i = 1; i < snapshots_.size(); ++i) other.snapshots_.push_back(snapshots_[i]->clone());
  return other;
}

Playthrough Playthrough::branch(size_t steps, Options options, int64_t started, const Marks& marks) const {
  Playthrough other(*rules_, startOf(*rules_, record_.rules, std::move(options), seed(), started));
  for (size_t i = 0; i < steps; ++i) other.play(record_.inputs.at(i));
  other.record_.timings = record_.timings;
  other.record_.timings.resize(std::min(steps, record_.timings.size()));
  other.mark(marks);
  return other;
}

void Playthrough::mark(const Marks& more) {
  writeMarks(more, record_.options, record_.help);
  marks_ = marksOf(record_);
}

bool Playthrough::play(Input input) {
  if (game_->over() || steps() == kMaxSteps || !game_->accepts(input)) return false;
  game_->step(input);
  record_.inputs.push_back(input);
  if (steps() % kSnapshotSteps == 0) snapshots_.push_back(game_->clone());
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
  snapshots_.resize(steps() / kSnapshotSteps + 1);
  record_.samples.resize(std::min(record_.samples.size(), steps() / kSampleSteps));
  if (!record_.timings.empty()) {
    undoneTime_ += record_.timings.back();
    record_.timings.pop_back();
  }
  markHelp({Help::Undo});
  return true;
}

std::unique_ptr<Game> Playthrough::seek(size_t step) const {
  std::unique_ptr<Game> game = snapshots_.at(step / kSnapshotSteps)->clone();
  for (size_t i = step - step % kSnapshotSteps; i < step; ++i) game->step(record_.inputs.at(i));
  return game;
}

Record Playthrough::record() const {
  Record record = record_;
  record.hash = game_->hash();
  record.result = resultOf(*game_);
  return record;
}

}  // namespace clew::record
