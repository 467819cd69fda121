#pragma once

#include "net/client/server_clock.hpp"
#include "net/protocol/code.hpp"
#include "play/network.hpp"

namespace clew::net {

/// A client's line to its room. It says hello, keeps the time, and connects again whenever the line is cut.
class Connection {
 public:
  enum class Status : uint8_t { Connecting, Connected, Reconnecting, Ended };

  /// With no code in the link, it opens a room.
  Connection(play::Network& network, RoomLink link, Hello hello);

  /// Gives what has arrived. Call it at least twice a second.
  std::vector<ServerMessage> update();
  /// A message that is sent while the line is down is lost.
  void send(const ClientMessage& message);
  void end(Cause cause);

  Status status() const { return status_; }
  /// Why it has ended, and what the platform adds to that.
  Cause cause() const { return cause_; }
  const std::string& fault() const { return fault_; }
  /// How long it has been trying to connect again.
  Millis lostFor() const { return status_ == Status::Reconnecting ? now_ - lostAt_ : 0; }
  int reconnects() const { return reconnects_; }

  /// These have the room's code and the seat's token once the server has given them.
  const RoomLink& link() const { return link_; }
  const std::string& token() const { return hello_.token; }

  const ServerClock& clock() const { return clock_; }
  /// As of the last update, on this device's clock.
  Millis now() const { return now_; }

 private:
  void dial();
  void awaitLine();
  void greet(std::unique_ptr<play::Socket> socket);
  void read(const std::string& text, bool fresh, std::vector<ServerMessage>& messages);
  void take(const Welcome& welcome);
  void lose();
  Millis pingPeriod() const;
  void ping();

  play::Network& network_;
  RoomLink link_;
  Hello hello_;
  /// There is either an open socket, or attempts at one.
  std::unique_ptr<play::Socket> socket_;
  std::vector<std::unique_ptr<play::Socket>> attempts_;
  Status status_ = Status::Connecting;
  Cause cause_ = Cause::Unreachable;
  std::string fault_;
  ServerClock clock_;
  int reconnects_ = 0;
  Millis now_;
  Millis dialledAt_ = 0;
  Millis heardAt_;
  Millis pingedAt_ = 0;
  Millis lostAt_ = 0;
};

}  // namespace clew::net
