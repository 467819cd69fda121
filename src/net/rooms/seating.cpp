#include "net/rooms/seating.hpp"

#include <algorithm>

namespace clew::net {
namespace {

template <class Members, class Test>
auto* firstOf(Members& members, Test test) {
  const auto found = std::find_if(members.begin(), members.end(), test);
  return found == members.end() ? nullptr : &*found;
}

}  // namespace

Member* Seating::find(PeerId peer) {
  return firstOf(members_, [&](const Member& member) { return member.peer == peer; });
}

Member* Seating::find(const std::string& token) {
  return firstOf(members_, [&](const Member& member) { return member.token == token; });
}

const Member* Seating::riderIn(Side seat) const {
  return firstOf(members_, [&](const Member& member) { return member.seat == seat; });
}

std::optional<Side> Seating::openSeat() const {
  for (const Side seat : cycles::sidesOf(seats())) {
    if (!levels_[seat] && riderIn(seat) == nullptr) return seat;
  }
  return std::nullopt;
}

int Seating::watchers() const {
  return static_cast<int>(
      std::count_if(members_.begin(), members_.end(), [](const Member& member) { return !member.seat; }));
}

Side Seating::opener() const {
  const Member* first = firstOf(members_, [](const Member& member) { return member.seat.has_value(); });
  return first == nullptr ? 0 : *first->seat;
}

Member& Seating::add(Member member, bool maySit) {
  if (maySit) member.seat = openSeat();
  if (member.seat) series_ = {};
  members_.push_back(std::move(member));
  return members_.back();
}

void Seating::remove(const Member& member) { members_.erase(members_.begin() + (&member - members_.data())); }

void Seating::arrange(std::vector<std::optional<cycles::Level>> levels) {
  for (const Member& member : members_) {
    if (!member.seat) continue;
    levels.resize(std::max(levels.size(), *member.seat + 1));
    levels[*member.seat].reset();
  }
  if (levels != levels_) series_ = {};
  levels_ = std::move(levels);
}

Member* Seating::seatWatcher() {
  Member* watcher = firstOf(members_, [](const Member& member) { return !member.seat; });
  if (watcher == nullptr || !openSeat()) return nullptr;
  watcher->seat = openSeat();
  series_ = {};
  return watcher;
}

bool Seating::allReady(Millis now) const {
  const auto holdsUp = [&](const Member& member) {
    return member.seat && !(member.ready && member.isPresent(now));
  };
  return !openSeat() && connected().any() && std::none_of(members_.begin(), members_.end(), holdsUp);
}

Sides Seating::connected() const {
  Sides sides;
  for (const Member& member : members_) {
    if (member.seat && member.peer != 0) sides.set(*member.seat);
  }
  return sides;
}

std::vector<SeatView> Seating::view(Millis now) const {
  std::vector<SeatView> views(seats());
  for (const Side seat : cycles::sidesOf(seats())) {
    if (levels_[seat])
      views[seat] = {SeatView::Kind::Computer, std::string(name(*levels_[seat])), false, true, series_[seat]};
    if (const Member* rider = riderIn(seat))
      views[seat] = {SeatView::Kind::Person, rider->name, !rider->isPresent(now), rider->ready,
                     series_[seat]};
  }
  return views;
}

}  // namespace clew::net
