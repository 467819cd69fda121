#pragma once

#include "net/rooms/environment.hpp"
#include "net/rooms/referee.hpp"

namespace clew::net {

/// A rider or a watcher.
struct Member {
  /// A member that has sent nothing for this long is away, even if it is still connected.
  static constexpr Millis kAwayAfter = 3000;

  bool isPresent(Millis now) const { return peer != 0 && now - heardAt < kAwayAfter; }

  std::string token;
  std::string name = {};
  bool bot = false;
  /// It is 0 while a rider's seat waits for it.
  PeerId peer = 0;
  Millis heardAt = 0;
  Millis delay = 0;
  std::optional<Side> seat = {};
  bool ready = false;
  /// The match has waited for it once, or it has left, so no round waits for it.
  bool givenUp = false;
};

/// Who is in a room, and who sits where.
class Seating {
 public:
  std::vector<Member>& members() { return members_; }
  const std::vector<Member>& members() const { return members_; }
  Member* find(PeerId peer);
  Member* find(const std::string& token);
  /// Null if the seat is open, or a computer's.
  const Member* riderIn(Side seat) const;

  size_t seats() const { return levels_.size(); }
  const std::vector<std::optional<cycles::Level>>& levels() const { return levels_; }
  std::optional<Side> openSeat() const;
  int watchers() const;
  /// The rider who has been here longest.
  Side opener() const;

  /// It takes the seat that is open, if `maySit`.
  Member& add(Member member, bool maySit);
  void remove(const Member& member);
  /// No seat is taken from a person.
  void arrange(std::vector<std::optional<cycles::Level>> levels);
  /// Gives an open seat to the watcher who has waited longest, and returns it, or null.
  Member* seatWatcher();

  void countMatch(Side winner) { ++series_[winner]; }

  /// Every seat is filled, and every person in one is here and ready.
  bool allReady(Millis now) const;
  Sides connected() const;
  std::vector<SeatView> view(Millis now) const;

 private:
  std::vector<Member> members_;
  std::vector<std::optional<cycles::Level>> levels_{2};
  /// The matches that each seat has won since the riders last changed.
  std::array<int, cycles::kMostRiders> series_{};
};

}  // namespace clew::net
