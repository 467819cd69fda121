#include "app/replays/challenges.hpp"

#include <utility>

#include "app/sharing/sharing.hpp"
#include "play/challenges.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

constexpr float kEndingSeconds = 2.6F;

std::string targetOf(const record::Record& attempt) {
  return games::entryOf(attempt.game).view().caption(attempt.options, marksOf(attempt).target).result;
}

std::string verdictOf(const record::Record& attempt) {
  const bool helped = marksOf(attempt).help.any();
  switch (play::judgeChallenge(games::catalog(), attempt)) {
    case play::ChallengeResult::Won: return helped ? tr("You beat it, with help") : tr("You beat it!");
    case play::ChallengeResult::Drawn: return helped ? tr("A draw, with help") : tr("A draw");
    case play::ChallengeResult::Lost: break;
  }
  return tr("Not this time");
}

void showChallengeResult(AppHost& host, const record::Record& attempt) {
  const auto again = [&host, attempt] {
    host.start(play::repeatChallenge(host.profile(), games::catalog().replay(attempt)));
  };
  showMenu(host, verdictOf(attempt),
           {tr("Yours: {0}", resultOf(attempt)), tr("To beat: {0}", targetOf(attempt))},
           {{tr("OK"), {}, {}, Button::Kind::Primary},
            {tr("Try again"), again, "icon-retry"},
            {tr("Share yours"), [&host, attempt] { share(host, attempt); }, "icon-share"}});
}

}  // namespace

void challenge(AppHost& host, const record::Playthrough& game) {
  const record::Record record = game.record();
  const games::Entry& entry = games::entryOf(record.game);
  const auto begin = [&host, &game] { host.start(play::startChallenge(host.profile(), game)); };
  switch (play::waitingChallenge(host.profile(), record)) {
    case play::WaitingChallenge::None: return begin();
    case play::WaitingChallenge::Same:
      return host.resume(entry, sideSlot(*entry.definition, record::Origin::Challenge));
    case play::WaitingChallenge::Other: break;
  }
  showMenu(host, tr("Give up the other challenge?"),
           {tr("You are in the middle of one. It will stay in Replays, unfinished.")},
           {{tr("Not now"), {}, {}, Button::Kind::Primary}, {tr("Give it up"), begin}});
}

void Announcer::gameEnded(const record::Record& record) {
  if (marksOf(record).origin != record::Origin::Challenge) return;
  ended_ = record;
  wait_ = kEndingSeconds;
}

void Announcer::update(AppHost& host, float seconds, const games::Entry* inView) {
  wait_ -= seconds;
  if (!ended_ || wait_ > 0) return;
  const record::Record record = *std::exchange(ended_, {});
  const play::Profile& profile = host.profile();
  const play::Save* shown = profile.slots().current(profile.slots().latest(record.game));
  // The player may have undone the end, or gone on to another game.
  if (inView != nullptr && inView->id == record.game && shown != nullptr &&
      shown->checksum == checksum(record))
    host.loader().whenLoaded([&host, record] { showChallengeResult(host, record); });
}

}  // namespace clew::app
