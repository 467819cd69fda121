#include "games/dive/play/progress.hpp"

#include <algorithm>
#include <numeric>

#include "games/dive/caves/campaign.hpp"
#include "games/dive/rules/rules.hpp"

namespace clew::dive {
namespace {

void addWin(Progress::Chapter& chapter, const Outcome& outcome, bool ranksApart) {
  const Result result{outcome.pearls, outcome.ticks};
  ++chapter.wins;
  chapter.pearls = std::max(chapter.pearls, result.pearls);
  chapter.underPar |= outcome.underPar();
  const std::optional<Result>& best = chapter.best;
  if (!ranksApart && (!best || result.pearls > best->pearls ||
                      (result.pearls == best->pearls && result.ticks < best->ticks)))
    chapter.best = result;
}

template <class Count>
int64_t sumOf(std::span<const Progress::Chapter> chapters, Count count) {
  return std::transform_reduce(chapters.begin(), chapters.begin() + kSoloCaves, int64_t{0}, std::plus(),
                               count);
}

}  // namespace

bool isInTime(size_t chapter, const Outcome& outcome, const record::Marks& marks) {
  return outcome.won != 0 && outcome.ticks <= medalTicks(chapter) && !marks.help.any() &&
         marks.origin != record::Origin::Retry;
}

Progress::Progress(const play::History& history) {
  bool newestInAbyss = true;
  for (const play::History::Entry& dive : history.games(kRules.id)) {
    const record::Marks marks = dive->marks();
    // A retry may begin a tick from the end of somebody else's dive.
    if (marks.origin == record::Origin::Retry) continue;
    const Setup setup = readSetup(dive->options());
    const Outcome outcome = readOutcome(dive->result());
    const bool won = outcome.won != 0;
    if (setup.site.isCampaign() && won) {
      Chapter& chapter = chapters[setup.site.chapter];
      addWin(chapter, outcome, marks.ranksApart());
      chapter.inTime |= isInTime(setup.site.chapter, outcome, marks);
      if (!marks.help.any() && (!chapter.fastest || dive->steps < chapter.fastest->steps))
        chapter.fastest = dive;
    }
    // A challenge is no part of a descent.
    if (setup.site != kAbyss || marks.origin != record::Origin::Own) continue;
    if (won && !marks.ranksApart()) bestDepth = std::max(bestDepth, outcome.depth / 100);
    if (newestInAbyss && won && setup.descent && setup.descent->level < kDeepestLevel)
      descent = {setup.descent->seed, setup.descent->level + 1};
    newestInAbyss = false;
  }
}

std::optional<size_t> Progress::next() const {
  for (size_t i = 0; i < kSoloCaves; ++i) {
    if (chapters[i].wins == 0) return i;
  }
  return std::nullopt;
}

int Progress::wins() const {
  return static_cast<int>(sumOf(chapters, [](const Chapter& chapter) { return chapter.wins > 0 ? 1 : 0; }));
}

int64_t Progress::pearls() const {
  return sumOf(chapters, [](const Chapter& chapter) { return chapter.pearls; });
}

int Progress::medals() const {
  return static_cast<int>(sumOf(chapters, [](const Chapter& chapter) { return chapter.medals(); }));
}

}  // namespace clew::dive
