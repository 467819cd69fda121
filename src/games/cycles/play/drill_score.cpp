#include "games/cycles/play/drill_score.hpp"

#include <algorithm>

#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {
namespace {

constexpr std::chrono::milliseconds kSearchTime{1000};

}  // namespace

DrillScore::DrillScore(play::Context context, const Setup& drill)
    : task_(context.tasks.ask(kRules.id, FillRequest{start(drill).opening, kSearchTime})) {
  for (const play::History::Entry& attempt : context.profile.history().versions(kRules.id)) {
    const Setup setup = readSetup(attempt->options());
    if (setup.drill != drill.drill || setup.arena.edition != drill.arena.edition || !setup.isHuman(kBlue) ||
        attempt->marks().ranksApart())
      continue;
    ownBest_ = std::max(ownBest_, static_cast<int>(readOutcome(attempt->result()).score));
  }
}

int DrillScore::bestKnown(int filled) const {
  return std::max({fill() ? static_cast<int>(fill()->moves.size()) : 0, ownBest_, filled, 1});
}

}  // namespace clew::cycles
