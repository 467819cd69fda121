#include "play/runner.hpp"

#include <utility>

#include "core/date.hpp"
#include "play/daily.hpp"

namespace clew::play {
namespace {

/// A longer wait is a player who has walked away, and is not playing time.
constexpr float kLongestThought = 60;
constexpr float kHurriedSaveSeconds = 0.5F;
/// For this long after a game's end, a restart is taken for a reload, which returns to its result.
constexpr int64_t kResultMilliseconds = core::kHour / 4;

bool endedLongAgo(const Save& save, int64_t now) {
  return record::isOver(save.record.result) && now - save.stamp > kResultMilliseconds;
}

}  // namespace

GameRunner::GameRunner(Profile& profile, const GameDefinition& definition)
    : profile_(profile), definition_(definition), clock_(definition.tickSeconds()) {}

void GameRunner::take(record::Playthrough game, std::string slot) {
  game_ = std::move(game);
  slot_ = std::move(slot);
  clock_ = GameClock(definition_.tickSeconds());
  sinceStep_ = 0;
  unsaved_ = paused_ = retired_ = false;
}

bool GameRunner::load(const std::string& slot) {
  std::optional<record::Playthrough> game = profile_.slots().open(slot);
  if (!game) return false;
  take(std::move(*game), slot);
  savedChecksum_ = profile_.slots().current(slot)->checksum;
  return true;
}

bool GameRunner::open(const std::string& slot) {
  if (unsaved_) save();
  if (!load(slot)) return false;
  save();
  return true;
}

bool GameRunner::openLatest() {
  const std::string slot = profile_.slots().latest(definition_.id());
  const Save* save = profile_.slots().current(slot);
  if (save == nullptr) return false;
  const bool own = marksOf(save->record).origin == record::Origin::Own;
  return (own || !endedLongAgo(*save, profile_.now())) && open(slot);
}

bool GameRunner::resultIsStale() const {
  const Save* save = profile_.slots().current(slot_);
  return save != nullptr && endedLongAgo(*save, profile_.now());
}

void GameRunner::begin(record::Options options) {
  const record::Marks marks{.help = definition_.helpIn(options)};
  begin({definition_.rules(), std::move(options), profile_.freshSeed(), profile_.startTime(), marks});
}

void GameRunner::begin(record::Playthrough game) {
  if (unsaved_) save();
  std::string slot = profile_.catalog().slotOf(game.record());
  take(std::move(game), std::move(slot));
  unsaved_ = true;
  save();
}

void GameRunner::watch(record::Options options) {
  if (unsaved_) save();
  take({definition_.rules(), std::move(options), profile_.freshSeed(), 0}, "");
}

GameRunner::Followed GameRunner::follow() {
  if (retired_) return Followed::Gone;
  // Steps that are not saved yet are the newest that there are.
  if (slot_.empty() || unsaved_) return Followed::Unchanged;
  const Save* save = profile_.slots().current(slot_);
  if (save != nullptr && save->checksum == savedChecksum_) return Followed::Unchanged;
  return load(std::string(slot_)) ? Followed::Replaced : Followed::Gone;
}

void GameRunner::save() {
  if (slot_.empty()) return;
  const Save* stored = profile_.slots().current(slot_);
  const bool isStored = stored != nullptr && stored->checksum == savedChecksum_;
  // A game that has not changed here must not come back over one that has replaced it.
  if (!unsaved_ && (!isStored || profile_.slots().latest(definition_.id()) == slot_)) return;
  const record::Record record = game_->record();
  profile_.slots().save(record, profile_.now());
  savedChecksum_ = checksum(record);
  sinceSave_ = 0;
  unsaved_ = false;
}

bool GameRunner::step() {
  const auto isReady = [](const InputSource* seat) { return seat->ready(); };
  if (game_->game().over() || !std::all_of(seats_.begin(), seats_.end(), isReady)) return false;
  if (game_->full()) {
    retire();
    return false;
  }
  std::vector<record::Input> inputs;
  record::HelpSet help;
  bool hurried = false;
  for (InputSource* seat : seats_) {
    help.add(seat->help());
    hurried |= seat->hurried();
    inputs.push_back(seat->take(*game_));
  }
  const record::Input input = definition_.joinSeats(inputs);
  if (!game_->game().accepts(input)) return false;
  mark(help);
  if (!marks().late && isLate(marks(), profile_.now())) game_->markLate();
  const auto milliseconds = static_cast<uint32_t>(std::min(sinceStep_, kLongestThought) * 1000);
  if (!(definition_.tickSeconds() > 0 ? game_->play(input) : game_->play(input, milliseconds))) return false;
  sinceStep_ = 0;
  unsaved_ = true;
  const bool due = definition_.isCheckpoint(game_->game()) && (!hurried || sinceSave_ >= kHurriedSaveSeconds);
  if (due || game_->game().over()) save();
  if (game_->game().over() && !slot_.empty() && profile_.onGameEnd) profile_.onGameEnd(game_->record());
  return true;
}

void GameRunner::retire() {
  if (std::exchange(retired_, true)) return;
  if (unsaved_) save();
  profile_.slots().archive(std::exchange(slot_, {}));
  if (profile_.onGameFull) profile_.onGameFull();
}

void GameRunner::run(float seconds, const std::function<bool()>& onStep) {
  sinceStep_ += seconds;
  sinceSave_ += seconds;
  if (paused_ || definition_.tickSeconds() == 0) return;
  const int percent = profile_.settings().number(kGameSpeed);
  clock_.pass(seconds, static_cast<float>(percent) / 100);
  while (!game_->game().over() && clock_.takeTick()) {
    if (percent < 100) mark({record::Help::Slow});
    if (!step() || (onStep && !onStep())) return;
  }
}

void GameRunner::pause() {
  paused_ = true;
  save();
}

bool GameRunner::unpause() { return std::exchange(paused_, false); }

bool GameRunner::canUndo() const {
  return game_->steps() > 0 && (marks().origin != record::Origin::Daily || !game_->game().over());
}

bool GameRunner::undo() {
  if (!canUndo()) return false;
  keepRankedScore();
  game_->undo();
  unsaved_ = true;
  save();
  return true;
}

void GameRunner::keepRankedScore() {
  if (!slot_.empty() && definition_.ranksUnfinished() && !marks().ranksApart() && game_->game().score() > 0)
    profile_.history().add(game_->record());
}

void GameRunner::mark(record::HelpSet help) {
  // A result stands as it was reached.
  if (marks().help.includes(help) || game_->game().over()) return;
  keepRankedScore();
  game_->markHelp(help);
  unsaved_ = true;
}

void GameRunner::markHelp(record::HelpSet help) {
  if (marks().help.includes(help)) return;
  mark(help);
  save();
}

}  // namespace clew::play
