#include "net/rooms/rooms.hpp"

#include <utility>

#include "core/error.hpp"
#include "net/protocol/code.hpp"

namespace clew::net {
namespace {

constexpr Millis kSweepPeriod = 1000;
/// At this much, computer riders take about a third of each tick.
constexpr int kMostEffort = 600;

int effortOf(const std::vector<std::optional<cycles::Level>>& levels) {
  int effort = 0;
  for (const std::optional<cycles::Level> level : levels)
    effort += !level ? 0 : level == cycles::Level::Champion ? 10 : 1;
  return effort;
}

/// The others may each make the server write to the whole room.
int tokensFor(const ClientMessage& message) {
  return std::holds_alternative<Move>(message) || std::holds_alternative<Ping>(message) ? 1 : 8;
}

std::optional<ClientMessage> tryToRead(std::string_view text) {
  try {
    return readClientMessage(text);
  } catch (const core::Error&) {
    return std::nullopt;
  }
}

}  // namespace

Rooms::Entry* Rooms::find(const std::string& code) {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : &found->second;
}

std::optional<Cause> Rooms::refuseNewRoom() const {
  if (draining_) return Cause::Closing;
  if (rooms_.size() >= options_.mostRooms) return Cause::Busy;
  return std::nullopt;
}

std::optional<Cause> Rooms::admit(const std::string& target, const std::string& address, Millis now) {
  if (const std::optional<Cause> cause = gate_.knock(address, now)) return cause;
  if (isPrefix(target)) return refuseNewRoom();
  if (!isCode(target)) return Cause::NoRoom;
  if (!gate_.mayTry(address, target, now)) return Cause::Guessing;
  gate_.noteCode(address, target, rooms_.contains(target), now);
  return rooms_.contains(target) ? std::nullopt : std::optional(Cause::NoRoom);
}

void Rooms::connect(PeerId id, const std::string& target, const std::string& address, Millis now) {
  peers_.emplace(id, Peer{target, address, now});
  gate_.enter(address);
}

void Rooms::receive(PeerId id, std::string_view text, Millis now) {
  Peer& peer = peers_.at(id);
  peer.heardAt = now;
  if (text.size() > kMostClientBytes) return environment_.drop(id, Cause::Oversized);
  const std::optional<ClientMessage> message = tryToRead(text);
  if (!message) return environment_.drop(id, Cause::Malformed);
  if (!peer.rate.allow(now, tokensFor(*message))) return environment_.drop(id, Cause::Flooding);
  if (peer.joined) {
    Entry* entry = find(peer.target);
    return entry == nullptr ? environment_.drop(id, Cause::NoRoom) : pass(id, *entry, *message, now);
  }
  const Hello* hello = std::get_if<Hello>(&*message);
  const std::optional<Cause> cause = hello == nullptr ? Cause::Malformed : join(id, peer, *hello, now);
  if (cause) environment_.drop(id, *cause);
}

void Rooms::charge(PeerId id, Millis now) {
  if (!peers_.at(id).rate.allow(now)) environment_.drop(id, Cause::Flooding);
}

std::optional<Cause> Rooms::join(PeerId id, Peer& peer, const Hello& hello, Millis now) {
  if (hello.protocol != kProtocol) return Cause::Version;
  Entry* entry = find(peer.target);
  if (isPrefix(peer.target)) {
    if (const std::optional<Cause> cause = refuseNewRoom()) return cause;
    if (!gate_.mayOpenRoom(peer.address, now)) return Cause::Crowded;
    entry = hello.quick ? waitingForStranger(now) : nullptr;
    if (entry == nullptr) entry = &open(peer.target, hello.quick, now);
  }
  if (entry == nullptr) return Cause::NoRoom;
  const std::optional<Cause> cause = entry->room.join(id, hello, now);
  peer.joined = !cause;
  peer.target = entry->room.code();
  gate_.noteCode(peer.address, peer.target, true, now);
  settle(*entry, now);
  return cause;
}

Rooms::Entry* Rooms::waitingForStranger(Millis now) {
  for (const std::string& code : quick_) {
    if (Entry* entry = find(code); entry->room.wantsStranger(now)) return entry;
  }
  return nullptr;
}

Rooms::Entry& Rooms::open(const std::string& prefix, bool quick, Millis now) {
  std::string code;
  do {
    code = prefix + codeLetters(environment_.random(), kCodeLength - kPrefixLength);
  } while (rooms_.contains(code));
  if (quick) quick_.push_back(code);
  return rooms_.emplace(code, Entry{Room(environment_, code, quick, options_.patience, now)}).first->second;
}

void Rooms::pass(PeerId id, Entry& entry, const ClientMessage& message, Millis now) {
  const Arrange* arrange = std::get_if<Arrange>(&message);
  if (arrange != nullptr && effort_ - entry.effort + effortOf(arrange->seats) > kMostEffort)
    return environment_.send(id, writeServerMessage(Refusal{.cause = Cause::Busy, .final = false}));
  entry.room.receive(id, message, now);
  settle(entry, now);
}

void Rooms::disconnect(PeerId id, Millis now) {
  const auto gone = peers_.extract(id);
  if (!gone) return;
  gate_.leave(gone.mapped().address, now);
  if (Entry* entry = gone.mapped().joined ? find(gone.mapped().target) : nullptr) {
    entry->room.disconnect(id);
    settle(*entry, now);
  }
}

void Rooms::settle(Entry& entry, Millis now) {
  Room& room = entry.room;
  const bool wasPlaying = room.playing();
  room.advance(now);
  if (room.closed() || room.playing() != wasPlaying) std::erase(quick_, room.code());
  const int effort = room.closed() ? 0 : effortOf(room.levels());
  effort_ += effort - std::exchange(entry.effort, effort);
  if (!room.closed() && room.wakeTime() == entry.wakeTime) return;
  schedule_.erase({entry.wakeTime, &entry});
  if (room.closed()) {
    rooms_.erase(std::string(room.code()));
    return;
  }
  entry.wakeTime = room.wakeTime();
  schedule_.emplace(entry.wakeTime, &entry);
}

void Rooms::advance(Millis now) {
  while (!schedule_.empty() && schedule_.begin()->first <= now) settle(*schedule_.begin()->second, now);
  if (now < sweepAt_) return;
  sweepAt_ = now + kSweepPeriod;
  dropSilent(now);
  gate_.forgetIdle(now);
}

void Rooms::dropSilent(Millis now) {
  for (const auto& [id, peer] : peers_) {
    if (now - peer.heardAt > (peer.joined ? kLongestSilence : kTimeForHello))
      environment_.drop(id, Cause::Silent);
  }
}

Millis Rooms::wakeTime() const {
  return schedule_.empty() ? sweepAt_ : std::min(sweepAt_, schedule_.begin()->first);
}

void Rooms::drain(Millis now) {
  draining_ = true;
  std::vector<Entry*> all;
  all.reserve(rooms_.size());
  for (auto& [code, entry] : rooms_) all.push_back(&entry);
  for (Entry* entry : all) {
    entry->room.drain(now);
    settle(*entry, now);
  }
}

size_t Rooms::matches() const {
  return static_cast<size_t>(std::count_if(rooms_.begin(), rooms_.end(),
                                           [](const auto& entry) { return entry.second.room.playing(); }));
}

}  // namespace clew::net
