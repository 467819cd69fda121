#include "games/cycles/play/drill_score.hpp"

#include <algorithm>

#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {
namespace {

constexpr std::chrono::milliseconds kSearchTime{1000};

}  // namespace

std::map<int, int> bestFills(const play::History& history, int edition) {
  std::map<int, int> fills;
  for (const play::History::Entry& attempt : history.versions(kRules.id)) {
    const Setup setup = readSetup(attempt->options());
    if (setup.drill == 0 || setup.arena.edition != edition || !setup.isHuman(kBlue) ||
        attempt->marks().ranksApart())
      continue;
    fills[setup.drill] = std::max(fills[setup.drill], static_cast<int>(readOutcome(attempt->result()).score));
  }
  return fills;
}

DrillScore::DrillScore(play::Context context, const Setup& drill)
    : task_(context.tasks.ask(kRules.id, FillRequest{start(drill).opening, kSearchTime})),
      ownBest_(bestFills(context.profile.history(), drill.arena.edition)[drill.drill]) {}

int DrillScore::bestKnown(int filled) const {
  return std::max({fill() ? static_cast<int>(fill()->moves.size()) : 0, ownBest_, filled, 1});
}

}  // namespace clew::cycles
