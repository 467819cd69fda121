#include "games/cycles/rules/round.hpp"

#include <algorithm>

namespace clew::cycles {
namespace {

using Targets = std::array<Cell, kMostRiders>;

Crash crashOf(const Round& round, Side side, const Targets& targets) {
  const Content ahead = round.field.at(targets[side]);
  for (const Side rival : round.sides()) {
    if (rival == side || !round.rides(rival)) continue;
    const bool swapped =
        targets[side] == round.bikes[rival].head() && targets[rival] == round.bikes[side].head();
    if (swapped || (ahead == Content::Free && targets[side] == targets[rival])) return Crash::HeadOn;
  }
  if (ahead == Content::Free) return Crash::None;
  if (ahead == Content::Wall) return Crash::Wall;
  return ahead == trailOf(side) ? Crash::OwnTrail : Crash::RivalTrail;
}

void enter(Round& round, Side side, Cell cell) {
  round.bikes[side].trail.push_back(cell);
  round.field.set(cell, trailOf(side));
}

void tickAlone(Round& round, Direction move) {
  Bike& bike = round.bikes[kBlue];
  const Cell target = neighbour(bike.head(), move);
  bike.heading = move;
  if (round.field.isFree(target)) {
    enter(round, kBlue, target);
  } else {
    bike.crash = round.field.at(target) == Content::BlueTrail ? Crash::OwnTrail : Crash::Wall;
  }
  ++round.ticks;
}

}  // namespace

bool Round::over() const {
  return std::count_if(bikes.begin(), bikes.end(),
                       [](const Bike& bike) { return bike.crash == Crash::None; }) <= 1;
}

std::optional<Side> Round::winner() const {
  if (!over()) return std::nullopt;
  for (const Side side : sides()) {
    if (rides(side)) return side;
  }
  return std::nullopt;
}

std::vector<Side> Round::lastToCrash() const {
  std::vector<Side> last;
  size_t longest = 0;
  for (const Side side : sides()) {
    const size_t cells = bikes[side].trail.size();
    if (rides(side) || cells < longest) continue;
    if (cells > longest) last.clear();
    longest = cells;
    last.push_back(side);
  }
  return last;
}

void addBike(Round& round, Cell start, Direction heading) {
  round.bikes.push_back({.trail = {}, .heading = heading});
  enter(round, round.bikes.size() - 1, start);
}

Round newRound(Field field, Cell blue, Cell red) {
  Round round{std::move(field), {}};
  for (const Cell start : {blue, red}) addBike(round, start, Direction::Up);
  return round;
}

Round classicRound() { return newRound(Field(kClassicWidth, kClassicHeight), {16, 16}, {32, 16}); }

void tick(Round& round, Moves moves) {
  if (round.solo) return tickAlone(round, moves[kBlue]);
  Targets targets;
  std::array<Crash, kMostRiders> crashes{};
  for (const Side side : round.sides()) targets[side] = neighbour(round.bikes[side].head(), moves[side]);
  for (const Side side : round.sides()) crashes[side] = crashOf(round, side, targets);
  for (const Side side : round.sides()) {
    if (!round.rides(side)) continue;
    round.bikes[side].heading = moves[side];
    round.bikes[side].crash = crashes[side];
    if (crashes[side] == Crash::None) enter(round, side, targets[side]);
  }
  ++round.ticks;
}

std::vector<Direction> safeMoves(const Round& round, Side side) {
  const Bike& bike = round.bikes[side];
  std::vector<Direction> safe;
  for (const int quarters : {0, -1, 1, 2}) {
    if (quarters == 2 && !round.mayTurnBack()) continue;
    const Direction move = core::turned(bike.heading, quarters);
    if (round.field.isFree(neighbour(bike.head(), move))) safe.push_back(move);
  }
  return safe;
}

}  // namespace clew::cycles
