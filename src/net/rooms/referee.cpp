#include "net/rooms/referee.hpp"

#include "games/cycles/engine/duel.hpp"

namespace clew::net {
namespace {

/// One core seals every room's ticks, so Champion gets only a glance and a small table here.
constexpr int64_t kChampionNodes = 100;
constexpr int kChampionTableBits = 12;
/// Once no person rides, the rest of the round goes at this pace.
constexpr Millis kHastyTick = cycles::kTickMilliseconds / 3;

}  // namespace

Referee::Referee(const cycles::Setup& setup, uint64_t seed, Millis started, Patience patience)
    : state_(start(setup)),
      log_{writeSetup(setup), seed, started, {}, {}},
      patience_(patience),
      riders_(setup.riders),
      random_(seed, core::Stream::FirstPlayer) {
  for (const Side side : round().sides()) {
    Rider& rider = riders_[side];
    rider.level = cycles::findLevel(setup.players[side]);
    rider.credit = patience.credit;
    if (rider.level == cycles::Level::Champion)
      rider.champion = std::make_unique<cycles::Champion>(cycles::SearchOptions{}, kChampionTableBits);
  }
}

record::Input Referee::play(record::Input input) {
  log_.inputs.push_back(input);
  if (advance(state_, input).roundEnded) start_.reset();
  return input;
}

record::Input Referee::forfeit(Sides sides) {
  record::Input input = 0;
  for (const Side side : round().sides())
    input |= sides[side] ? cycles::packForfeit(side, riders_.size()) : 0;
  return play(input);
}

void Referee::startRound(Millis at) {
  start_ = due_ = at;
  for (Rider& rider : riders_) rider.turns = {};
}

bool Referee::awaits(Side side) const {
  return !riders_[side].level && round().rides(side) && riders_[side].turns.lastTick() <= round().ticks;
}

void Referee::charge(Side side, Millis now) {
  Millis& credit = riders_[side].credit;
  credit -= std::clamp<Millis>(now - heldFrom(), 0, credit);
}

void Referee::take(Side side, const Move& move, Millis now) {
  if (!start_ || move.round != state_.roundsPlayed() || move.tick > round().ticks + TurnQueue::kMostAhead)
    return;
  if (awaits(side) && move.tick > round().ticks) charge(side, now);
  riders_[side].turns.push(move.tick, move.direction);
}

Millis Referee::sealTime(Sides connected) const {
  Millis time = due_;
  for (const Side side : round().sides()) {
    if (connected[side] && awaits(side))
      time = std::max(
          time, std::min(heldFrom() + riders_[side].credit, due_ + patience_.window + patience_.mostAtOnce));
  }
  return time;
}

core::Direction Referee::moveOf(Side side) {
  Rider& rider = riders_[side];
  if (!rider.level) return rider.turns.take(round(), side).direction;
  if (!rider.champion) return chooseMove(*rider.level, round(), side, random_);
  const cycles::Duel duel = duelOf(round(), side);
  const cycles::Difficulty difficulty{.seed = random_.next(), .draws = state_.draws};
  return rider.champion->choose(duel.round, duel.side, difficulty, cycles::Budget(kChampionNodes));
}

record::Input Referee::seal(Sides connected, Millis now) {
  cycles::Moves moves{};
  bool personRides = false;
  for (const Side side : round().sides()) {
    if (!round().rides(side)) continue;
    Rider& rider = riders_[side];
    if (connected[side] && awaits(side)) charge(side, now);
    rider.credit = std::min(rider.credit + patience_.refillPerTick, patience_.credit);
    personRides |= !rider.level;
    moves[side] = moveOf(side);
  }
  due_ += personRides ? cycles::kTickMilliseconds : kHastyTick;
  sealedAt_ = now;
  return play(cycles::packMoves(moves));
}

}  // namespace clew::net
