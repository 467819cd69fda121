#pragma once

#include "games/cycles/play/session.hpp"
#include "games/cycles/screen/field_view.hpp"

namespace clew::cycles {

/// Turns what happens in a match into sound, and into the sparks on the field.
class Presenter {
 public:
  explicit Presenter(ui::Host& host) : host_(host) {}

  /// Call it after the match has been updated, with what has happened in it.
  void update(const Lineup& lineup, const State& state, const Match::Cues& cues, float seconds);
  void clear() { field_.clear(); }
  const FieldView& field() const { return field_; }

 private:
  ui::Host& host_;
  FieldView field_;
};

}  // namespace clew::cycles
