#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clew::transport {

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// 0 takes a free one.
  int port = 8048;
  /// The page's folder. With none, only the rooms are served.
  std::optional<std::filesystem::path> site = {};
  /// The figures are served on this port of the loopback address, and otherwise not at all.
  std::optional<int> metricsPort = {};
  /// The addresses of proxies whose X-Forwarded-For is believed.
  std::vector<std::string> proxies = {};
  size_t mostRooms = 10'000;
};

/// Serves the page and its rooms on one port, from one thread.
class Server {
 public:
  /// It listens at once. Throws if it cannot, or if the site cannot be read.
  explicit Server(const ServerOptions& options);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Where players find it. For a server on every interface, that is its address on the local network.
  std::string address() const;
  /// Empty if it has none.
  std::string metricsAddress() const;

  /// From now on SIGTERM lets the matches under way end and then stops it, and SIGINT stops it at once.
  void heedSignals();
  /// Returns once it has stopped.
  void run();
  /// Any thread may call it.
  void stop();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

/// The site that was built or installed with this program, if it is there.
std::optional<std::filesystem::path> bundledSite();

}  // namespace clew::transport
