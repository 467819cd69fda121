#include "games/cycles/screen/duel.hpp"

#include <utility>

#include "games/cycles/screen/rivals.hpp"
#include "ui/motion.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr float kReadySeconds = 0.9999F;  // one second, less the rounding of a sum of frames
constexpr float kCrashedSeconds = 2;
/// A press sooner after a crash was meant for the round that has just ended.
constexpr float kLeastCrashedSeconds = 0.6F;

const Sound kReady{{{Wave::Saw, 0, 1, 55, 165, 0.2F, 0.8F}, {Wave::Sine, 0, 0.14F, 587, 587, 0.2F}}};
const Sound kGo{{{Wave::Sine, 0, 0.25F, 1175, 1175, 0.2F}, {Wave::Saw, 0, 0.5F, 165, 110, 0.2F}}};
const Sound kTurn{{{Wave::Saw, 0, 0.07F, 330, 480, 0.16F}}};
const Sound kCrash{{{Wave::Noise, 0, 0.9F, 3200, 120, 0.8F},
                    {Wave::Sine, 0, 0.5F, 130, 35, 0.7F},
                    {Wave::Saw, 0, 0.3F, 900, 70, 0.2F}}};
const Sound kRoundWon = melody(Wave::Triangle, {5, 12}, 0.12F, 0.5F, 0.25F);
const Sound kMatchWon = melody(Wave::Saw, {-7, -3, 0, 5, 9, 12, 17}, 0.1F, 0.55F, 0.2F);
const Sound kMatchLost = melody(Wave::Saw, {-7, -9, -12, -19}, 0.2F, 0.6F, 0.2F);

}  // namespace

Duel::Duel(Host& host, std::string rival)
    : host_(host), rival_(std::move(rival)), play_(host.saves().current(slotOf(rival_))) {
  if (play_ == nullptr || play_->game().over()) restart();
  controls_.reset(round());
}

void Duel::restart() {
  play_ = &host_.saves().begin(slotOf(rival_), kKind, {{"blue", "human"}, {"red", rival_}});
  field_.clear();
  enter(Phase::Waiting);
  controls_.reset(round());
}

const Round& Duel::round() const {
  return phase_ == Phase::Waiting || phase_ == Phase::Ready ? state().upcoming() : state().round;
}

float Duel::fraction() const {
  if (phase_ == Phase::Racing) return clock_.fraction();
  return phase_ == Phase::Crashed ? progress(age_, 0, kTickMilliseconds / 1000.F) : 1;
}

void Duel::enter(Phase phase) {
  phase_ = phase;
  age_ = 0;
}

void Duel::proceed() {
  if (phase_ == Phase::Waiting) getReady();
  if (phase_ == Phase::Crashed && age_ > kLeastCrashedSeconds) age_ = kCrashedSeconds;
}

void Duel::getReady() {
  field_.clear();
  enter(Phase::Ready);
  controls_.reset(round());
  host_.play(kReady);
}

void Duel::suspend() {
  suspended_ = true;
  controls_.release();
  if (play_->steps() > 0) host_.saves().save(slotOf(rival_));
}

void Duel::update(float seconds) {
  if (std::exchange(suspended_, false)) {
    if (phase_ == Phase::Racing) clock_.startCountdown();
    if (phase_ == Phase::Ready) age_ = 0;
  }
  age_ += seconds;
  field_.update(seconds);
  if (phase_ == Phase::Ready && age_ >= kReadySeconds) {
    enter(Phase::Racing);
    clock_.restart();
    host_.play(kGo);
    seconds = 0;
  }
  if (phase_ == Phase::Racing) {
    clock_.run(host_, *play_, seconds, [this] { return tick(); });
  } else if (phase_ == Phase::Crashed && age_ >= kCrashedSeconds) {
    if (!play_->game().over()) return getReady();
    enter(Phase::Finished);
    host_.play(playerLost(state().round.winner()) ? kMatchLost : kMatchWon);
  }
}

bool Duel::tick() {
  Moves moves{controls_.of(kBlue).next(), controls_.of(kRed).next()};
  if (level()) {
    core::Random random(play_->seed() + play_->steps(), core::Stream::SecondPlayer);
    moves[kRed] = chooseMove(*level(), state().upcoming(), kRed, random);
  }
  play_->play(packMoves(moves));
  const Events& events = core::as<State>(play_->game()).events();
  if (events.turned[kBlue]) host_.play(kTurn);
  if (events.turned[kRed] && !level()) host_.play(kTurn, 0.75F);
  if (events.roundEnded) endRound();
  return !events.roundEnded;
}

void Duel::endRound() {
  enter(Phase::Crashed);
  host_.saves().save(slotOf(rival_));
  if (!host_.calm()) field_.explode(state().round);
  host_.play(kCrash);
  if (!playerLost(state().round.winner())) host_.play(kRoundWon);
}

}  // namespace clew::cycles
