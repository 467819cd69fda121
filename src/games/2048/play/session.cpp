#include "games/2048/play/session.hpp"

#include <utility>

#include "games/2048/play/definition.hpp"
#include "games/2048/play/ranking.hpp"

namespace clew::twenty48 {

using core::Setting;
using record::Help;

const Setting kUndoAllowed{Setting::Kind::Toggle, "2048.undo", N_("Allow undo"), "on"};

namespace {

const Setting kSize{Setting::Kind::Choice, "2048.size", "", "4", {{"3", ""}, {"4", ""}, {"5", ""}}};

/// In a longer game, a stray key must not cost the player a record.
constexpr size_t kMovesToLoseLightly = 100;

bool hasMuchToLose(const record::Marks& marks, size_t moves) {
  return !marks.ranksApart() && moves > kMovesToLoseLightly;
}

}  // namespace

Session::Session(play::Context context) : context_(context), runner_(context.profile, definition()) {
  runner_.openLatest() ? settle() : openOwnGame();
}

int Session::ownSize() const { return context_.settings().number(kSize); }

bool Session::isSideGame() const { return runner_.slot() != slotOf(size()); }

bool Session::ownGameWaits() const {
  return isSideGame() && context_.profile.slots().waiting(slotOf(ownSize())) != nullptr;
}

void Session::settle() {
  assistant_.stop();
  rankRevision_.reset();
  best_ = bestScore(context_.profile, size());
  historyRevision_ = context_.profile.history().revision();
}

void Session::openSize(int size) {
  context_.settings().set(kSize, std::to_string(size));
  if (!runner_.open(slotOf(size))) runner_.begin(writeSetup({size}));
  settle();
}

void Session::open(const std::string& slot) { runner_.open(slot) ? settle() : openOwnGame(); }

void Session::newGame() {
  if (ownGameWaits()) return openOwnGame();
  runner_.begin(writeSetup({isSideGame() ? ownSize() : size()}));
  settle();
}

void Session::playFrom(const Board& board, int64_t score) {
  runner_.begin(writeSetup(Setup::brought(board, score)));
  settle();
}

bool Session::follow() {
  using Followed = play::GameRunner::Followed;
  const Followed followed = runner_.follow();
  if (followed == Followed::Gone) openOwnGame();
  if (followed == Followed::Replaced) settle();
  if (std::exchange(historyRevision_, context_.profile.history().revision()) != historyRevision_)
    best_ = bestScore(context_.profile, size());
  return followed != Followed::Unchanged;
}

bool Session::step(play::InputSource& source) {
  runner_.seat({&source});
  if (!runner_.step()) return false;
  if (!game().marks().ranksApart()) best_ = std::max(best_, state().score);
  return true;
}

bool Session::move(core::Direction direction) {
  if (over()) return false;
  person_.push(static_cast<record::Input>(direction));
  if (!step(person_)) return false;
  assistant_.stop();
  return true;
}

bool Session::canUndo() const { return runner_.canUndo() && context_.settings().isOn(kUndoAllowed); }

bool Session::undo() {
  if (!canUndo()) return false;
  assistant_.stop();
  return runner_.undo();
}

void Session::askHint() {
  assistant_.askHint(state());
  helpMarked_ = false;
}

void Session::startAutoplay() {
  assistant_.startAutoplay(state());
  helpMarked_ = false;
}

std::vector<std::string> Session::slotsWith(const Board& board) const {
  std::vector<std::string> slots;
  for (const std::string& slot : context_.profile.slots().names()) {
    const record::Record& save = context_.profile.slots().current(slot)->record;
    if (save.game != kRules.id || record::isOver(save.result)) continue;
    const std::optional<record::Playthrough> other = context_.profile.slots().open(slot);
    if (other && record::as<State>(other->game()).state().board == board) slots.push_back(slot);
  }
  return slots;
}

std::vector<std::string> Session::originals() const {
  const std::optional<Board> brought = readSetup(game().options()).board;
  if (!brought) return {};
  std::vector<std::string> slots = slotsWith(*brought);
  std::erase(slots, runner_.slot());
  return slots;
}

void Session::markHelp(Help help) {
  runner_.markHelp({help});
  for (const std::string& slot : originals()) {
    play::GameRunner original(context_.profile, definition());
    if (original.open(slot)) original.markHelp({help});
  }
  // This game is still the one that a restart returns to.
  runner_.save();
}

bool Session::anyHasMuchToLose(const std::vector<std::string>& slots) const {
  return std::any_of(slots.begin(), slots.end(), [this](const std::string& slot) {
    const record::Record& save = context_.profile.slots().current(slot)->record;
    return hasMuchToLose(marksOf(save), save.inputs.size());
  });
}

bool Session::helpCostsRank() const {
  return (!over() && hasMuchToLose(game().marks(), game().steps())) || anyHasMuchToLose(originals());
}

bool Session::helpCostsRank(const Board& board) const { return anyHasMuchToLose(slotsWith(board)); }

Session::Update Session::update(float seconds, const std::function<void()>& onMove) {
  runner_.run(seconds);
  Update update{.engineFailed = !assistant_.update(state(), seconds)};
  for (; assistant_.ready() && step(assistant_); ++update.moves) {
    if (onMove) onMove();
  }
  if (update.moves > 0 && over()) assistant_.stop();
  if ((update.moves > 0 || assistant_.advice()) && !std::exchange(helpMarked_, true))
    markHelp(update.moves > 0 ? Help::Autoplay : Help::Hint);
  advise();
  return update;
}

void Session::advise() {
  const bool always = context_.settings().isOn(kSuggestMoves);
  const uint64_t revision = context_.profile.revision();
  if (always && std::exchange(rankRevision_, revision) != revision) hasMuchToLose_ = helpCostsRank();
  const bool suggests = always && !hasMuchToLose_;
  const bool mends = context_.settings().isOn(kShowMending) && goalOn(state().board) == Plan::Goal::Mend;
  const bool wanted = (suggests || mends) && !over() && !assistant_.playing();
  adviser_.update(wanted ? std::optional(state().board) : std::nullopt);
  if (suggests && adviser_.planFor(state().board) && !game().marks().help.has(Help::Hint))
    markHelp(Help::Hint);
}

void Session::allowSuggestions() {
  context_.settings().turn(kSuggestMoves, true);
  if (!over()) markHelp(Help::Hint);
}

bool Session::takeWin() {
  if (!events().won) return false;
  const std::string key = "2048.won." + runner_.slot();
  const std::string started = std::to_string(game().record().started);
  if (context_.settings().text(key) == started) return false;
  context_.settings().setText(key, started);
  return true;
}

void Session::pause() {
  assistant_.pause();
  runner_.save();
}

}  // namespace clew::twenty48
