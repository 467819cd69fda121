#include "net/client/remote_rider.hpp"

namespace clew::net {

bool RemoteRider::update(Client& client) {
  if (!client.match() || !client.lineup().setup.seat) return false;
  const Side own = client.lineup().own();
  if (std::exchange(epoch_, client.epoch()) != client.epoch())
    steering = steeringFor(client.state().upcoming(), own);
  bool turned = false;
  while (client.mayMove() && client.timeToMove() <= 0) {
    const cycles::Round before = client.view().round;
    const core::Direction heading = before.bikes[own].heading;
    core::Direction move = steering.next();
    // The server has missed a turn, so what the rider took for one would be a reversal.
    if (move == core::opposite(heading) && !before.mayTurnBack()) {
      steering = cycles::Steering(heading);
      move = steering.next();
    }
    turned |= move != heading;
    client.move(move);
  }
  return turned;
}

}  // namespace clew::net
