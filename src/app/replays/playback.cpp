#include "app/replays/playback.hpp"

#include <array>

namespace clew::app {
namespace {

struct Speed {
  float factor;
  const char* label;
};

constexpr std::array<Speed, 6> kSpeeds{
    {{1, "1×"}, {2, "2×"}, {4, "4×"}, {16, "16×"}, {64, "64×"}, {0.25F, "¼×"}}};
/// Faster than this, a step's own motion would only flicker.
constexpr float kFastestAnimated = 4;

}  // namespace

Playback::Playback(record::Playthrough game, const games::GameView& view)
    : game_(std::move(game)), picture_(view.picture(game_)) {
  seek(0);
}

void Playback::play() {
  if (step_ == game_.steps()) seek(0);
  playing_ = step_ < game_.steps();
  shown_ = picture_->stepSeconds(*now_);
}

void Playback::seek(size_t step) {
  step = std::min(step, game_.steps());
  playing_ = false;
  if (now_ && step == step_) return;
  step_ = step;
  now_ = game_.seek(step_);
  picture_->jump(*now_);
}

void Playback::advance() {
  now_->step(game_.inputs()[step_++]);
  picture_->step(*now_);
}

void Playback::nudge(int direction) {
  playing_ = false;
  if (direction < 0 && step_ > 0) seek(step_ - 1);
  if (direction > 0 && step_ < game_.steps()) advance();
}

void Playback::nextSpeed() { speed_ = (speed_ + 1) % kSpeeds.size(); }

std::string Playback::speed() const { return kSpeeds[speed_].label; }

void Playback::update(float seconds, bool reducedMotion) {
  const float factor = playing_ ? kSpeeds[speed_].factor : 1;
  if (playing_) shown_ += seconds * factor;
  while (playing_ && shown_ >= picture_->stepSeconds(*now_)) {
    shown_ -= picture_->stepSeconds(*now_);
    advance();
    playing_ = step_ < game_.steps();
  }
  picture_->update(*now_,
                   {seconds, playing_ ? factor : 1, playing_ ? shown_ / picture_->stepSeconds(*now_) : 1,
                    reducedMotion || factor > kFastestAnimated});
}

}  // namespace clew::app
