#include "net/client/forecast.hpp"

namespace clew::net {

Forecast forecast(const cycles::Round& sealed, int tick, std::optional<Side> own, TurnQueue turns) {
  Forecast guess{sealed};
  cycles::Round& round = guess.round;
  const auto rideOn = [&](Side side) {
    cycles::Bike& bike = round.bikes[side];
    for (round.ticks = sealed.ticks; round.ticks < tick && round.rides(side); ++round.ticks) {
      if (side == own) bike.heading = turns.take(round, side).direction;
      const cycles::Cell next = neighbour(bike.head(), bike.heading);
      if (!round.field.isFree(next)) return;
      bike.trail.push_back(next);
      round.field.set(next, cycles::trailOf(side));
      ++guess.unsure[side];
    }
  };
  // A rival's guessed wall must not stop the rider, so the rider goes first.
  if (own) rideOn(*own);
  for (const Side side : round.sides()) {
    if (side != own) rideOn(side);
  }
  round.ticks = std::max(sealed.ticks, tick);
  return guess;
}

}  // namespace clew::net
