#pragma once

#include <random>

#include "net/rooms/rooms.hpp"
#include "transport/server/beast.hpp"

namespace clew::transport {

class PeerSession;

/// Joins the rooms to their sockets and to the clock.
class Hub final : public net::Environment {
 public:
  Hub(asio::io_context& io, net::RoomsOptions options);

  /// Unix time as it was at the start, carried on by a clock that never goes back.
  net::Millis now() const;
  net::Rooms& rooms() { return rooms_; }
  /// Does what is due, and sets the timer. Call it after anything has been passed to the rooms.
  void reschedule();

  /// The session stays known until it leaves.
  net::PeerId enter(PeerSession& session);
  void leave(net::PeerId peer);

  void countRefusal(net::Cause cause) { ++refusals_[static_cast<size_t>(cause)]; }
  /// In Prometheus's text form.
  std::string metrics() const;

  /// Stops the loop once the rooms have closed and their peers have been told.
  void drain();
  /// Tells every peer that the server closes, and then stops the loop.
  void shutDown();

  void send(net::PeerId peer, const std::string& text) override;
  void drop(net::PeerId peer, net::Cause cause) override;
  uint64_t random() override { return uint64_t{entropy_()} << 32 | entropy_(); }

 private:
  void wake();

  asio::io_context& io_;
  Timer timer_;
  Timer lastCall_;
  std::chrono::steady_clock::time_point epoch_;
  /// The time for which the timer is set.
  net::Millis wakeTime_ = INT64_MAX;
  std::random_device entropy_{"getentropy"};
  net::Rooms rooms_;
  std::unordered_map<net::PeerId, PeerSession*> sessions_;
  net::PeerId lastPeer_ = 0;
  uint64_t sent_ = 0;
  std::array<uint64_t, net::kCauses> refusals_{};
};

}  // namespace clew::transport
