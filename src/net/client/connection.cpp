#include "net/client/connection.hpp"

#include <utility>

#include "core/error.hpp"

namespace clew::net {
namespace {

/// Pings are frequent until the clock is known, and rare while ticks show that the line is alive.
constexpr Millis kFirstPingsPeriod = 100;
constexpr Millis kQuietPingPeriod = 300;
constexpr Millis kPingPeriod = 1000;
constexpr Millis kRedialPeriod = 500;
/// It is longer than a room waits for a rider.
constexpr Millis kGiveUpAfter = 40'000;
/// A longer gap between two updates means that the program was asleep.
constexpr Millis kNap = 700;

}  // namespace

Connection::Connection(play::Network& network, RoomLink link, Hello hello)
    : network_(network), link_(std::move(link)), hello_(std::move(hello)), now_(network.now()) {
  dial();
}

void Connection::dial() {
  const std::string target = !link_.code.empty() ? link_.code
                             : hello_.quick      ? kQuickPrefix
                                                 : codeLetters(network_.random(), kPrefixLength);
  socket_ = network_.connect(link_.site, std::string(kRoomsPath) + target);
  greeted_ = false;
  dialledAt_ = heardAt_ = now_;
  ++attempts_;
}

/// How long the line may be silent before it counts as cut.
Millis Connection::patience() const {
  if (status_ == Status::Connecting) return 12'000;
  if (status_ == Status::Connected || greeted_) return 1000 + 3 * clock_.roundTrip();
  // A short try notices soonest that the line is back. A long one now and then lets a slow line through.
  return attempts_ % 6 == 0 ? 4000 + 6 * clock_.roundTrip() : 1100 + 4 * clock_.roundTrip();
}

std::vector<ServerMessage> Connection::update() {
  const Millis before = std::exchange(now_, network_.now());
  const bool napped = now_ - before > kNap;
  // The time asleep was no fault of the line's.
  if (napped) heardAt_ = lostAt_ = now_;
  clock_.update(now_);
  std::vector<ServerMessage> messages;
  if (status_ == Status::Ended) return messages;
  if (!socket_) {
    if (now_ - dialledAt_ >= kRedialPeriod) dial();
    return messages;
  }

  // The state is read first, so that nothing can arrive unseen between the last message and the close.
  const play::Socket::State state = socket_->state();
  for (const std::string& text : socket_->take()) {
    if (socket_) read(text, !napped, messages);
  }
  if (!socket_) return messages;
  if (state == play::Socket::State::NoServer && status_ == Status::Connecting) {
    end(Cause::NoServer);
  } else if (state > play::Socket::State::Open || now_ - heardAt_ > patience()) {
    lose();
  } else if (state == play::Socket::State::Open) {
    ping();
  }
  return messages;
}

Millis Connection::pingPeriod() const {
  if (!clock_.settled()) return kFirstPingsPeriod;
  return now_ - heardAt_ >= kQuietPingPeriod ? kQuietPingPeriod : kPingPeriod;
}

void Connection::ping() {
  if (!std::exchange(greeted_, true)) {
    socket_->send(writeClientMessage(hello_));
    clock_.forgetSamples();
    heardAt_ = now_;
  } else if (now_ - pingedAt_ < pingPeriod()) {
    return;
  }
  pingedAt_ = now_;
  socket_->send(writeClientMessage(Ping{now_, std::clamp<Millis>(clock_.roundTrip(), 0, 9999)}));
}

void Connection::read(const std::string& text, bool fresh, std::vector<ServerMessage>& messages) {
  heardAt_ = now_;
  try {
    messages.push_back(readServerMessage(text));
  } catch (const core::Error&) {
    return end(Cause::Malformed);
  }
  const ServerMessage& message = messages.back();
  if (const auto* welcome = std::get_if<Welcome>(&message)) take(*welcome);
  if (const auto* pong = std::get_if<Pong>(&message))
    clock_.sample(*pong,
                  fresh ? std::optional(std::clamp<Millis>(now_ - pong->sent, 0, 2000)) : std::nullopt);
  if (const auto* refusal = std::get_if<Refusal>(&message); refusal != nullptr && refusal->final) {
    // A page in the background neither sends nor reads, and comes back when it is shown.
    const bool wasAsleep = refusal->cause == Cause::Silent || refusal->cause == Cause::Slow;
    wasAsleep ? lose() : end(refusal->cause);
  }
}

void Connection::take(const Welcome& welcome) {
  if (std::exchange(status_, Status::Connected) == Status::Reconnecting) ++reconnects_;
  link_.code = welcome.code;
  hello_.token = welcome.token;
  hello_.ifAway = hello_.quick = false;
  attempts_ = 0;
}

void Connection::lose() {
  fault_ = socket_->fault();
  socket_.reset();
  if (status_ == Status::Connecting || lostFor() > kGiveUpAfter) return end(Cause::Unreachable);
  if (std::exchange(status_, Status::Reconnecting) == Status::Connected) lostAt_ = now_;
  if (now_ - dialledAt_ >= kRedialPeriod) dial();
}

void Connection::send(const ClientMessage& message) {
  if (const auto* rename = std::get_if<Rename>(&message)) hello_.name = rename->name;
  if (status_ == Status::Connected) socket_->send(writeClientMessage(message));
}

void Connection::end(Cause cause) {
  status_ = Status::Ended;
  cause_ = cause;
  socket_.reset();
}

}  // namespace clew::net
