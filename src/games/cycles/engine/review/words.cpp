#include "games/cycles/engine/review/words.hpp"

namespace clew::cycles {

core::Message cells(int count) { return plural("{0} cell", "{0} cells", count); }

core::Message describeTurn(std::span<const record::Input> played, Side side, Direction heading,
                           Direction better) {
  constexpr size_t kMostSooner = 6;
  if (better == heading) return N_("Going straight on");
  if (better == core::opposite(heading)) return N_("Starting the other way");
  const bool left = better == core::turned(heading, -1);
  const auto moveAfter = [&](size_t ticks) {
    return moveIn(played[std::min(ticks, played.size() - 1)], side);
  };
  size_t late = 0;
  while (late < kMostSooner && moveAfter(late) == heading) ++late;
  if (moveAfter(late) != better) return left ? N_("Turning left") : N_("Turning right");
  return left ? plural("Turning left {0} cell sooner", "Turning left {0} cells sooner", late)
              : plural("Turning right {0} cell sooner", "Turning right {0} cells sooner", late);
}

core::Message decidingTurn(int round, Side side, const core::Message& better) {
  constexpr std::array kPatterns{
      N_("Round {0}: blue's deciding turn. {1}"), N_("Round {0}: red's deciding turn. {1}"),
      N_("Round {0}: green's deciding turn. {1}"), N_("Round {0}: yellow's deciding turn. {1}")};
  return {kPatterns[side], round, better};
}

std::vector<int32_t> pathBetween(const Bike& before, const Bike& after) {
  std::vector<int32_t> path;
  for (size_t i = before.trail.size() - 1; i < after.trail.size(); ++i)
    path.insert(path.end(), {after.trail[i].x, after.trail[i].y});
  return path;
}

}  // namespace clew::cycles
