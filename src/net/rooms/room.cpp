#include "net/rooms/room.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "games/cycles/play/arenas.hpp"

namespace clew::net {
namespace {

constexpr Millis kFirstCountdown = 3000;
constexpr Millis kCountdown = 1500;
constexpr Millis kPauseAfterRound = 2000;
constexpr Millis kCheckPeriod = 500;
/// Before a match, a seat waits this long for its rider while somebody else is there. A stranger waits less.
constexpr Millis kSeatKept = 60'000;
constexpr Millis kQuickSeatKept = 10'000;
/// Its opener may be in another app, sending the link.
constexpr Millis kEmptyRoomKept = 10 * Millis{60'000};
constexpr Millis kIdleRoomKept = 30 * Millis{60'000};
constexpr Millis kTimeToStartWhenDraining = 60'000;

}  // namespace

Room::Room(Environment& environment, std::string code, bool quick, Patience patience, Millis now)
    : environment_(environment),
      code_(std::move(code)),
      quick_(quick),
      patience_(patience),
      gatheringSince_(now) {}

std::optional<Cause> Room::join(PeerId peer, const Hello& hello, Millis now) {
  Member* member = seating_.find(hello.token);
  const bool isAnothersToken = member != nullptr && hello.ifAway && member->isPresent(now);
  if (member == nullptr || isAnothersToken) {
    const bool sits = !playing_ && seating_.openSeat();
    if (!sits && (hello.bot || seating_.watchers() >= kMostWatchers)) return Cause::Full;
    // A rider who has lost its seat keeps its token, by which it gets its last match.
    const bool keepsToken = !isAnothersToken && sideInMatch(hello.token);
    const std::string token =
        keepsToken ? hello.token : core::toHex(environment_.random()) + core::toHex(environment_.random());
    member = &seating_.add({.token = token, .name = hello.name, .bot = hello.bot}, sits);
    member->ready = hello.quick;
  }
  if (member->peer != 0) environment_.drop(member->peer, Cause::Replaced);
  member->peer = peer;
  member->heardAt = now;
  member->givenUp = false;
  welcome(*member);
  if (view(now) == published_) send(*member, published_);
  publish(now);
  if (playing_ || sideInMatch(member->token)) sendMatch(*member);
  checkAt_ = now;
  return std::nullopt;
}

void Room::receive(PeerId peer, const ClientMessage& message, Millis now) {
  Member* member = seating_.find(peer);
  // The peer has left, and has nothing more to say.
  if (member == nullptr) return environment_.drop(peer, Cause::Malformed);
  const bool changesNothing = std::holds_alternative<Move>(message) || std::holds_alternative<Ping>(message);
  if (!changesNothing || !member->isPresent(now)) checkAt_ = now;
  member->heardAt = now;
  member->givenUp = false;
  std::visit([&](const auto& one) { take(*member, one); }, message);
}

void Room::take(Member& member, const Ping& ping) {
  member.delay = ping.delay;
  Pong pong{ping.sent, member.heardAt, std::vector<Millis>(seating_.seats())};
  for (const Member& other : seating_.members()) {
    if (other.seat) pong.delays[*other.seat] = other.delay;
  }
  send(member, pong);
}

void Room::take(Member& member, const Arrange& arrange) {
  if (playing_ || member.seat != seating_.opener()) return;
  const std::pair before{arena_, levels()};
  arena_ = arrange.arena;
  seating_.arrange(arrange.seats);
  // The others were ready for another match than this.
  for (Member& other : seating_.members())
    other.ready &= &other == &member || before == std::pair{arena_, levels()};
}

void Room::take(Member& member, const Move& move) {
  if (playing_ && member.seat) referee_->take(*member.seat, move, member.heardAt);
}

void Room::take(Member& member, const React& react) {
  if (member.seat) broadcast(Reacted{*member.seat, react.reaction});
}

void Room::take(Member& member, const Leave& /*leave*/) {
  if (!playing_ || !member.seat) return seating_.remove(member);
  member.peer = 0;
  member.givenUp = true;
}

void Room::disconnect(PeerId peer) {
  Member* member = seating_.find(peer);
  if (member == nullptr) return;
  member->peer = 0;
  if (!member->seat) seating_.remove(*member);
  checkAt_ = 0;
}

void Room::drain(Millis now) {
  closeAt_ = referee_ || seating_.connected().none() ? now : now + kTimeToStartWhenDraining;
  checkAt_ = now;
}

bool Room::wantsStranger(Millis now) const {
  const Member* opener = seating_.riderIn(seating_.opener());
  return quick_ && !referee_ && seating_.openSeat() && opener != nullptr && opener->isPresent(now);
}

void Room::advance(Millis now) {
  if (playing_) sealDueTicks(now);
  if (now < checkAt_) return;
  checkAt_ = now + kCheckPeriod;
  if (!playing_) gather(now);
  if (playing_ && !referee_->roundStart()) prepareRound(now);
  if (!closed_) publish(now);
}

Millis Room::wakeTime() const {
  return playing_ && referee_->roundStart() ? std::min(checkAt_, referee_->sealTime(seating_.connected()))
                                            : checkAt_;
}

void Room::gather(Millis now) {
  std::vector<Member>& members = seating_.members();
  const bool attended =
      std::any_of(members.begin(), members.end(), [](const Member& member) { return member.peer != 0; });
  const Millis kept = quick_ ? kQuickSeatKept : attended ? kSeatKept : kEmptyRoomKept;
  std::erase_if(members, [&](const Member& member) {
    return member.peer == 0 && (member.givenUp || now - member.heardAt > kept);
  });
  while (const Member* seated = seating_.seatWatcher()) welcome(*seated);

  if (members.empty() || now - gatheringSince_ > kIdleRoomKept) return close(Cause::Idle);
  if (closeAt_ && (now >= *closeAt_ || referee_)) return close(Cause::Closing);
  if (seating_.allReady(now)) startMatch(now);
}

void Room::startMatch(Millis now) {
  cycles::Setup setup{.arena = cycles::builtInArena(arena_),
                      .rounds = kMostRounds,
                      .riders = seating_.seats(),
                      .online = true};
  riders_ = {};
  for (const Side side : cycles::sidesOf(setup.riders)) {
    const Member* rider = seating_.riderIn(side);
    setup.players[side] = rider == nullptr ? name(*levels()[side]) : rider->bot ? "bot" : cycles::kHuman;
    if (rider == nullptr) continue;
    setup.names[side] = rider->name;
    riders_[side] = rider->token;
  }
  referee_.emplace(setup, environment_.random(), now, patience_);
  playing_ = true;
  nextRoundAt_ = now;
  for (Member& member : seating_.members()) member.ready = false;
  publish(now);
  for (const Member& member : seating_.members()) sendMatch(member);
}

void Room::prepareRound(Millis now) {
  if (now < nextRoundAt_) {
    checkAt_ = std::min(checkAt_, nextRoundAt_);
    return;
  }
  Sides away;
  bool waits = false;
  bool anyoneRides = false;
  for (Member& member : seating_.members()) {
    if (!member.seat) continue;
    away[*member.seat] = !member.isPresent(now);
    member.givenUp |= away[*member.seat] && now >= nextRoundAt_ + kWaitForRider;
    waits |= away[*member.seat] && !member.givenUp;
    anyoneRides |= !away[*member.seat];
  }
  waitUntil_ = waits ? nextRoundAt_ + kWaitForRider : 0;
  if (waits) return;
  if (!anyoneRides) return endMatch(now);

  // A rider who is left alone wins each round that remains.
  const cycles::State& state = referee_->state();
  const bool isFirst = referee_->log().inputs.empty();
  while (away.any() && !isOver(state)) {
    broadcast(Tick{referee_->forfeit(away)});
    if (!state.round.over()) break;
  }
  if (isOver(state)) return endMatch(now);
  referee_->startRound(now + (isFirst ? kFirstCountdown : kCountdown));
  broadcast(RoundStart{*referee_->roundStart()});
}

void Room::sealDueTicks(Millis now) {
  const Sides connected = seating_.connected();
  while (referee_->roundStart() && referee_->sealTime(connected) <= now) {
    broadcast(Tick{referee_->seal(connected, now)});
    if (!referee_->roundStart()) afterRound(now);
  }
}

void Room::afterRound(Millis now) {
  nextRoundAt_ = now + kPauseAfterRound;
  if (isOver(referee_->state())) endMatch(now);
}

void Room::endMatch(Millis now) {
  const cycles::State& state = referee_->state();
  if (isOver(state) && state.leader()) seating_.countMatch(*state.leader());
  playing_ = false;
  waitUntil_ = 0;
  gatheringSince_ = checkAt_ = now;
}

void Room::close(Cause cause) {
  closed_ = true;
  for (const Member& member : seating_.members()) {
    if (member.peer != 0) environment_.drop(member.peer, cause);
  }
}

std::optional<Side> Room::sideInMatch(const std::string& token) const {
  const auto* found = std::find(riders_.begin(), riders_.end(), token);
  if (token.empty() || found == riders_.end()) return std::nullopt;
  return static_cast<Side>(found - riders_.begin());
}

RoomView Room::view(Millis now) const {
  return {arena_, seating_.view(now), seating_.opener(), seating_.watchers(), quick_, playing_, waitUntil_};
}

void Room::publish(Millis now) {
  RoomView present = view(now);
  if (present == published_) return;
  published_ = std::move(present);
  broadcast(published_);
}

void Room::welcome(const Member& member) { send(member, Welcome{code_, member.token, member.seat}); }

void Room::sendMatch(const Member& member) {
  MatchLog log = referee_->log();
  log.seat = sideInMatch(member.token);
  send(member, log);
  if (referee_->roundStart()) send(member, RoundStart{*referee_->roundStart()});
}

void Room::send(const Member& member, const ServerMessage& message) {
  if (member.peer != 0) environment_.send(member.peer, writeServerMessage(message));
}

void Room::broadcast(const ServerMessage& message) {
  const std::string text = writeServerMessage(message);
  for (const Member& member : seating_.members()) {
    if (member.peer != 0) environment_.send(member.peer, text);
  }
}

}  // namespace clew::net
