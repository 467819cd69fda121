#pragma once

#include <functional>
#include <utility>

#include "games/cycles/play/match.hpp"
#include "net/client/connection.hpp"
#include "net/client/forecast.hpp"

namespace clew::net {

/// One device's view of a room and its match. It knows no screen, so a window, a page and a bot all use it.
class Client {
 public:
  enum class Phase : uint8_t { Gathering, BetweenRounds, Countdown, Racing, Finished };

  Client(play::Network& network, RoomLink link, Hello hello)
      : connection_(network, std::move(link), std::move(hello)) {}

  void update();
  void send(const ClientMessage& message) { connection_.send(message); }
  const Connection& connection() const { return connection_; }

  /// Nothing until the server has told of it.
  const std::optional<RoomView>& room() const { return room_; }
  /// Nothing for a watcher.
  std::optional<Side> seat() const;
  bool isOpener() const { return room_ && seat() == room_->opener; }
  /// The room as it is now, for its opener to change and send.
  Arrange arrangement() const;
  /// A seat's round trip.
  Millis delayOf(Side seat) const { return seat < delays_.size() ? delays_[seat] : 0; }

  Phase phase() const;
  /// The sealed ticks of the match under way, or of the last one. The rest of this class needs one.
  const std::optional<record::Playthrough>& match() const { return match_; }
  const cycles::Lineup& lineup() const { return lineup_; }
  const cycles::State& state() const { return record::as<cycles::State>(match_->game()).state(); }
  /// It grows with each round that starts, and whenever the match is loaded anew.
  int epoch() const { return epoch_; }

  Millis timeToStart() const { return timeUntil(*roundStart_); }
  /// The time until the round's next move must be sent, which is negative once it is overdue.
  Millis timeToMove() const;
  /// Whether the rider has a bike in a round that has been announced, and has not got too far ahead of the
  /// server.
  bool mayMove() const;
  /// The ticks that the rider has moved in and that are not sealed yet.
  int movesAhead() const { return std::max(0, turns_.lastTick() - state().upcoming().ticks); }
  /// Sends the rider's move for its next tick.
  void move(core::Direction direction);
  /// The rider's turns that were sealed later than it meant them.
  int lateTurns() const { return lateTurns_; }

  /// The round to show, and how far its bikes are from the tick before.
  Forecast view() const;
  float fraction() const;
  Millis timeUntil(Millis serverTime) const {
    return serverTime - connection_.clock().arrival(connection_.now());
  }

  cycles::Match::Cues takeCues() { return std::exchange(cues_, {}); }

  /// It is called with the match up to its last finished round, whenever that may be news.
  std::function<void(const record::Playthrough&)> onRound = [](const record::Playthrough&) {};
  std::function<void(const Reacted&)> onReaction = [](const Reacted&) {};
  /// It is called when a request was refused, and the connection stays.
  std::function<void(Cause)> onDeclined = [](Cause) {};

 private:
  void take(const Welcome& welcome) { seat_ = welcome.seat; }
  void take(const RoomView& room) { room_ = room; }
  void take(const MatchLog& log);
  void take(const RoundStart& round);
  void take(const Tick& tick);
  void take(const Pong& pong) { delays_ = pong.delays; }
  void take(const Reacted& reacted) const { onReaction(reacted); }
  void take(const Refusal& refusal) const;

  void confirmOwnMove(record::Input input);
  bool rides() const;
  /// The tick that the clock has reached, and the one that is shown.
  int dueTick() const;
  int shownTick() const;

  Connection connection_;
  std::optional<RoomView> room_;
  std::optional<Side> seat_;
  std::vector<Millis> delays_;
  std::optional<record::Playthrough> match_;
  cycles::Lineup lineup_;
  std::optional<Millis> roundStart_;
  TurnQueue turns_;
  cycles::Match::Cues cues_;
  bool racing_ = false;
  int epoch_ = 0;
  int lateTurns_ = 0;
};

}  // namespace clew::net
