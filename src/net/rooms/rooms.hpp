#pragma once

#include <unordered_map>

#include "net/rooms/gate.hpp"
#include "net/rooms/room.hpp"

namespace clew::net {

struct RoomsOptions {
  size_t mostRooms = 10'000;
  Patience patience = {};
};

/// Every room of one server, and the connections that lead to them. It has no socket and no clock: the caller
/// passes on what happens, with the time, and calls `advance` at `wakeTime`.
class Rooms {
 public:
  /// A connection must say hello this soon, and after that must never be silent for longer than the second.
  static constexpr Millis kTimeForHello = 5000;
  static constexpr Millis kLongestSilence = 60'000;

  explicit Rooms(Environment& environment, RoomsOptions options = {})
      : environment_(environment), options_(options) {}

  /// Gives the cause if a connection to this code or prefix would be refused.
  std::optional<Cause> admit(const std::string& target, const std::string& address, Millis now);
  /// For a connection that has been admitted.
  void connect(PeerId id, const std::string& target, const std::string& address, Millis now);
  void receive(PeerId id, std::string_view text, Millis now);
  /// Counts something other than a message against the peer's rate.
  void charge(PeerId id, Millis now);
  void disconnect(PeerId id, Millis now);

  void advance(Millis now);
  Millis wakeTime() const;

  /// From now on no room opens, and each closes when its match has ended.
  void drain(Millis now);
  bool draining() const { return draining_; }

  size_t rooms() const { return rooms_.size(); }
  size_t matches() const;
  size_t peers() const { return peers_.size(); }

 private:
  struct Peer {
    /// A code or a prefix. Once the peer has said hello, it is its room's code.
    std::string target;
    std::string address;
    Millis heardAt = 0;
    bool joined = false;
    /// A rider sends about 15 messages a second.
    RateLimit rate{16, 250};
  };

  struct Entry {
    Room room;
    /// As they stand in `schedule_` and `effort_`.
    Millis wakeTime = 0;
    int effort = 0;
  };

  std::optional<Cause> refuseNewRoom() const;
  std::optional<Cause> join(PeerId id, Peer& peer, const Hello& hello, Millis now);
  Entry* waitingForStranger(Millis now);
  Entry& open(const std::string& prefix, bool quick, Millis now);
  void pass(PeerId id, Entry& entry, const ClientMessage& message, Millis now);
  /// Advances the room, and then schedules or removes it.
  void settle(Entry& entry, Millis now);
  void dropSilent(Millis now);
  Entry* find(const std::string& code);

  Environment& environment_;
  RoomsOptions options_;
  Gate gate_;
  std::unordered_map<PeerId, Peer> peers_;
  std::unordered_map<std::string, Entry> rooms_;
  std::set<std::pair<Millis, Entry*>> schedule_;
  /// The codes of quick rooms that have had no match, oldest first.
  std::vector<std::string> quick_;
  /// What all computer riders cost together.
  int effort_ = 0;
  Millis sweepAt_ = 0;
  bool draining_ = false;
};

}  // namespace clew::net
