#include "games/dive/play/session.hpp"

#include <utility>

#include "core/date.hpp"
#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/play/definition.hpp"
#include "play/challenges.hpp"

namespace clew::dive {

using record::Origin;

Session::Session(play::Profile& profile)
    : profile_(profile),
      runner_(profile, definition()),
      progress_(profile.history()),
      historyRevision_(profile.history().revision()) {
  runner_.openLatest() && !runner_.resultIsStale() ? enter() : openOwnDive();
}

Session::Session(play::Profile& profile, const Setup& trial)
    : profile_(profile),
      runner_(profile, definition()),
      progress_(profile.history()),
      historyRevision_(profile.history().revision()) {
  runner_.watch(writeSetup(trial));
  enter();
}

void Session::enter() {
  setup_ = readSetup(game().options());
  hasDive_ = true;
  ++diveNumber_;
}

void Session::countDives() {
  if (std::exchange(historyRevision_, profile_.history().revision()) != profile_.history().revision())
    progress_ = Progress(profile_.history());
}

std::optional<Setup> Session::waiting() const {
  if (hasDive_ && !isSideGame()) return game().underWay() ? std::optional(setup_) : std::nullopt;
  const play::Save* save = profile_.slots().waiting(kOwnSlot);
  return save == nullptr ? std::nullopt : std::optional(readSetup(save->record.options));
}

std::optional<Setup> Session::ownCave() const {
  const play::Save* save = profile_.slots().current(kOwnSlot);
  if (save == nullptr || record::isOver(save->record.result)) return std::nullopt;
  Setup setup = readSetup(save->record.options);
  return setup.site == kOwnCave ? std::optional(std::move(setup)) : std::nullopt;
}

void Session::openOwnDive() {
  countDives();
  const play::Save* save = profile_.slots().current(kOwnSlot);
  if (save != nullptr && !record::isOver(save->record.result) && runner_.open(kOwnSlot)) return enter();
  if (const std::optional<size_t> next = progress_.next()) return begin(campaignDive(*next));
  // The finished dive stands for the chart as the place that a restart returns to.
  if (!runner_.open(kOwnSlot)) runner_.watch(writeSetup(campaignDive(0)));
  hasDive_ = false;
  ++diveNumber_;
}

void Session::open(const std::string& slot) { runner_.open(slot) ? enter() : openOwnDive(); }

void Session::begin(const Setup& setup) {
  runner_.begin(writeSetup(setup));
  enter();
}

void Session::beginChallenge(const Setup& setup, const record::Facts& target) {
  runner_.begin({kRules,
                 writeSetup(setup),
                 profile_.freshSeed(),
                 profile_.startTime(),
                 {.origin = Origin::Challenge, .target = target}});
  enter();
}

std::string Session::challengeSlot() { return play::sideSlot(definition(), Origin::Challenge); }

Setup Session::nextInAbyss() {
  countDives();
  // Giving up a cave of the Abyss ends its descent.
  const std::optional<Setup> givenUp = waiting();
  const bool goesOn = progress_.descent && !(givenUp && givenUp->site == kAbyss);
  return abyssDive(goesOn ? *progress_.descent : CaveSeed{profile_.freshSeed(), 1});
}

bool Session::canRestart() const {
  const record::Marks& marks = runner_.marks();
  if (marks.origin == Origin::Daily) return marks.day == core::formatUtcDate(profile_.now());
  return marks.origin != Origin::Retry;
}

void Session::restart() {
  if (!isSideGame()) return begin(Setup(setup_));
  const record::Marks& marks = runner_.marks();
  runner_.begin(marks.origin == Origin::Daily
                    ? game().branch(0, record::withoutMarks(game().options()), profile_.startTime(),
                                    {.origin = Origin::Daily, .day = marks.day})
                    : play::repeatChallenge(profile_, game()));
  enter();
}

void Session::follow() {
  using Followed = play::GameRunner::Followed;
  countDives();
  if (!hasDive_) return;
  const Followed followed = runner_.follow();
  if (followed == Followed::Gone) openOwnDive();
  if (followed == Followed::Replaced) enter();
}

}  // namespace clew::dive
