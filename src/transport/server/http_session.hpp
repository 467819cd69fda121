#pragma once

#include "transport/server/hub.hpp"
#include "transport/server/site.hpp"

namespace clew::transport {

/// What the sessions of one port share.
struct Service {
  Hub& hub;
  const Site& site;
  std::vector<asio::ip::address> proxies = {};
  /// It serves the figures, and nothing else.
  bool metrics = false;
  /// The connections that each address holds.
  std::shared_ptr<std::map<std::string, int>> connections = std::make_shared<std::map<std::string, int>>();
};

/// Answers the connection's requests, until it closes or becomes a WebSocket.
void serveHttp(const Service& service, TcpSocket socket);

}  // namespace clew::transport
