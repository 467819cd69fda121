#include "net/client/connection.hpp"

#include <utility>

#include "core/error.hpp"

namespace clew::net {
namespace {

/// Pings are frequent until the clock is known, and rare while ticks show that the line is alive.
constexpr Millis kFirstPingsPeriod = 100;
constexpr Millis kQuietPingPeriod = 300;
constexpr Millis kPingPeriod = 1000;
/// An attempt that began during a cut may hang, so others start beside it. The older ones stay for a slow
/// line's sake.
constexpr Millis kRedialPeriod = 900;
constexpr size_t kMostAttempts = 5;
constexpr Millis kTimeToConnect = 12'000;
/// A line that is silent for this long, and two round trips, counts as cut.
constexpr Millis kLongestSilence = 1000;
/// It is longer than a room waits for a rider.
constexpr Millis kGiveUpAfter = 40'000;
/// A longer gap between two updates means that the program was asleep.
constexpr Millis kNap = 700;

}  // namespace

Connection::Connection(play::Network& network, RoomLink link, Hello hello)
    : network_(network),
      link_(std::move(link)),
      hello_(std::move(hello)),
      now_(network.now()),
      heardAt_(now_) {
  dial();
}

void Connection::dial() {
  const std::string target = !link_.code.empty() ? link_.code
                             : hello_.quick      ? kQuickPrefix
                                                 : codeLetters(network_.random(), kPrefixLength);
  if (attempts_.size() == kMostAttempts) attempts_.erase(attempts_.begin());
  attempts_.push_back(network_.connect(link_.site, std::string(kRoomsPath) + target));
  dialledAt_ = now_;
}

void Connection::awaitLine() {
  using State = play::Socket::State;
  const bool isFirst = status_ == Status::Connecting;
  for (std::unique_ptr<play::Socket>& attempt : attempts_) {
    const State state = attempt->state();
    if (state == State::Open || state == State::Closed) return greet(std::move(attempt));
    if (state == State::Connecting) continue;
    fault_ = attempt->fault();
    if (isFirst) return end(state == State::NoServer ? Cause::NoServer : Cause::Unreachable);
  }
  if (isFirst ? now_ - heardAt_ > kTimeToConnect : lostFor() > kGiveUpAfter) return end(Cause::Unreachable);
  if (!isFirst && now_ - dialledAt_ >= std::max(kRedialPeriod, 3 * clock_.roundTrip())) dial();
}

void Connection::greet(std::unique_ptr<play::Socket> socket) {
  socket_ = std::move(socket);
  attempts_.clear();
  clock_.forgetSamples();
  heardAt_ = now_;
  socket_->send(writeClientMessage(hello_));
}

std::vector<ServerMessage> Connection::update() {
  const Millis before = std::exchange(now_, network_.now());
  const bool napped = now_ - before > kNap;
  // The time asleep was no fault of the line's.
  if (napped) heardAt_ = lostAt_ = now_;
  clock_.update(now_);
  std::vector<ServerMessage> messages;
  if (status_ == Status::Ended) return messages;
  if (!socket_) awaitLine();
  if (!socket_) return messages;

  // The state is read first, so that nothing can arrive unseen between the last message and the close.
  const play::Socket::State state = socket_->state();
  for (const std::string& text : socket_->take()) {
    if (socket_) read(text, !napped, messages);
  }
  if (!socket_) return messages;
  const Millis patience =
      status_ == Status::Connecting ? kTimeToConnect : kLongestSilence + 2 * clock_.roundTrip();
  if (state == play::Socket::State::Closed || now_ - heardAt_ > patience) {
    lose();
  } else if (now_ - pingedAt_ >= pingPeriod()) {
    ping();
  }
  return messages;
}

Millis Connection::pingPeriod() const {
  if (!clock_.settled()) return kFirstPingsPeriod;
  return now_ - heardAt_ >= kQuietPingPeriod ? kQuietPingPeriod : kPingPeriod;
}

void Connection::ping() {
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
}

void Connection::lose() {
  fault_ = socket_->fault();
  socket_.reset();
  if (status_ == Status::Connecting) return end(Cause::Unreachable);
  if (std::exchange(status_, Status::Reconnecting) == Status::Connected) lostAt_ = now_;
}

void Connection::send(const ClientMessage& message) {
  if (const auto* rename = std::get_if<Rename>(&message)) hello_.name = rename->name;
  if (status_ == Status::Connected) socket_->send(writeClientMessage(message));
}

void Connection::end(Cause cause) {
  status_ = Status::Ended;
  cause_ = cause;
  attempts_.clear();
  socket_.reset();
}

}  // namespace clew::net
