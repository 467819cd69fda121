#include "games/cycles/engine/review/words.hpp"

namespace clew::cycles {

core::Message cells(int count) { return plural("{0} cell", "{0} cells", count); }

core::Message colourOf(Side side) {
  return std::array{N_("Blue"), N_("Red"), N_("Green"), N_("Yellow")}[side];
}

core::Message describeTurn(std::span<const record::Input> played, Side side, Direction heading,
                           Direction better) {
  constexpr size_t kMostSooner = 6;
  const auto moveAfter = [&](size_t ticks) {
    return moveIn(played[std::min(ticks, played.size() - 1)], side);
  };
  size_t late = 0;
  while (late < kMostSooner && moveAfter(late) == heading) ++late;
  if (better == heading) return {N_("Riding on {0}"), wordFor(better)};
  if (moveAfter(late) != better) return {N_("Going {0}"), wordFor(better)};
  return {plural("Going {1} {0} cell sooner", "Going {1} {0} cells sooner", late), wordFor(better)};
}

core::Message describeMove(const Round& before, const Round& after, Side side) {
  const Direction way = after.bikes[side].heading;
  return {way == before.bikes[side].heading ? N_("{0} kept going {1}") : N_("{0} went {1}"), colourOf(side),
          wordFor(way)};
}

core::Message describeResult(const Round& before, const Round& after, Side side, int cellsLeft) {
  const core::Message move = describeMove(before, after, side);
  switch (after.bikes[side].crash) {
    case Crash::None: return {N_("{0}, and had only {1}."), move, cells(cellsLeft)};
    case Crash::HeadOn: return {N_("{0}, and met a rival head on."), move};
    case Crash::Wall: return {N_("{0}, and hit a wall."), move};
    case Crash::OwnTrail: return {N_("{0}, and hit its own trail."), move};
    default: return {N_("{0}, and hit a rival's trail."), move};
  }
}

core::Message decidingTurn(int round, Side side, const core::Message& done, const core::Message& better) {
  constexpr std::array kPatterns{
      N_("Round {0}: blue's deciding turn. {1}"), N_("Round {0}: red's deciding turn. {1}"),
      N_("Round {0}: green's deciding turn. {1}"), N_("Round {0}: yellow's deciding turn. {1}")};
  return {kPatterns[side], round, core::Message(N_("{0} {1}"), done, better)};
}

core::Message withAccuracy(const core::Message& verdict, Side side, const play::Review& review) {
  if (!review.accuracy) return verdict;
  return {N_("{0} {1} rode with an accuracy of {2}%."), verdict, colourOf(side), *review.accuracy / 10};
}

void setBetter(play::Review::Moment& moment, Side side, const Round& before, const Round& after) {
  const std::vector<Cell>& trail = after.bikes[side].trail;
  for (size_t i = before.bikes[side].trail.size() - 1; i < trail.size(); ++i)
    moment.better.insert(moment.better.end(), {trail[i].x, trail[i].y});
  for (size_t ticks = 0; ticks < static_cast<size_t>(after.ticks - before.ticks); ++ticks) {
    Moves moves{};
    for (const Side one : after.sides()) {
      const Bike& bike = after.bikes[one];
      const size_t next = before.bikes[one].trail.size() + ticks;
      moves[one] =
          next < bike.trail.size() ? wayBetween(bike.trail[next - 1], bike.trail[next]) : bike.heading;
    }
    moment.line.push_back(static_cast<int32_t>(packMoves(moves)));
  }
}

}  // namespace clew::cycles
