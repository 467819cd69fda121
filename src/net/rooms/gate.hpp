#pragma once

#include <map>
#include <set>

#include "net/rooms/rate_limit.hpp"

namespace clew::net {

/// What one network address may do. It remembers an address only while that has something to answer for.
class Gate {
 public:
  static constexpr int kMostConnections = 128;
  /// So many different ones in a minute.
  static constexpr size_t kMostWrongCodes = 10;

  /// Gives the cause if the address may not connect now.
  std::optional<Cause> knock(const std::string& address, Millis now);
  /// Whether the address may learn if this code has a room. A room that it has already been in is no secret.
  bool mayTry(const std::string& address, const std::string& code, Millis now);
  void noteCode(const std::string& address, const std::string& code, bool right, Millis now);
  bool mayOpenRoom(const std::string& address, Millis now) { return visitors_[address].rooms.allow(now); }

  void enter(const std::string& address) { ++visitors_[address].connections; }
  void leave(const std::string& address, Millis now);
  void forgetIdle(Millis now);

 private:
  struct Visitor {
    int connections = 0;
    Millis lastSeen = 0;
    RateLimit knocks{50, 200};
    RateLimit rooms{6000, 40};
    std::set<std::string> wrongCodes;
    Millis wrongSince = 0;
    /// The latest last.
    std::vector<std::string> rightCodes;
  };

  std::map<std::string, Visitor> visitors_;
};

}  // namespace clew::net
