#pragma once

#include "net/rooms/seating.hpp"

namespace clew::net {

/// One room, as a state machine with no socket and no clock. Call `advance` after every other call, and at
/// `wakeTime`.
class Room {
 public:
  static constexpr int kMostWatchers = 32;
  /// The next round waits this long for a rider who is away.
  static constexpr Millis kWaitForRider = 30'000;
  /// Two riders who never steer would draw for ever.
  static constexpr int kMostRounds = 30;

  Room(Environment& environment, std::string code, bool quick, Patience patience, Millis now);

  /// Gives the cause if the peer cannot come in.
  std::optional<Cause> join(PeerId peer, const Hello& hello, Millis now);
  void receive(PeerId peer, const ClientMessage& message, Millis now);
  void disconnect(PeerId peer);
  /// The room closes once its match has ended. One that is still gathering for its first gets a little time
  /// to start.
  void drain(Millis now);

  void advance(Millis now);
  Millis wakeTime() const;

  const std::string& code() const { return code_; }
  bool closed() const { return closed_; }
  bool playing() const { return playing_; }
  /// Its opener asked for a quick match, and still waits.
  bool wantsStranger(Millis now) const;
  const std::vector<std::optional<cycles::Level>>& levels() const { return seating_.levels(); }

 private:
  void take(Member& member, const Ping& ping);
  void take(Member& member, const Arrange& arrange);
  void take(Member& member, const Move& move);
  void take(Member& member, const React& react);
  void take(Member& member, const Leave& leave);
  void take(Member& member, const Hello& /*hello*/) { environment_.drop(member.peer, Cause::Malformed); }
  static void take(Member& member, const Rename& rename) { member.name = rename.name; }
  void take(Member& member, const Ready& ready) const {
    member.ready = ready.ready && member.seat && !playing_;
  }

  void gather(Millis now);
  void startMatch(Millis now);
  void prepareRound(Millis now);
  void sealDueTicks(Millis now);
  void afterRound(Millis now);
  void endMatch(Millis now);
  void close(Cause cause);

  std::optional<Side> sideInMatch(const std::string& token) const;
  RoomView view(Millis now) const;
  void publish(Millis now);
  void welcome(const Member& member);
  void sendMatch(const Member& member);
  void send(const Member& member, const ServerMessage& message);
  void broadcast(const ServerMessage& message);

  Environment& environment_;
  std::string code_;
  bool quick_;
  Patience patience_;
  std::string arena_ = "classic";
  Seating seating_;

  /// The match under way, or the last one, with its riders' tokens.
  std::optional<Referee> referee_;
  std::array<std::string, cycles::kMostRiders> riders_;
  bool playing_ = false;
  /// Between rounds, when the next may start, and until when it waits for a rider.
  Millis nextRoundAt_ = 0;
  Millis waitUntil_ = 0;

  /// The view that the members have, and when to look for changes in it.
  RoomView published_;
  Millis checkAt_ = 0;
  Millis gatheringSince_;
  std::optional<Millis> closeAt_;
  bool closed_ = false;
};

}  // namespace clew::net
