#include "games/cycles/play/match.hpp"

#include <utility>

#include "games/cycles/play/rivals.hpp"

namespace clew::cycles {
namespace {

using Mode = Lineup::Mode;

constexpr float kReadySeconds = 0.9999F;  // one second, less the rounding of a sum of frames
constexpr float kCrashedSeconds = 2;
/// A press sooner after a crash was meant for the round that has just ended.
constexpr float kLeastCrashedSeconds = 0.6F;

/// Once no person rides, the rest of the round goes this many times as fast.
constexpr float kHaste = 3;

/// In a drill, red's seat is empty.
class EmptySeat final : public play::InputSource {
 public:
  record::Input take(const record::Playthrough& /*game*/) override { return 0; }
};

}  // namespace

Match::Match(play::Context context, play::GameRunner& runner, Lineup lineup,
             const std::vector<Direction>& moves)
    : context_(context),
      runner_(runner),
      lineup_(std::move(lineup)),
      people_(lineup_.setup.riders, PersonRider(context.settings())) {
  for (const Direction move : moves) recording_.push(static_cast<record::Input>(move));
  std::vector<play::InputSource*> seats;
  for (const Side side : sidesOf(lineup_.setup.riders)) seats.push_back(seat(side));
  runner_.seat(std::move(seats));
  if (game().game().over()) enter(Phase::Finished);
  mount();
  if (runner_.slot().empty()) getReady();
}

play::InputSource* Match::seat(Side side) {
  static EmptySeat empty;
  if (lineup_.steered(side)) return &people_[side];
  if (const std::optional<Level> level = lineup_.level(side))
    return &levels_[side].emplace(context_, *level, side,
                                  lineup_.mode == Mode::Watch ? kWatchedStrength : kStrength);
  if (lineup_.mode == Mode::Replay && side == kBlue) return &recording_;
  return &empty;
}

void Match::mount() {
  for (const Side side : round().sides())
    people_[side].mount(round(), side, !lineup_.hasTwoPeople() && !round().solo);
}

const Round& Match::round() const {
  return phase_ == Phase::Waiting || phase_ == Phase::Ready ? state().upcoming() : state().round;
}

float Match::fraction() const {
  if (phase_ == Phase::Racing) return clock().fraction();
  return phase_ == Phase::Crashed ? std::min(1.F, age_ * 1000 / kTickMilliseconds) : 1;
}

void Match::enter(Phase phase) {
  phase_ = phase;
  age_ = 0;
}

void Match::proceed() {
  if (phase_ == Phase::Waiting) getReady();
  if (phase_ == Phase::Crashed && age_ > kLeastCrashedSeconds) age_ = kCrashedSeconds;
}

void Match::getReady() {
  enter(Phase::Ready);
  mount();
  cues_.ready = true;
  think();
}

void Match::think() {
  for (std::optional<LevelRider>& rider : levels_) {
    if (rider) rider->think(game());
  }
}

bool Match::exhausted() const {
  return game().game().over() || (lineup_.mode == Mode::Replay && !recording_.ready());
}

bool Match::peopleAreOut() const {
  const std::span<const Side> sides = round().sides();
  return lineup_.mode == Mode::Match && std::none_of(sides.begin(), sides.end(), [this](Side side) {
           return lineup_.steered(side) && round().rides(side);
         });
}

void Match::update(float seconds) {
  if (runner_.unpause()) {
    if (phase_ == Phase::Racing) runner_.clock().startCountdown();
    if (phase_ == Phase::Ready) age_ = 0;
  }
  // In a drill there is no next round to wait for.
  const float pause = round().solo ? kLeastCrashedSeconds * 2 : kCrashedSeconds;
  age_ += seconds;
  if (phase_ == Phase::Ready && age_ >= kReadySeconds) {
    enter(Phase::Racing);
    runner_.clock().restart();
    cues_.go = true;
    seconds = 0;
  }
  if (phase_ == Phase::Racing) {
    runner_.run(peopleAreOut() ? seconds * kHaste : seconds, [this] { return afterTick(); });
  } else if (phase_ == Phase::Crashed && age_ >= pause) {
    if (!exhausted()) return getReady();
    enter(Phase::Finished);
    cues_.finished = true;
  }
}

bool Match::afterTick() {
  const Events& events = record::as<State>(game().game()).events();
  for (const Side side : round().sides()) {
    cues_.turned[side] |= events.turned[side];
    cues_.crashed[side] |= events.crashed[side];
  }
  if (events.roundEnded) {
    enter(Phase::Crashed);
    cues_.roundEnded = true;
  } else if (exhausted()) {
    enter(Phase::Finished);
  } else {
    think();
  }
  return phase_ == Phase::Racing;
}

Match::Cues Match::takeCues() { return std::exchange(cues_, {}); }

}  // namespace clew::cycles
