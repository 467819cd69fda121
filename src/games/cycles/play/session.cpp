#include "games/cycles/play/session.hpp"

#include <utility>

#include "games/cycles/play/arenas.hpp"
#include "games/cycles/play/definition.hpp"

namespace clew::cycles {

Session::Session(play::Context context) : context_(context), runner_(context.profile, definition()) {
  if (runner_.openLatest()) {
    enterSaved();
    const Arena& arena = match_->lineup().setup.arena;
    if (!isSideGame() && arena.isFile()) file_ = arena;
    if (runner_.resultIsStale()) restart();
  } else {
    openOwnMatch();
  }
  follow();
}

void Session::enter(Lineup lineup, const std::vector<Direction>& moves) {
  if (lineup.mode == Lineup::Mode::Drill) drill_.emplace(context_, lineup.setup);
  if (lineup.setup.drill == 0) drill_.reset();
  match_.emplace(context_, runner_, std::move(lineup), moves);
  ++matchNumber_;
  recount();
}

void Session::enterSaved() { enter(Lineup::played(readSetup(runner_.game().options()))); }

void Session::begin(const Lineup& lineup) {
  runner_.begin(writeSetup(lineup.setup));
  enter(lineup);
}

Arena Session::chosenArena() const { return file_ ? *file_ : builtInArena(context_.settings().get(kArena)); }

size_t Session::chosenRiders() const {
  return file_ ? 2 : static_cast<size_t>(context_.settings().number(kRiders));
}

std::string Session::ownRival() const {
  const bool inView = match_ && match_->lineup().mode == Lineup::Mode::Match && !isSideGame();
  return inView ? match_->lineup().setup.players[kRed] : context_.settings().get(kRival);
}

void Session::chooseRival(const std::string& rival) {
  context_.settings().set(kRival, rival);
  runner_.save();
  const std::string slot = slotOf(rival, chosenRiders());
  if (context_.profile.slots().waiting(slot) != nullptr && runner_.open(slot)) return enterSaved();
  begin(Lineup::match(rival, chosenArena(), chosenRiders()));
}

void Session::chooseRiders(const std::string& riders) {
  context_.settings().set(kRiders, riders);
  if (riders != kRiders.fallback) file_.reset();
  chooseRival(ownRival());
}

void Session::openOwnMatch() { chooseRival(context_.settings().get(kRival)); }

void Session::open(const std::string& slot) { runner_.open(slot) ? enterSaved() : openOwnMatch(); }

bool Session::restartGivesUp() const {
  return !isSideGame() && match_->lineup().mode == Lineup::Mode::Match && match_->underWay();
}

void Session::restart() {
  if (isSideGame()) return openOwnMatch();
  const Lineup lineup = match_->lineup();
  switch (lineup.mode) {
    case Lineup::Mode::Online:
    case Lineup::Mode::Match:
      return begin(Lineup::match(ownRival(), chosenArena(), file_ ? 2 : lineup.setup.riders));
    case Lineup::Mode::Drill: return beginDrill(lineup.setup.drill);
    case Lineup::Mode::Watch: return watch(*lineup.level(kBlue), *lineup.level(kRed));
    case Lineup::Mode::Replay: return showBestFill();
  }
}

bool Session::arenaGivesUp(const Arena& arena) const {
  if (match_->lineup().mode == Lineup::Mode::Watch) return false;
  const std::string slot =
      slotOf(ownRival(), arena.isFile() ? 2 : static_cast<size_t>(context_.settings().number(kRiders)));
  if (runner_.slot() == slot) return match_->underWay() && match_->lineup().setup.arena.map != arena.map;
  const play::Save* own = context_.profile.slots().waiting(slot);
  return own != nullptr && readSetup(own->record.options).arena.map != arena.map;
}

void Session::chooseArena(const Arena& arena) {
  const bool givesUp = arenaGivesUp(arena);
  file_ = arena.isFile() ? std::optional(arena) : std::nullopt;
  if (!file_) context_.settings().set(kArena, choiceOf(arena));
  if (match_->lineup().mode == Lineup::Mode::Watch) return restart();
  givesUp ? begin(Lineup::match(ownRival(), arena, chosenRiders())) : chooseRival(ownRival());
}

void Session::openDrill() {
  runner_.save();
  const play::Save* last = context_.profile.slots().current(kDrillSlot);
  if (last != nullptr && last->underWay()) return open(kDrillSlot);
  beginDrill(last == nullptr ? 1 : readSetup(last->record.options).drill);
}

void Session::beginDrill(int number) { begin(Lineup::drill(number)); }

void Session::showBestFill() {
  Setup setup = match_->lineup().setup;
  setup.players[kBlue] = name(Level::Champion);
  runner_.watch(writeSetup(setup));
  enter(Lineup::replay(std::move(setup)), drill_->fill()->moves);
}

void Session::watch(Level blue, Level red) {
  Lineup lineup = Lineup::watch(blue, red, chosenArena());
  runner_.watch(writeSetup(lineup.setup));
  enter(std::move(lineup));
}

void Session::follow() {
  using Followed = play::GameRunner::Followed;
  const Followed followed = runner_.follow();
  if (followed == Followed::Gone) openOwnMatch();
  if (followed == Followed::Replaced) enterSaved();
  recount();
}

void Session::recount() {
  const play::History& history = context_.profile.history();
  const std::pair wanted{history.revision(), match_->lineup().setup.riders};
  if (std::exchange(countedFor_, wanted) != wanted) statistics_ = countMatches(history, wanted.second);
}

}  // namespace clew::cycles
