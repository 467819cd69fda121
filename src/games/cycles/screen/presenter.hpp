#pragma once

#include "games/common/countdown.hpp"
#include "games/cycles/play/session.hpp"
#include "games/cycles/screen/field_view.hpp"

namespace clew::cycles {

/// Turns what happens in a match into sound, and into the sparks on the field.
class Presenter {
 public:
  explicit Presenter(ui::Host& host) : host_(host) {}

  /// Call it after the match has been updated.
  void update(Match& match, float seconds);
  void clear() { field_.clear(); }
  const FieldView& field() const { return field_; }

 private:
  void crash(const Match& match);

  ui::Host& host_;
  FieldView field_;
  games::Countdown countdown_;
};

}  // namespace clew::cycles
