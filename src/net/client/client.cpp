#include "net/client/client.hpp"

#include "core/error.hpp"

namespace clew::net {
namespace {

/// With no word from the server, bikes go on for this many ticks and then stand.
constexpr int kMostGuessed = 20;

}  // namespace

void Client::update() {
  try {
    for (const ServerMessage& message : connection_.update())
      std::visit([this](const auto& one) { take(one); }, message);
  } catch (const core::Error&) {
    connection_.end(Cause::Malformed);
  }
  const bool racing = phase() == Phase::Racing;
  cues_.go |= !std::exchange(racing_, racing) && racing;
}

std::optional<Side> Client::seat() const {
  return room_ && seat_ && *seat_ < room_->seats.size() ? seat_ : std::nullopt;
}

Arrange Client::arrangement() const {
  Arrange arrange{room_->arena, {}};
  for (const SeatView& seat : room_->seats)
    arrange.seats.push_back(seat.kind == SeatView::Kind::Computer ? cycles::findLevel(seat.name)
                                                                  : std::nullopt);
  return arrange;
}

void Client::take(const MatchLog& log) {
  cycles::Setup setup = cycles::readSetup(log.options);
  if (!setup.online || log.seat.value_or(0) >= setup.riders) throw core::Error("the match is not a room's");
  setup.seat = log.seat;
  record::Playthrough match(cycles::kRules, writeSetup(setup), log.seed, log.started);
  size_t wholeRounds = 0;
  for (const record::Input input : log.inputs) {
    if (!match.play(input)) throw core::Error("the log breaks the rules");
    if (record::as<cycles::State>(match.game()).events().roundEnded) wholeRounds = match.steps();
  }
  if (wholeRounds > 0) onRound(match.branch(wholeRounds, match.options(), log.started, {}));
  match_ = std::move(match);
  lineup_ = {cycles::Lineup::Mode::Online, std::move(setup)};
  roundStart_.reset();
  ++epoch_;
}

void Client::take(const RoundStart& round) {
  if (!match_ || match_->game().over()) throw core::Error("a round starts outside a match");
  roundStart_ = round.at;
  turns_ = {};
  cues_.crashed = {};
  cues_.roundEnded = false;
  cues_.ready |= state().upcoming().ticks == 0;
  ++epoch_;
}

void Client::take(const Tick& tick) {
  if (!match_) throw core::Error("a tick comes outside a match");
  if (rides()) confirmOwnMove(tick.input);
  if (!match_->play(tick.input)) throw core::Error("a tick breaks the rules");
  const cycles::Events& events = record::as<cycles::State>(match_->game()).events();
  for (const Side side : state().round.sides())
    cues_.crashed[side] = (cues_.crashed[side] && !state().round.rides(side)) || events.crashed[side];
  if (!events.roundEnded) return;
  roundStart_.reset();
  cues_.roundEnded = true;
  onRound(*match_);
}

/// If the server did not have a turn in time, it stays in the queue, as it will in the server's.
void Client::confirmOwnMove(record::Input input) {
  TurnQueue rest = turns_;
  const TurnQueue::Taken expected = rest.take(state().upcoming(), lineup_.own());
  if (expected.direction != cycles::moveIn(input, lineup_.own())) return;
  turns_ = std::move(rest);
  lateTurns_ += expected.late ? 1 : 0;
}

void Client::take(const Refusal& refusal) const {
  if (!refusal.final) onDeclined(refusal.cause);
}

Client::Phase Client::phase() const {
  if (match_ && match_->game().over()) return Phase::Finished;
  if (!match_ || !room_ || !room_->playing) return Phase::Gathering;
  if (!roundStart_) return Phase::BetweenRounds;
  return dueTick() > 0 || state().upcoming().ticks > 0 ? Phase::Racing : Phase::Countdown;
}

bool Client::rides() const {
  return roundStart_ && lineup_.setup.seat && state().upcoming().rides(lineup_.own());
}

bool Client::mayMove() const {
  return rides() && connection_.status() == Connection::Status::Connected && connection_.clock().known() &&
         movesAhead() < kMostGuessed;
}

Millis Client::timeToMove() const {
  return timeUntil(*roundStart_ +
                   Millis{cycles::kTickMilliseconds} * (state().upcoming().ticks + movesAhead()));
}

void Client::move(core::Direction direction) {
  const int tick = state().upcoming().ticks + movesAhead() + 1;
  turns_.push(tick, direction);
  send(Move{state().roundsPlayed(), tick, direction});
}

int Client::dueTick() const {
  const Millis elapsed = -timeUntil(*roundStart_);
  if (elapsed < 0 || !connection_.clock().known()) return 0;
  return static_cast<int>(std::min<Millis>(elapsed / cycles::kTickMilliseconds + 1, INT32_MAX));
}

int Client::shownTick() const {
  const int sealed = state().upcoming().ticks;
  if (rides()) return sealed + movesAhead();
  // A watcher has no moves to send, so it can stay behind by a round trip and guess less.
  const auto behind = static_cast<int>(connection_.clock().roundTrip() / cycles::kTickMilliseconds);
  return std::clamp(dueTick() - behind, sealed, sealed + kMostGuessed);
}

Forecast Client::view() const {
  if (!roundStart_) return {state().round};
  return forecast(state().upcoming(), shownTick(), rides() ? lineup_.setup.seat : std::nullopt, turns_);
}

float Client::fraction() const {
  if (phase() != Phase::Racing) return 1;
  const Millis behind = rides() ? 0 : connection_.clock().roundTrip() / cycles::kTickMilliseconds;
  const Millis intoTick = -timeUntil(*roundStart_) - (shownTick() - 1 + behind) * cycles::kTickMilliseconds;
  // The server is ahead of the clock when it hurries a round that only computers ride.
  if (intoTick < -cycles::kTickMilliseconds) return 1;
  return std::clamp(static_cast<float>(intoTick) / cycles::kTickMilliseconds, 0.F, 1.F);
}

}  // namespace clew::net
