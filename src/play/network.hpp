#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace clew::play {

/// A WebSocket that carries texts. No call waits, and letting go of it closes it.
class Socket {
 public:
  enum class State : uint8_t {
    Connecting,
    Open,
    /// It was open, and may still have texts to take.
    Closed,
    /// It never opened.
    Failed,
    /// The site answered, but it names no server.
    NoServer
  };

  virtual ~Socket() = default;

  virtual State state() const = 0;
  /// Why it has closed or failed, where the platform can tell.
  virtual std::string fault() const { return {}; }
  virtual void send(const std::string& text) = 0;
  /// What has arrived since the last call.
  virtual std::vector<std::string> take() = 0;
};

/// What a platform gives a game that is played online.
class Network {
 public:
  virtual ~Network() = default;

  /// Opens `path` on the server that the site's server.json names.
  virtual std::unique_ptr<Socket> connect(const std::string& site, const std::string& path) = 0;
  /// Milliseconds on a clock that never goes back.
  virtual int64_t now() const = 0;
  /// From the system's random source.
  virtual uint64_t random() = 0;
};

}  // namespace clew::play
