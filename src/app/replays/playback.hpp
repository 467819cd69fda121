#pragma once

#include "games/common/view.hpp"

namespace clew::app {

/// A place in a finished game, which can run forward at several speeds or leap anywhere.
class Playback {
 public:
  Playback(record::Playthrough game, const games::GameView& view);

  void play();
  void pause() { playing_ = false; }
  void seek(size_t step);
  /// One step forward or back, and it stands still.
  void nudge(int direction);
  void nextSpeed();
  void update(float seconds, bool reducedMotion);

  const record::Playthrough& game() const { return game_; }
  size_t step() const { return step_; }
  bool playing() const { return playing_; }
  bool moving() const { return playing_ || picture_->moving(); }
  /// Such as "2×".
  std::string speed() const;
  std::string caption() const { return picture_->caption(*now_); }
  const games::Picture& picture() const { return *picture_; }
  size_t runUp() const { return picture_->runUp(*now_); }
  void draw(const ui::Frame& frame, ui::Rect rect, const games::Picture::Notes& notes) const {
    picture_->draw(frame, rect, *now_, notes);
  }

 private:
  void advance();

  record::Playthrough game_;
  std::unique_ptr<games::Picture> picture_;
  std::unique_ptr<record::Game> now_;
  size_t step_ = 0;
  size_t speed_ = 0;
  /// Seconds for which the present step has shown, at the usual speed.
  float shown_ = 0;
  bool playing_ = false;
};

}  // namespace clew::app
