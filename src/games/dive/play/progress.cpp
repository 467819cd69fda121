#include "games/dive/play/progress.hpp"

#include <algorithm>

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

}  // namespace

Progress::Progress(const play::History& history) {
  bool newestInAbyss = true;
  for (const play::History::Entry& dive : history.games(kRules.id)) {
    const record::Marks marks = dive->marks();
    // A retry may begin a tick from the end of somebody else's dive.
    if (marks.origin == record::Origin::Retry) continue;
    const Setup setup = readSetup(dive->options());
    const Outcome outcome = readOutcome(dive->result());
    const bool won = outcome.won != 0;
    if (setup.site.isCampaign() && won) addWin(chapters[setup.site.chapter], outcome, marks.ranksApart());
    // A challenge is no part of a descent.
    if (setup.site != kAbyss || marks.origin != record::Origin::Own) continue;
    if (won && !marks.ranksApart()) bestDepth = std::max(bestDepth, outcome.depth / 100);
    if (newestInAbyss && won && setup.descent && setup.descent->level < kDeepestLevel)
      descent = {setup.descent->seed, setup.descent->level + 1};
    newestInAbyss = false;
  }
}

std::optional<size_t> Progress::next() const {
  for (size_t i = 0; i < chapters.size(); ++i) {
    if (chapters[i].wins == 0) return i;
  }
  return std::nullopt;
}

int Progress::wins() const {
  return static_cast<int>(
      std::count_if(chapters.begin(), chapters.end(), [](const Chapter& c) { return c.wins > 0; }));
}

int64_t Progress::pearls() const {
  int64_t sum = 0;
  for (const Chapter& chapter : chapters) sum += chapter.pearls;
  return sum;
}

}  // namespace clew::dive
