#pragma once

#include <list>

#include "transport/server/hub.hpp"

namespace clew::transport {

/// One WebSocket. It lives as long as an operation on it is under way.
class PeerSession : public std::enable_shared_from_this<PeerSession> {
 public:
  /// Who is asking for what.
  struct Caller {
    std::string target;
    std::string address;
    /// It is told this at once, and reaches no room.
    std::optional<net::Cause> refusal;
    /// Counts the connection for as long as it is held.
    std::shared_ptr<void> place;
  };

  PeerSession(Hub& hub, TcpSocket socket, Caller caller);

  void accept(const Request& upgrade);
  /// Neither of these calls back into the rooms before it returns.
  void send(std::string text);
  void drop(net::Cause cause);

 private:
  void start();
  void read();
  void take(Fault fault);
  void write();
  void watch();
  void closeAfter(std::chrono::milliseconds time);
  void finish();

  Hub& hub_;
  websocket::stream<TcpSocket, false> socket_;
  Timer timer_;
  Caller caller_;
  net::PeerId id_ = 0;
  beast::flat_buffer incoming_;
  /// The first is being written.
  std::list<std::string> outgoing_;
  size_t outgoingBytes_ = 0;
  bool pinging_ = false;
  bool answered_ = true;
  std::optional<net::Cause> dropped_;
  bool finished_ = false;
};

}  // namespace clew::transport
