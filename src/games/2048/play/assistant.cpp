#include "games/2048/play/assistant.hpp"

#include <algorithm>

namespace clew::twenty48 {
namespace {

constexpr int64_t kHintNodes = 300'000;

struct Speed {
  int movesASecond;
  /// About as many as a phone has time for.
  int64_t nodes;
  size_t batch;
};

constexpr int kUnlimited = 1'000'000;
constexpr std::array<Speed, Assistant::kTopSpeed + 1> kSpeeds{{{0, kHintNodes, 1},
                                                               {1, 80'000, 20},
                                                               {3, 80'000, 60},
                                                               {6, 40'000, 120},
                                                               {30, 15'000, 600},
                                                               {200, 3000, 4000},
                                                               {kUnlimited, 700, 8000}}};
const core::Setting kSpeed{core::Setting::Kind::Slider, "2048.autoplay", "", "2"};

/// More would hold up a frame.
constexpr float kMostMovesAFrame = 200;

}  // namespace

int Assistant::speed() const { return std::min(context_.settings().number(kSpeed), kTopSpeed); }

void Assistant::setSpeed(int speed) {
  if (speed == this->speed()) return;
  context_.settings().set(kSpeed, std::to_string(speed));
  moves_.reset();
}

int Assistant::movesASecond() const { return kSpeeds[static_cast<size_t>(speed())].movesASecond; }

bool Assistant::thinking() const {
  return (hint_ && !hint_->finished()) || (moves_ && !moves_->finished()) || fetching();
}

void Assistant::askHint(const State& state) { begin(Mode::Hint, state); }

void Assistant::startAutoplay(const State& state) {
  begin(Mode::Autoplay, state);
  playing_ = true;
  owed_ = 1;
}

void Assistant::begin(Mode mode, const State& state) {
  stop();
  mode_ = mode;
  data_ = context_.tasks.fetchData(kRules.id);
  ask(state);
}

void Assistant::ask(const State& state) {
  const Speed& pace = kSpeeds[static_cast<size_t>(speed())];
  // The old task goes first, so that its work is cancelled before the new one starts.
  hint_.reset();
  moves_.reset();
  if (mode_ == Mode::Hint) {
    hint_ = context_.tasks.ask(kRules.id, HintRequest{state.board, kHintNodes});
  } else {
    moves_ = context_.tasks.ask(kRules.id, AutoplayRequest{state, pace.nodes, pace.batch});
  }
  askedWithoutData_ = fetching();
  taken_ = 0;
}

void Assistant::pause() {
  moves_.reset();
  playing_ = false;
}

void Assistant::stop() {
  pause();
  mode_ = Mode::Idle;
  data_.reset();
  hint_.reset();
  advice_.reset();
}

bool Assistant::update(const State& state, float seconds) {
  if ((hint_ && hint_->failed()) || (moves_ && moves_->failed())) {
    stop();
    return false;
  }
  if (hint_ && hint_->reply()) advice_ = hint_->reply()->advice;
  if (mode_ != Mode::Hint && !playing_) return true;
  const bool spent = playing_ && (!moves_ || (moves_->finished() && taken_ == movesFound()));
  if (spent || (askedWithoutData_ && !fetching())) ask(state);
  // Without the data, which is seconds away, the fastest speeds would throw the game away.
  const auto rate =
      static_cast<float>(std::min(movesASecond(), fetching() ? kMostChangesASecond : kUnlimited));
  owed_ = std::min(owed_ + seconds * rate, std::clamp(rate / 15, 1.F, kMostMovesAFrame));
  return true;
}

bool Assistant::ready() const { return playing_ && owed_ >= 1 && taken_ < movesFound(); }

record::Input Assistant::take(const record::Playthrough& /*game*/) {
  owed_ -= 1;
  const core::Direction move = moves_->reply()->moves[taken_++];
  if (movesASecond() == 0) pause();
  return static_cast<record::Input>(move);
}

}  // namespace clew::twenty48
