#pragma once

#include "net/protocol/messages.hpp"

namespace clew::net {

/// Tells when a message that is sent now will reach the server, on the server's clock. A rider lives by that
/// time, so each of its moves arrives as its tick falls due, however long the way is.
class ServerClock {
 public:
  /// `roundTrip` is nothing if the answer lay unread for a while.
  void sample(const Pong& pong, std::optional<Millis> roundTrip);
  /// A new connection may take another way.
  void forgetSamples() { leads_.clear(); }
  void update(Millis now);

  bool known() const { return lead_.has_value(); }
  /// It has enough samples that one slow message does not mislead it.
  bool settled() const { return leads_.size() >= kSettled; }
  Millis arrival(Millis now) const { return now + lead_.value_or(0); }
  Millis roundTrip() const;

 private:
  static constexpr size_t kSettled = 5;

  /// The latest samples, oldest first.
  std::vector<Millis> leads_;
  std::vector<Millis> roundTrips_;
  Millis target_ = 0;
  std::optional<Millis> lead_;
  Millis slewedAt_ = 0;
};

}  // namespace clew::net
